"""The commands that mend an environment."""

import json
import subprocess

import pytest
from installed.environments import LASTING_SYMBOL, OLD_SYMBOL, OPENS, PYTHON_TAG, notes, told
from uv import find_uv_bin


@pytest.fixture
def carry_out(env, monkeypatch):
    """Runs an answer's repair as it stands, with the wheels that the test made as the only source."""
    monkeypatch.setenv("UV_FIND_LINKS", str(env.folder / "wheels"))
    for name in ("UV_OFFLINE", "UV_NO_CONFIG", "UV_NO_CACHE"):
        monkeypatch.setenv(name, "1")

    def run(answer):
        assert answer.repair
        for command in answer.repair:
            subprocess.run(command, check=True)

    return run


def with_pip(env):
    env.install("pip", "24.0", {})
    return (str(env.python), "-m", "pip")


def runtime_pair(env):
    """A GPU's build, with the CPU's laid over it."""
    provider = env.library("libprovider.so", needs=[env.library("libcudart.so.12")])
    own = {"engine/__init__.py": OPENS.format("libcore.so")}
    env.install(
        "engine-gpu",
        "1.0",
        own | {"engine/libcore.so": env.library("libcore.so", text="x" * 9000), "engine/libprovider.so": provider},
    )
    env.install("engine", "1.0", own | {"engine/libcore.so": env.library("libcore.so")})


def test_both_of_a_same_files_pair_are_uninstalled_first(env, carry_out):
    runtime_pair(env)
    env.install("speech", "1.0", {}, requires=["engine"])
    answer = env.doctor(gpus=["A100"])
    assert answer.conflicts[0].summary == "engine 1.0 was installed over engine-gpu 1.0."
    assert "engine/libcore.so" in told(answer)
    assert answer.repair[0] == (find_uv_bin(), "pip", "uninstall", "--python", str(env.python), "engine-gpu", "engine")
    assert "speech 1.0 requires engine" in notes(answer)["repair-breaks-requirement"]
    assert {"engine==1.0", "engine-gpu==1.0", "speech==1.0"} - set(answer.fixes[0].args) == {"engine==1.0"}
    carry_out(answer)
    after = env.doctor(gpus=["A100"])
    assert (after.verdict, set(after.detected["packages"])) == ("compatible", {"engine-gpu", "speech"})


def test_a_pair_that_keeps_a_package_from_starting_is_mended_with_no_gpu_too(env, carry_out):
    new = env.library("libnccl.so.2", defines=["ncclNew"], text="x" * 9000)
    env.install("maker-nccl-cu13", "2.0", {"maker/libnccl.so.2": new})
    env.install("maker-nccl-cu12", "1.0", {"maker/libnccl.so.2": env.library("libnccl.so.2")})
    core = env.library("libcore.so", takes=["ncclNew"], needs=[new], flags=["-Wl,-rpath,$ORIGIN/../maker"])
    env.package("kernels", core, requires=["maker-nccl-cu13"])
    answer = env.doctor()
    assert answer.fixes[0].summary == "uninstall maker-nccl-cu12; install maker-nccl-cu13 again"
    assert "not-repaired" not in notes(answer)
    carry_out(answer)
    assert env.imports("kernels")


def test_with_no_gpu_a_pair_is_only_a_warning(env):
    runtime_pair(env)
    answer = env.doctor()
    assert (answer.verdict, answer.repair, "same-files" in notes(answer)) == ("compatible", (), True)


