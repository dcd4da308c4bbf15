import json

import pytest


def notebook(*sources):
    cells = [{"cell_type": "code", "source": source.splitlines(keepends=True), "outputs": []} for source in sources]
    return json.dumps({"cells": [{"cell_type": "markdown", "source": "!pip install prose"}, *cells]})


@pytest.mark.parametrize(
    "source",
    [
        "import os\n!pip install -q torch==2.5.1 # it's needed",
        "%pip install 'torch==2.5.1'",
        "! python -m pip install \\\n    torch==2.5.1",
        "!{sys.executable} -m pip install torch==2.5.1 > /dev/null",
        "!uv pip install --system torch==2.5.1",
        "pip install torch==2.5.1",
        "%%capture\n!pip3 install torch==2.5.1",
        "%%capture\n%%bash\nV=2.5.1\npip install torch==$V",
        "%env V=2.5.1\n!pip install torch==$V",
        '"""\n!pip install a\n"""\n# !pip install b\n!pip install torch==2.5.1',
    ],
)
def test_the_ways_to_install(folder, source):
    read = folder.read("a.ipynb", notebook(source))
    assert [(str(wanted), wanted.origin) for wanted in read.packages] == [("torch==2.5.1", "a.ipynb:cell 2")]
    assert read.notes == []


def test_later_cells_replace_and_remove(folder):
    text = notebook(
        "!pip install torch==2.1.0 a", "%%html\n!pip install b", "%pip uninstall -y a\n%pip install torch==2.5.1"
    )
    assert folder.pins("a.ipynb", text) == ["torch==2.5.1"]


def test_files_are_found_from_the_notebook_s_folder(folder):
    folder.write("requirements.txt", "torch")
    read = folder.read("notebooks/a.ipynb", notebook("!cd x\n%cd ..", "!pip install -r requirements.txt"))
    assert [wanted.origin for wanted in read.packages] == ["requirements.txt:1"]


@pytest.mark.parametrize(
    ("source", "known", "message"),
    [
        ("if colab:\n    !pip install torch", [], "not known until the notebook runs"),
        ("!pip install torch=={version}", ["torch"], "was left open"),
        ("!pip install -r gone.txt", [], "not beside the notebook"),
    ],
)
def test_what_is_not_known_is_told(folder, source, known, message):
    read = folder.read("a.ipynb", notebook(source))
    assert (list(map(str, read.packages)), message in read.notes[0].text) == (known, True)


def test_a_notebook_that_installs_nothing_is_unknown(folder):
    assert folder.check("a.ipynb", notebook("import torch"), gpus=["A100"]).verdict == "unknown"
    assert "no list of cells" in folder.error("a.ipynb", '{"worksheets": []}')
    assert "a.ipynb:cell 1 lacks" in folder.error("a.ipynb", '{"cells": [3]}')
