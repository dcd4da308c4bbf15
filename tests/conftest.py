import json
import shlex
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from compatmatrix.cli import main

TINY = Path(__file__).with_name("tiny")


@pytest.fixture(autouse=True, scope="session")
def own_settings_folder(tmp_path_factory):
    """Keeps the ledger of written files out of the developer's own."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("settings")))
        yield


@pytest.fixture
def run():
    """Runs a compat command line in this process."""
    return lambda line: CliRunner().invoke(main, shlex.split(line), catch_exceptions=False)


@pytest.fixture
def ask(run):
    """The JSON answer to a command line, once its exit code has been held against its verdict."""

    def answer(line):
        result = run(f"{line} --format json")
        assert result.exit_code != 2, result.stderr
        document = json.loads(result.stdout)
        assert result.exit_code == {"compatible": 0, "conflict": 1, "unknown": 3}[document["verdict"]]
        return document

    return answer


@pytest.fixture
def tiny_data(tmp_path):
    """A copy of the small made-up catalog, free to be edited."""
    return Path(shutil.copytree(TINY, tmp_path / "data"))