@pytest.mark.parametrize("harm", ["gone", "damaged", "uninstalled", "older"])
def test_a_wheel_of_libraries_is_put_back(env, carry_out, harm):
    cudnn = env.library("libcudnn.so.9")
    env.install("maker-cudnn", "9.1", {"maker/libcudnn.so.9": cudnn})
    core = env.library("libcore.so", needs=[cudnn], flags=["-Wl,-rpath,$ORIGIN/../maker"])
    env.package("kernels", core, requires=["maker-cudnn==9.1", "absent-and-unneeded"])
    env.write("maker/libcudnn.so.9", cudnn[:100]) if harm == "damaged" else (env.site / "maker/libcudnn.so.9").unlink()
    if harm in ("uninstalled", "older"):
        subprocess.run([find_uv_bin(), "pip", "uninstall", "--python", env.python, "maker-cudnn"], check=True)
    if harm == "older":
        env.install("maker-cudnn", "8.9", {"maker/libcudnn.so.8": env.library("libcudnn.so.8")})
    answer = env.doctor()
    assert "libcudnn.so.9" in told(answer)
    assert [command[-1] for command in answer.repair] == ["maker-cudnn==9.1"]
    assert not env.imports("kernels")
    carry_out(answer)
    assert (env.imports("kernels"), env.doctor().verdict) == (True, "compatible")


def test_a_package_that_came_from_no_index_is_not_replaced_by_one_that_did(env):
    origin = {"kernels-1.0.dist-info/direct_url.json": '{"url": "file:///somewhere", "dir_info": {}}'}
    env.package("kernels", b"", more=origin)
    answer = env.doctor()
    assert (answer.verdict, answer.repair) == ("conflict", ())


def test_a_package_that_came_from_a_file_is_installed_from_it_again(env, carry_out):
    wheel = env.folder / "wheels/kernels-1.0-py3-none-any.whl"
    env.package("kernels", env.library("libcore.so"))
    env.write("kernels-1.0.dist-info/direct_url.json", json.dumps({"url": wheel.as_uri(), "archive_info": {}}).encode())
    env.write("kernels/libcore.so", b"")
    answer = env.doctor()
    assert [command[-1] for command in answer.repair] == [str(wheel)]
    carry_out(answer)
    assert env.imports("kernels")


def test_only_the_companion_moves(env, run):
    pip = with_pip(env)
    for name, version in (("torch", "2.5.1"), ("torchaudio", "2.5.1"), ("torchvision", "0.19.1"), ("numpy", "1.26.4")):
        env.install(name, version, {})
    answer = json.loads(run(f"doctor --venv {env.prefix} --format json").stdout)
    assert [[word.replace("===", "==") for word in command] for command in answer["repair"]] == [
        [*pip, "install", "torchvision==0.20.1"]
    ]
    assert f"  {env.python} -m pip install" in run(f"doctor --venv {env.prefix}").stdout


def test_what_came_from_pypi_is_taken_from_there_again(env):
    with_pip(env)
    env.install("torch", "2.7.1", {"torch/version.py": "cuda = '12.6'\nhip = None\n"})
    env.install("torchvision", "0.21.0", {})
    env.install("detector", "1.0", {}, requires=["torchvision<0.22"])
    env.install("nvidia-cublas-cu12", "12.6.4.1", {})
    for flags in ({}, {"gpus": ["A100"], "driver": "580"}):
        (command,) = env.doctor(python="3.11", **flags).repair
        assert command[4:] == ("torch==2.6.0",)


def test_packages_that_already_go_together_are_left_alone(env):
    with_pip(env)
    env.install("torch", "2.14.0", {"torch/version.py": "cuda = '13.0'\nhip = None\n"})
    for name, version in (("torchvision", "0.29.2"), ("torchaudio", "2.11.1"), ("bitsandbytes", "0.46.1")):
        env.install(name, version, {})
    (command,) = env.doctor(gpus=["H100"], driver="580.95.05", python="3.12").repair
    assert [word.partition("=")[0] for word in command[4:]] == ["bitsandbytes"]


def test_companions_follow_a_framework_to_its_new_build(env):
    with_pip(env)
    env.install("torch", "2.7.1", {"torch/version.py": "cuda = '12.6'\nhip = None\n"})
    env.install("torchvision", "0.22.1", {})
    (command,) = env.doctor(gpus=["RTX 5090"], driver="580", python="3.11").repair
    assert {"torch==2.7.1+cu128", "torchvision==0.22.1+cu128"} <= set(command)


