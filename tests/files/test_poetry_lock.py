WHL = "https://download.pytorch.org/whl"
LINUX = {"os": "linux", "arch": "x86_64", "python": "3.11"}


def package(name, version="1", rest=""):
    return f'[[package]]\nname = "{name}"\nversion = "{version}"\n{rest}\n'


def source(kind, url, rest=""):
    return f'\n[package.source]\ntype = "{kind}"\nurl = "{url}"\n{rest}'


def required(folder, text, **flags):
    return [str(wanted) for wanted in folder.read("poetry.lock", text, **flags).packages if not wanted.optional]


def test_groups_and_markers_say_what_is_installed(folder):
    text = package("torch", "2.5.1", 'groups = ["main"]') + package("pytest", rest='groups = ["dev"]')
    text += package("a", rest="""groups = ["main", "dev"]\nmarkers = {main = 'os_name == "nt"'}""")
    text += package(
        "b", rest="""groups = ["main"]\nmarkers = 'os_name == "posix" and (extra == "x" or extra != "y")'"""
    )
    text += '[metadata]\npython-versions = "^3.10"'
    assert required(folder, text, **LINUX) == ["torch==2.5.1", "b==1"]
    assert required(folder, text, os="windows", python="3.11") == ["torch==2.5.1", "a==1"]
    assert folder.read("poetry.lock", text, **LINUX).python == ">=3.10,<4.0"


def test_extras_that_choose_a_build_are_alternatives(folder):
    text = "".join(
        package("torch", f"2.5.1+{tag}", f"groups = ['main']\nmarkers = '{marker}'" + source("legacy", f"{WHL}/{tag}"))
        for tag, marker in (("cpu", 'extra == "a" and extra != "b"'), ("cu124", 'extra == "b" and extra != "a"'))
    )
    answer = folder.check("poetry.lock", text + '[extras]\na = ["torch"]\nb = ["torch"]', gpus=["A100"], **LINUX)
    assert (answer.verdict, answer.stack["torch"]) == ("compatible", "2.5.1+cu124")


def test_an_old_lock_is_followed_through_its_dependents_even_in_a_circle(folder):
    edges = (
        """[package.dependencies]\nnumpy = "*"\ntriton = {version = "2.0.0", markers = 'platform_system == "Linux"'}"""
    )
    text = package("triton", "2.0.0", '[package.dependencies]\ntorch = "*"') + package("torch", "2.0.0", edges)
    text += package("numpy", "1.24.4", 'python-versions = ">=3.8"') + package(
        "numpy", "1.26.4", 'python-versions = ">=3.9"'
    )
    text += package("black", rest='category = "dev"')
    assert required(folder, text, **LINUX) == ["triton==2.0.0", "torch==2.0.0", "numpy==1.26.4"]
    assert required(folder, text, os="windows", python="3.8") == ["torch==2.0.0", "numpy==1.24.4"]


def test_the_project_chooses_among_an_old_lock_s_entries(folder):
    folder.write(
        "pyproject.toml",
        f"""
        [tool.poetry.dependencies]
        torch = [{{version = "^2", platform = "linux", source = "gpu"}}, {{version = "^2", platform = "darwin"}}]
        [[tool.poetry.source]]
        name = "gpu"
        url = "{WHL}/cu118"
        priority = "explicit"
        """,
    )
    text = package("torch", "2.1.0") + package("torch", "2.1.0+cu118", source("legacy", f"{WHL}/cu118"))
    assert required(folder, text, **LINUX) == ["torch==2.1.0+cu118"]
    assert required(folder, text, os="macos", python="3.11") == ["torch==2.1.0"]
    assert required(folder, text, os="windows", python="3.11") == []


def test_a_framework_from_a_repository_is_not_judged(folder):
    text = package("torch", "2.5.1", source("git", "https://git.example/torch.git", 'resolved_reference = "0123abc"'))
    assert required(folder, text) == ["torch @ git+https://git.example/torch.git@0123abc"]
    assert folder.check("poetry.lock", text, gpus=["A100"]).verdict == "unknown"


def test_an_entry_needs_a_version(folder):
    assert "version" in folder.error("poetry.lock", '[[package]]\nname = "torch"')
