from pathlib import Path

import pytest

LITERAL = {
    "names": 'A = ["a"]\nB: list = ("b",)\nsetuptools.setup(install_requires=A + list(B))',
    "growing": 'A = []\nA += ["a"]\nA.extend([])\nA.append("b")\nsetup(install_requires=[*A])',
    "keywords": 'K = dict(name="x")\nK["install_requires"] = "a\\nb"\nsetup(**K)',
    "text": 'B = "b"\nD = {"k": "a"}\nsetup(install_requires=[D["k"], f"{B}" + ""])',
    "main": 'def main():\n  setup(install_requires=A)\nA = ["a", "b"]\nif __name__ == "__main__":\n  main()',
    "guarded": 'if __name__ == "__main__":\n  A = ["a", "b"]\n  setup(install_requires=A)',
}
COMPUTED = {
    "call": ("setup(install_requires=find())", []),
    "keywords": ("setup(**find())", []),
    "added": ('A = ["a"]\nif gpu:\n  A.append("torch")\nsetup(install_requires=A)', ["a"]),
    "in a function": ('A = ["a"]\ndef more():\n  A.append("torch")\nmore()\nsetup(install_requires=A)', ["a"]),
    "replaced": ('A = ["a"]\nif gpu:\n  A = ["torch"]\nsetup(install_requires=A)', []),
    "removed": ('A = ["torch"]\nA.remove("torch")\nsetup(install_requires=A)', []),
    "version": ('setup(install_requires=["a", f"torch=={version()}"])', ["a"]),
    "doubled": ('A = ["a"]\n' + "A = A + A\n" * 14 + "setup(install_requires=A)", []),
}
FROM_FILE = {
    "with": 'with open("README.txt") as f:\n  T = f.read()\nwith open("req/base.txt") as f:\n  A = f.readlines()\n',
    "function": 'def read(name="base.txt"):\n  return open(os.path.join(HERE, "req", name)).readlines()\nA = read()\n',
    "loop": 'A = []\nfor line in (HERE / "req" / "base.txt").open():\n  A.append(line)\n',
}


@pytest.mark.parametrize("text", LITERAL.values(), ids=LITERAL)
def test_literals_are_followed(folder, text):
    read = folder.read("setup.py", text)
    assert (list(map(str, read.packages)), read.notes) == (["a", "b"], [])


@pytest.mark.parametrize(("text", "known"), COMPUTED.values(), ids=COMPUTED)
def test_what_is_computed_is_told(folder, text, known):
    assert folder.pins("setup.py", text) == known
    answer = folder.check("setup.py", text, gpus=["A100"])
    assert answer.verdict == "unknown"
    assert any("install_requires is computed" in warning.text for warning in answer.warnings)


@pytest.mark.parametrize("text", FROM_FILE.values(), ids=FROM_FILE)
def test_a_requirements_file_is_read_in_its_place(folder, text):
    folder.write("README.txt", "Not a requirement.")
    folder.write("req/base.txt", "torch==2.5.1")
    read = folder.read("setup.py", f"{text}setup(install_requires=A)")
    assert ([wanted.origin for wanted in read.packages], read.notes[0].rule) == (["req/base.txt:1"], "computed")


def test_nothing_is_run(folder):
    text = 'open("ran", "w")\nsetup(\n  python_requires=">=3.9",\n  install_requires=["torch"])'
    read = folder.read("setup.py", text)
    assert (read.packages[0].origin, read.python, Path("ran").exists()) == ("setup.py:4", ">=3.9", False)


def test_extras_are_alternatives(folder):
    text = 'setup(extras_require={"cpu": ["jax[cpu]"], "gpu": ["jax[cuda12]"], ":os_name==\'nt\'": ["a"]})'
    assert folder.pins("setup.py", text, gpus=["A100"], os="linux") == ["jax[cuda12]"]


def test_setup_cfg_alone_and_beside_a_script(folder):
    folder.write("gpu.txt", "torch==2.5.1")
    text = """
        [options]
        python_requires = >=3.9
        install_requires =
            numpy<2  # 100% needed
            a; os_name == "nt"
        [options.extras_require]
        gpu = file: gpu.txt
        docs = b; c
        """
    expected = ["numpy<2", "torch==2.5.1", "b", "c"]
    assert folder.pins("setup.cfg", text, os="linux") == folder.pins("setup.py", "setup()", os="linux") == expected
    assert folder.read("setup.cfg", text).packages[0].origin == "setup.cfg:4"


def test_a_file_without_requirements_points_to_the_one_with_them(folder):
    folder.write("pyproject.toml", '[project]\ndependencies = ["torch"]')
    answer = folder.check("setup.py", "setup()")
    assert (answer.verdict, "may be in pyproject.toml" in answer.warnings[-1].text) == ("unknown", True)


def test_what_cannot_be_parsed_is_refused(folder):
    assert "setup.py:2" in folder.error("setup.py", 'import os\nprint "old"')
    assert "train.py has no call of setup()" in folder.error("train.py", "import torch")
    assert "setup.cfg:2" in folder.error("setup.cfg", "[options]\ntorch")