def test_a_fix_that_no_installer_can_carry_out_is_still_offered(env):
    env.torch("2.0.1+cu118", code="sm_90a.fatbin")
    answer = env.doctor(gpus=["RTX 5090"], python="3.8")
    assert (answer.repair, "Python" in answer.fixes[0].summary) == ((), True)


def test_another_packages_requirement_decides_what_moves(env):
    with_pip(env)
    for name, version in (("torch", "2.5.1"), ("torchvision", "0.19.1")):
        env.install(name, version, {})
    env.install("detector", "1.0", {}, requires=["torchvision<0.20"])
    answer = env.doctor()
    assert [command[4] for command in answer.repair] == ["torch==2.4.1"]
    assert "repair-breaks-requirement" not in notes(answer)


def test_a_requirement_that_cannot_be_kept_is_named(env):
    with_pip(env)
    env.install("numpy", "2.0.2", {})
    module = env.library("fast.so", takes=["PyCapsule_GetPointer"], text="_ARRAY_API is not PyCapsule object")
    env.install("arrays", "1.0", {"arrays/__init__.py": "from . import fast", f"arrays/fast{PYTHON_TAG}": module})
    env.install("modern", "3.0", {}, requires=["numpy>=2"])
    answer = env.doctor(python="3.11")
    assert [command[4:] for command in answer.repair] == [("numpy==1.26.4",)]
    assert "modern 3.0 requires numpy>=2" in notes(answer)["repair-breaks-requirement"]


@pytest.mark.parametrize(("requires", "torch"), [("torch", "2.1.2"), ("torch==2.1.1", "2.1.1")])
def test_torch_moves_to_a_release_that_has_an_extensions_symbols(env, requires, torch):
    with_pip(env)
    extension = env.library("libcore.so", takes=[OLD_SYMBOL, LASTING_SYMBOL], needs=[env.torch("2.5.1")])
    env.package("kernels", extension, requires=[requires])
    (command,) = env.doctor(python="3.11").repair
    assert f"torch=={torch}" in command


def test_a_change_of_toolkit_first_removes_the_old_ones_wheels(env):
    pip = with_pip(env)
    wheels = {"nvidia-cudnn-cu12": "9.1.0.70", "nvidia-cublas-cu12": "12.4.5.8"}
    env.install("torch", "2.5.1+cu124", {}, requires=[f"{name}=={version}" for name, version in wheels.items()])
    for name, version in wheels.items():
        env.install(name, version, {})
    env.install("other", "1.0", {}, requires=["nvidia-cublas-cu12"])
    removal, install = env.doctor(gpus=["RTX 3090"], driver="470", python="3.11").repair
    assert removal == (*pip, "uninstall", "-y", "nvidia-cudnn-cu12")
    assert install[-1] == "torch==2.5.1+cu118"


def test_a_fix_that_only_sets_a_variable_has_no_repair(env):
    env.install("torch", "2.5.1+rocm6.2", {})
    answer = env.doctor(gpus=["RX 6700 XT"], python="3.11")
    assert (answer.verdict, answer.repair) == ("conflict", ())
    assert "HSA_OVERRIDE_GFX_VERSION" in answer.fixes[0].summary


def test_conda_mends_what_conda_installed(env):
    (env.prefix / "conda-meta").mkdir()
    (env.prefix / "conda-meta/libstdcxx-ng-11.2.0-h1_0.json").write_text('{"files": ["lib/libstdc++.so.6"]}')
    (env.prefix / "conda-meta/history").write_text("# cmd: /opt/bin/micromamba create -c conda-forge\n")
    new, old = (env.library("libstdc++.so.6", defines=["f"], version=f"GLIBCXX_3.4.{last}") for last in (32, 29))
    env.package("kernels", env.library("libcore.so", takes=["f"], needs=[new], flags=["-Wl,-rpath,$ORIGIN/../../.."]))
    env.write("../../libstdc++.so.6", old)
    env.package("solver", b"", installer="conda")
    opening = ("micromamba", "install", "-y", "-p", str(env.prefix), "-c", "conda-forge")
    assert env.doctor().repair == ((*opening, "--force-reinstall", "solver==1.0"), (*opening, "libstdcxx-ng>11.2.0"))


