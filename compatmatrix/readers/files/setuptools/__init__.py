"""The setup.py and setup.cfg of setuptools. A setup.py is parsed, and never run."""
