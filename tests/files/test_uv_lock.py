import time

import pytest

from compatmatrix import Request, check

INDEX, WHL = "https://index.example/simple", "https://download.pytorch.org/whl"
HEAD = 'version = 1\nrequires-python = ">=3.10"\n'
LINUX = {"os": "linux", "arch": "x86_64", "python": "3.12"}


def package(name, version="1", rest="", source=f'registry = "{INDEX}"'):
    return f'[[package]]\nname = "{name}"\nversion = "{version}"\nsource = {{ {source} }}\n{rest}\n'


def project(rest, name="app", folder="."):
    return package(name, rest=rest, source=f'editable = "{folder}"')


def needs(*edges, key="dependencies"):
    edges = (edge if edge.startswith("name") else f'name = "{edge}"' for edge in edges)
    return f"{key} = [{', '.join(f'{{ {edge} }}' for edge in edges)}]\n"


def torch(tag, rest=""):
    return package("torch", f"2.7.1+{tag}", rest, f'registry = "{WHL}/{tag}"')


def to_torch(tag, marker):
    return f'name = "torch", version = "2.7.1+{tag}", source = {{ registry = "{WHL}/{tag}" }}, marker = "{marker}"'


def wheels(*tags):
    return "wheels = [" + ", ".join(f'{{ url = "{INDEX}/a-1-{tag}.whl" }}' for tag in tags) + "]"


def rules(answer):
    return [warning.rule for warning in answer.warnings]


FLAVOURS = ("cpu", "cu126", "cu128", "rocm6.3")
BY_EXTRA = (
    HEAD
    + "conflicts = [["
    + ", ".join(f'{{ package = "app", extra = "{tag[:5]}" }}' for tag in FLAVOURS)
    + "]]\n"
    + project(needs("trainer") + "[package.optional-dependencies]\n" + "".join(f"{tag[:5]} = []\n" for tag in FLAVOURS))
    + package("trainer", rest=needs(*(to_torch(tag, f"extra == 'extra-3-app-{tag[:5]}'") for tag in FLAVOURS)))
    + "".join(map(torch, FLAVOURS))
)


@pytest.mark.parametrize(("gpu", "tag"), [("GTX 1080", "cu126"), ("RTX 5090", "cu128"), ("gfx1100", "rocm6.3")])
def test_conflicting_extras_are_alternatives(folder, gpu, tag):
    answer = folder.check("uv.lock", BY_EXTRA, gpus=[gpu], **LINUX)
    assert (answer.verdict, answer.stack["torch"], "extras" in rules(answer)) == ("compatible", f"2.7.1+{tag}", True)


def test_markers_choose_the_fork_and_what_it_leads_to(folder):
    linux = "(sys_platform == 'linux' and python_full_version >= '3.11') or (os_name == 'a' and os_name == 'b')"
    text = HEAD + project(needs(to_torch("cu128", linux), to_torch("cpu", "sys_platform != 'linux'")))
    text += torch("cpu") + torch("cu128", needs("kernels")) + package("kernels")
    assert folder.pins("uv.lock", text, **LINUX) == ["torch==2.7.1+cu128", "kernels==1"]
    assert folder.pins("uv.lock", text, os="windows", python="3.12") == ["torch==2.7.1+cpu"]
    assert folder.pins("uv.lock", text, os="linux", python="3.10") == []


def test_an_edge_brings_only_its_extras(folder):
    extras = "[package.optional-dependencies]\n" + needs("plugin", key="cuda12") + needs("other", key="tpu")
    text = HEAD + project(needs('name = "jax", extra = ["cuda12"]')) + package("jax", "0.4.30", extras)
    assert folder.pins("uv.lock", text + package("plugin") + package("other")) == ["jax[cuda12]==0.4.30", "plugin==1"]


def test_the_default_groups_are_those_of_pyproject(folder):
    text = HEAD + project("[package.dev-dependencies]\n" + needs("a", key="dev") + needs("b", key="docs"))
    text += package("a") + package("b")
    assert {name: wanted.optional for name, wanted in folder.packages("uv.lock", text).items()} == {"a": 0, "b": 1}
    folder.write("pyproject.toml", '[tool.uv]\ndefault-groups = ["docs"]')
    assert {name: wanted.optional for name, wanted in folder.packages("uv.lock", text).items()} == {"a": 1, "b": 0}


def test_a_member_may_ask_for_one_side_of_another_s_conflict(folder):
    text = HEAD + 'conflicts = [[{ package = "lib", extra = "cpu" }, { package = "lib", extra = "gpu" }]]\n'
    text += '[manifest]\nmembers = ["app", "lib"]\n' + project(needs('name = "lib", extra = ["cpu"]'))
    forks = needs(to_torch("cpu", "extra == 'extra-3-lib-cpu'"))
    text += project(forks + "[package.optional-dependencies]\ncpu = []\ngpu = []", "lib", "lib") + torch("cpu")
    assert folder.pins("uv.lock", text, **LINUX) == ["torch==2.7.1+cpu"]