def test_what_the_repair_leaves_is_said(env):
    env.package("cut", b"")
    env.package("lacking", env.library("libcore.so", needs=[env.library("libseeing.so.1")]))
    answer = env.doctor()
    assert answer.repair[0][-1] == "cut==1.0"
    assert notes(answer)["not-repaired"].startswith(
        "The repair does not mend lacking. Install what provides libseeing.so.1"
    )


def test_doctor_changes_nothing(env):
    runtime_pair(env)
    before = {path: path.lstat().st_mtime_ns for path in env.prefix.rglob("*")}
    assert env.doctor(gpus=["A100"]).repair
    assert {path: path.lstat().st_mtime_ns for path in env.prefix.rglob("*")} == before


@pytest.mark.parametrize(("requires", "wanted"), [(["torch==2.1.1"], "torch==2.1.1"), ([], "<2.2")])
def test_an_extension_whose_torch_is_not_installed_gets_it(env, requires, wanted):
    torch = env.library("libc10.so")
    env.package("kernels", env.library("libcore.so", takes=[OLD_SYMBOL], needs=[torch]), requires=requires)
    answer = env.doctor()
    assert "needs libc10.so of torch, which is not installed" in told(answer)
    ((*_, requirement),) = answer.repair
    assert requirement.startswith("torch")
    assert requirement.endswith(wanted)


def test_an_extension_for_a_gpu_beside_a_torch_for_none(env):
    env.package("kernels", env.library("libcore.so", needs=[env.torch("2.5.1"), env.library("libc10_cuda.so")]))
    assert "needs libc10_cuda.so, which this build of torch 2.5.1 lacks" in told(env.doctor())


def test_every_missing_wheel_of_libraries_is_installed_at_once(env):
    needs = [env.library(name) for name in ("libcublasLt.so.12", "libcufft.so.11", "libcudart.so.12")]
    extras = [f'maker-{name}; extra == "cuda"' for name in ("cublas==12.1", "cufft==11.0", "runtime==12.1", "nccl")]
    env.package("kernels", env.library("libcore.so", needs=[*needs, env.library("libcublas.so.12")]), requires=extras)
    (command,) = env.doctor().repair
    assert {word for word in command if word.startswith("maker")} == {
        "maker-cublas==12.1",
        "maker-cufft==11.0",
        "maker-runtime==12.1",
    }


def test_torch_moves_for_the_gpu_though_no_such_torch_suits_an_extension(env):
    extension = env.library("libcore.so", takes=[OLD_SYMBOL], needs=[env.torch("2.7.1+cu126", code="sm_80.fatbin")])
    env.package("kernels", extension)
    answer = env.doctor(gpus=["RTX 5090"], driver="580", python="3.11")
    assert answer.repair[-1][-1] == "torch==2.7.1+cu128"
    assert notes(answer)["not-repaired"].startswith("The repair does not mend kernels.")


def test_a_gpus_build_that_links_no_toolkit_is_told_by_its_code(env):
    provider = env.library("libprovider.so", code="sm_80.fatbin")
    env.install(
        "engine-gpu",
        "1.0",
        {"engine/libcore.so": env.library("libcore.so", text="x" * 9000), "engine/libprovider.so": provider},
    )
    env.install("engine", "1.0", {"engine/libcore.so": env.library("libcore.so")})
    assert env.doctor(gpus=["A100"]).fixes[0].summary == "uninstall engine; install engine-gpu again"
