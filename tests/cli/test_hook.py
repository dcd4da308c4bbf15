import re
from pathlib import Path

import yaml
from click.testing import CliRunner

from compatmatrix.cli.hook import main


def test_each_file_is_a_stack_of_its_own(tmp_path):
    texts = {"old.txt": "tensorflow==2.10.1", "new.txt": "numpy==2.0.2", "both.txt": "tensorflow==2.10.1\nnumpy==2.0.2"}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    old, new, both = (str(tmp_path / name) for name in texts)
    assert (CliRunner().invoke(main, [old, new]).exit_code, CliRunner().invoke(main, [old, new]).output) == (0, "")
    failed = CliRunner().invoke(main, ["--os", "linux", old, both])
    assert (failed.exit_code, "both.txt:2" in failed.output, "old.txt" in failed.output) == (1, True, False)


def test_the_hook_picks_dependency_files():
    hook = yaml.safe_load((Path(__file__).parents[2] / ".pre-commit-hooks.yaml").read_text())[0]
    names = [
        "requirements-dev.txt",
        "a/Dockerfile.gpu",
        "environment.yml",
        "pyproject.toml",
        "uv.lock",
        "a/poetry.lock",
    ]
    names += ["pixi.toml", "pylock.toml", "Pipfile", "Pipfile.lock", "setup.py", "setup.cfg", "a/My train.ipynb"]
    others = ["notes.txt", "ci.yml", "Cargo.lock", "pixi.lock", "test_setup.py", "train.py"]
    assert [name for name in names + others if not re.search(hook["files"], name)] == others


def test_a_file_with_nothing_to_judge_fails_only_with_strict(tmp_path):
    texts = {"empty.txt": "", "docs.txt": "sphinx", "pyproject.toml": "[build-system]", "Dockerfile": "FROM debian"}
    for name, text in texts.items():
        (path := tmp_path / name).write_text(text)
        passed = CliRunner().invoke(main, ["--gpu", "A100", str(path)])
        assert (passed.exit_code, passed.output) == (0, "")
    failed = CliRunner().invoke(main, ["--gpu", "A100", "--strict", str(tmp_path / "empty.txt")])
    assert (failed.exit_code, "nothing to judge" in failed.output) == (1, True)
