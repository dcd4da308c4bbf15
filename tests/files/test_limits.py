import pytest

ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
CASES = {
    "large": ("r.txt", b"#" * (9 * 2**20), "larger than the limit"),
    "long": ("r.txt", "a\n" * 10_001, "past the limit"),
    "marker": ("r.txt", "a; " + "(" * 50_000, "r.txt"),
    "flow": ("e.yml", "dependencies: " + "[" * 50_000 + "]" * 50_000, "nest"),
    "block": ("e.yml", "dependencies:\n" + "- " * 50_000 + "x", "nested deeper"),
    "aliases": ("e.yml", ALIASES + "dependencies: [python]", "aliases written out"),
    "arrays": ("p.toml", "a = " + "[" * 50_000, "nested too deeply"),
    "keys": ("p.toml", "a." * 50_000 + "a = 1", "nested too deeply"),
    "shell": ("Dockerfile", "FROM x\nRUN " + "( " * 5000 + "a" + " )" * 5000, "nested too deeply"),
    "script": ("setup.sh", "pip install torch", "not a kind of file"),
    "large lock": ("uv.lock", b"#" * (9 * 2**20), "larger than the limit"),
    "long lock": ("poetry.lock", '[[package]]\nname = "a"\nversion = "1"\n' * 10_001, "past the limit"),
    "large setup": ("setup.py", "setup()\n" * 40_000, "larger than the limit"),
    "deep setup": ("setup.py", "setup(a=" + "[" * 5000, "not valid Python"),
    "long sum": ("setup.py", "setup(a=" + "[]+" * 50_000 + "[])", "nested too deeply"),
    "deep notebook": ("a.ipynb", "[" * 200_000, "nested too deeply"),
    "long notebook": ("a.ipynb", '{"cells": [{"cell_type": "code", "source": "!' + "a" * 300_000 + '"}]}', "limit"),
}


@pytest.mark.parametrize(("name", "text", "message"), CASES.values(), ids=CASES)
def test_past_a_limit_the_file_is_named(folder, name, text, message):
    error = folder.error(name, text)
    assert name in error
    assert message in error
    assert len(error) < 400


def test_includes_nest_only_so_deep(folder):
    for level in range(40):
        folder.write(f"{level}.txt", f"-r {level + 1}.txt")
    assert "deeper than the limit" in folder.error("r.txt", "-r 0.txt")


def test_includes_cannot_multiply(folder):
    for level in range(25):
        folder.write(f"{level}.txt", f"-r {level + 1}.txt\n" * 2)
    folder.write("25.txt", "numpy")
    assert "past the limit" in folder.error("r.txt", "-r 0.txt")


def test_variables_cannot_multiply(folder):
    text = "FROM python:3.11\nENV A=xx\n" + "ENV A=$A$A\n" * 80 + "RUN pip install numpy==$A"
    assert folder.pins("Dockerfile", text) == ["numpy"]
