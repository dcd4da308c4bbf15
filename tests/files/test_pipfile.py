import json

WHL = "https://download.pytorch.org/whl"
SOURCES = [{"name": "main", "url": "https://index.example/simple"}, {"name": "cpu", "url": f"{WHL}/cpu"}]
HEAD = "".join(f'[[source]]\nname = "{source["name"]}"\nurl = "{source["url"]}"\n' for source in SOURCES)


def test_the_forms_of_an_entry(folder):
    text = """
        [packages]
        NumPy = "*"
        jax = {version = ">=0.4", extras = ["cuda12"]}
        a = {version = "*", sys_platform = "== 'win32'"}
        b = {version = "==1", markers = "python_version < '3.9'"}
        c = {git = "https://git.example/c.git", ref = "v1"}
        [dev-packages]
        pytest = "*"
        [scripts]
        train = "python train.py"
        [requires]
        python_version = "3.11"
        """
    read = folder.read("Pipfile", text, os="linux")
    assert [(str(wanted), wanted.optional) for wanted in read.packages] == [
        ("numpy", False),
        ("jax[cuda12]>=0.4", False),
        ("c @ git+https://git.example/c.git@v1", False),
        ("pytest", True),
    ]
    assert (read.python, read.packages[1].origin) == ("3.11", "Pipfile:3")


def test_only_the_named_index_or_else_the_first_is_searched(folder):
    def verdict(entry):
        return folder.check("Pipfile", f"{HEAD}[packages]\ntorch = {entry}", gpus=["A100"], os="linux").verdict

    assert (verdict('"==2.5.1"'), verdict('{version = "==2.5.1", index = "cpu"}')) == ("compatible", "conflict")
    assert "is not the name of a source" in folder.error("Pipfile", '[packages]\ntorch = {index = "other"}')


def test_the_lock(folder):
    default = {
        "torch": {"version": "==2.5.1+cpu", "index": "cpu"},
        "a": {"version": "==1", "markers": "os_name == 'nt'"},
    }
    text = json.dumps({"_meta": {"sources": SOURCES}, "default": default, "develop": {}}, indent=4)
    assert folder.pins("Pipfile.lock", text, os="linux") == ["torch==2.5.1+cpu"]
    assert "Pipfile.lock:15" in folder.check("Pipfile.lock", text, gpus=["A100"], os="linux").conflicts[0].summary
    assert folder.solve("Pipfile.lock", text, gpus=["A100"], os="linux").stack["torch"].startswith("2.5.1")
    warnings = folder.check("Pipfile", '[packages]\ntorch = "*"', gpus=["A100"]).warnings
    assert "lock-fails" in [warning.rule for warning in warnings]


def test_what_is_no_lock_is_refused(folder):
    assert "Pipfile.lock:1: '{' is not valid JSON" in folder.error("Pipfile.lock", "{")
    assert "is not Pipenv's lock" in folder.error("Pipfile.lock", "{}")
    assert "torch" in folder.error("Pipfile.lock", '{"default": {"torch": 3}}')
