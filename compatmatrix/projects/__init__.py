"""Whole projects: uv resolves all their packages, within what the catalog knows to work on the machine."""