def test_sources_other_than_an_index(folder):
    sources = {
        "a": 'git = "https://git.example/a.git?subdirectory=py&rev=main#0123abc"',
        "b": 'directory = "vendor/b"',
        "c": 'path = "files/c-1.tar.gz"',
        "torch": f'url = "{WHL}/cu121/torch-2.4.1%2Bcu121-cp312-cp312-linux_x86_64.whl"',
    }
    text = HEAD + project(needs(*sources)) + "".join(package(name, source=source) for name, source in sources.items())
    assert folder.pins("uv.lock", text, **LINUX) == [
        "a @ git+https://git.example/a.git@0123abc#subdirectory=py",
        "./vendor/b",
        "./files/c-1.tar.gz",
        "torch==2.4.1+cu121",
    ]


def test_a_missing_wheel_is_told_and_steers_an_open_python(folder):
    text = HEAD + project(needs("torch", "a")) + torch("cu128")
    text += package("a", rest=wheels("cp311-cp311-manylinux_2_28_x86_64", "cp39-abi3-win_amd64"))
    answer = folder.check("uv.lock", text, gpus=["A100"], **LINUX)
    assert "no wheel of a==1 for Python 3.12 on Linux" in answer.warnings[-1].text
    answer = folder.check("uv.lock", text, gpus=["A100"], os="linux")
    assert (answer.stack["python"], "missing-wheel" in rules(answer)) == ("3.11", False)
    assert "missing-wheel" not in rules(folder.check("uv.lock", text, os="windows", python="3.12"))
    assert "missing-wheel" not in rules(folder.check("uv.lock", text + 'sdist = { url = "a" }', **LINUX))


def test_a_framework_without_a_wheel_is_not_compatible(folder):
    text = HEAD + project(needs("torch")) + torch("cu128", wheels("cp312-cp312-win_amd64"))
    answer = folder.check("uv.lock", text, gpus=["A100"], **LINUX)
    assert (answer.verdict, "no wheel of torch==2.7.1+cu128" in answer.warnings[0].text) == ("unknown", True)


def test_a_lock_for_other_platforms_says_so(folder):
    text = HEAD + "supported-markers = [\"sys_platform == 'darwin'\"]\n" + project(needs("torch")) + torch("cpu")
    assert "not-installable" in rules(folder.check("uv.lock", text, **LINUX))


def test_solve_keeps_the_builds_that_work_and_else_the_versions(folder):
    text = HEAD + project(needs("torch")) + torch("cu126", needs("nvidia-cufile-cu12", "nvidia-cudnn-cu12"))
    text += package("nvidia-cufile-cu12") + package("nvidia-cudnn-cu12", "9.5.1.17")
    kept, chosen = (folder.solve("uv.lock", text, gpus=[gpu], **LINUX) for gpu in ("A100", "RTX 5090"))
    assert (kept.stack["torch"], "unlocked" in rules(kept)) == ("2.7.1+cu126", False)
    assert (chosen.stack["torch"], "unlocked" in rules(chosen)) == ("2.7.1+cu128", True)
    assert ("cufile" in str(kept.install), "cufile" in str(chosen.install)) == (True, False)


def test_a_project_warns_when_its_lock_fails(folder):
    def answer(gpu):
        return folder.check("pyproject.toml", '[project]\ndependencies = ["torch"]', gpus=[gpu], **LINUX)

    folder.write("uv.lock", HEAD + project(needs("torch")) + torch("cu126"))
    assert "lock-fails" not in rules(answer("A100"))
    failing = answer("RTX 5090")
    assert (failing.verdict, "torch 2.7.1+cu126 (uv.lock:" in failing.warnings[-1].text) == ("compatible", True)
    folder.write("uv.lock", "<<<<<<< HEAD")
    assert "uv.lock cannot be read" in answer("A100").warnings[-1].text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEAD + project(needs("gone")), "uv.lock:4: the lock has no entry for gone"),
        (HEAD + package("torch", "two"), "'two' is not a version of torch"),
        ("version = 2\n" + package("a"), "uv.lock:1: version"),
        ("version = 1\n", "package"),
    ],
)
def test_a_bad_lock_is_refused(folder, text, message):
    assert message in folder.error("uv.lock", text)


def test_five_megabytes_are_read_quickly_with_the_python_open(folder):
    tags = [f"cp3{minor}-cp3{minor}-manylinux_2_17_x86_64" for minor in range(10, 15)]
    files = ", ".join(f'{{ url = "{INDEX}/{"f" * 60}/a-1-{tag}.whl", hash = "{"0" * 71}" }}' for tag in tags * 5)
    names = [f"p{number}" for number in range(1100)]
    edges = (f'name = "{name}", marker = "python_full_version >= \'3.1{len(name) % 3}\'"' for name in names)
    text = HEAD + project(needs("torch", *edges)) + torch("cu128")
    folder.write("uv.lock", text := text + "".join(package(name, rest=f"wheels = [{files}]") for name in names))
    start = time.process_time()
    answer = check(Request(gpus=["A100"]), files=["uv.lock"])
    assert (len(text) > 5 * 2**20, answer.verdict, len(answer.not_judged)) == (True, "compatible", 1100)
    assert time.process_time() - start < 2
