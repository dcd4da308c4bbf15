"""Whether a package holds code that the GPU runs, and where that overrules the catalog."""

import pytest
from installed.environments import notes, told

from compatmatrix.readers.machine import host

NVIDIAS, AMDS = "sm_80.fatbin", "gfx906.hipfb"


@pytest.mark.parametrize(
    ("code", "flags", "lacking"),
    [
        (NVIDIAS, {"gpus": ["RTX 3090"]}, ""),
        (NVIDIAS, {"gpus": ["cpu"]}, ""),
        (NVIDIAS, {"gpus": ["GTX 1080"]}, "sm_61"),
        (NVIDIAS, {"gpus": ["A100", "T4"]}, "sm_75"),
        (NVIDIAS, {"gpus": ["gfx906"]}, "gfx906"),
        (AMDS, {"gpus": ["gfx906"]}, ""),
        (AMDS, {"gpus": ["gfx900"]}, "gfx900"),
        (AMDS, {"gpus": ["gfx90c"], "env": {"HSA_OVERRIDE_GFX_VERSION": "9.0.6"}}, ""),
    ],
)
def test_a_package_that_no_list_holds(env, code, flags, lacking):
    env.package("my-fork", env.library("libcore.so", code=code))
    answer = env.doctor(**flags)
    measured = [conflict for conflict in answer.conflicts if "my-fork" in conflict.components]
    assert [conflict.components for conflict in measured] == ([("gpu", "my-fork")] if lacking else [])
    assert not answer.not_judged
    if lacking:
        assert "my_fork/libcore.so of my-fork 1.0 has no code for" in told(answer)
        assert lacking in told(answer)


def test_a_fork_for_a_gpu_is_no_plain_pass_where_none_was_found(env):
    env.package("my-fork", env.library("libcore.so", code=NVIDIAS))
    assert [note.headline for note in env.doctor().warnings if note.headline] == [
        "my-fork is built for a GPU and none was found"
    ]


def test_a_toolkit_of_the_systems_that_nothing_loads_is_no_conflict(env):
    (folder := host.ROOT / "usr/local/cuda-10.2/lib64").mkdir(parents=True)
    (folder / "libcudart.so.10.2.89").touch()
    env.package("my-fork", env.library("libcore.so", code=NVIDIAS))
    answer = env.doctor(gpus=["RTX 3090"])
    assert (answer.verdict, answer.detected["cuda"]) == ("compatible", ["10.2"])


@pytest.mark.parametrize(("gpu", "verdict"), [("A100", "compatible"), ("cpu", "compatible"), ("gfx906", "conflict")])
def test_a_back_end_for_each_vendor(env, gpu, verdict):
    lacking = env.library("hip.so", code=AMDS, needs=[env.library("libamdhip64.so.7")])
    env.install("both", "1.0", {"both/hip.so": lacking, "both/sm.so": env.library("sm.so", code=NVIDIAS)})
    answer = env.doctor(gpus=[gpu])
    assert (answer.verdict, notes(answer)) == (verdict, {})
    assert verdict == "compatible" or "needs libamdhip64.so.7" in told(answer)


def test_an_environment_that_needs_a_gpu_is_not_broken_for_want_of_one(env):
    env.install("cupy-cuda12x", "13.6.0", {})
    answer = env.doctor(python="3.11")
    assert (answer.verdict, answer.warnings[0].text) == (
        "unknown",
        "cupy-cuda12x 13.6.0 needs a GPU, and none was found.",
    )
    assert env.doctor(gpus=["cpu"], python="3.11").verdict == "conflict"
    env.install("numpy", "1.19.5", {})
    assert [set(conflict.components) for conflict in env.doctor(python="3.9").conflicts] == [{"cupy-cuda12x", "numpy"}]


def test_an_extension_is_told_how_to_be_compiled(env):
    env.package("my-fork", env.library("libcore.so", code=NVIDIAS), requires=["torch"])
    answer = env.doctor(gpus=["T4"])
    assert answer.conflicts[0].reasons[0].remedy.endswith("compile it with TORCH_CUDA_ARCH_LIST=7.5.")
    assert (answer.repair, answer.fixes) == ((), ())


def test_what_a_covered_package_brings_along_is_only_a_warning(env):
    env.package("brought", env.library("libcore.so", code=NVIDIAS))
    env.install("transformers", "4.46.0", {}, requires=["brought"])
    answer = env.doctor(gpus=["T4"])
    assert (answer.verdict, "installed-code" in notes(answer)) == ("compatible", True)


def test_one_of_a_packages_builds_for_each_toolkit_is_enough(env):
    env.package("kernels-cu12", env.library("libcore.so", code=NVIDIAS))
    env.package("kernels-cu13", env.library("libcore.so", code="sm_90a.fatbin"))
    assert env.doctor(gpus=["A100"]).verdict == "compatible"
    assert env.doctor(gpus=["T4"]).verdict == "conflict"


def test_a_nightly_is_judged_by_its_files(env):
    env.torch("9.1.0.dev20300101+cu128", code=NVIDIAS)
    answer = env.doctor(gpus=["A100"])
    assert (answer.verdict, answer.stack["torch"]) == ("compatible", "9.1.0.dev20300101+cu128")
    assert "only the installed files were judged" in notes(answer)["judged-by-bytes"]
    assert (
        env.doctor(gpus=["T4"]).conflicts[0].summary == "torch 9.1.0.dev20300101+cu128 cannot run on Tesla T4 (sm_75)."
    )


def test_a_nightly_with_no_gpu_code_is_not_passed_for_a_gpu(env):
    env.torch("9.1.0.dev20300101")
    assert env.doctor(gpus=["A100"]).verdict != "compatible"


def test_the_bytes_refuse_what_the_catalog_accepts(env):
    env.torch("2.4.1+cu121", code="sm_90a.fatbin")
    assert "has no code for A100" in told(env.doctor(gpus=["A100"]))
    assert env.doctor(gpus=["H100"]).verdict == "compatible"


def test_the_bytes_accept_what_the_catalog_refuses(env, ask):
    env.torch("2.4.1+cu121")
    env.package("xformers", env.library("libcore.so", code=NVIDIAS), version="0.0.28.post1")
    typed = "--package torch==2.4.1+cu121 --package xformers==0.0.28.post1"
    assert ask(f"check --gpu A100 --glibc 2.17 {typed}")["verdict"] == "conflict"
    assert env.doctor(gpus=["A100"], glibc="2.17").verdict == "compatible"


@pytest.mark.parametrize(
    ("here", "gpu", "verdict"), [(11, "A100", "compatible"), (13, "A100", "conflict"), (13, "cpu", "compatible")]
)
def test_a_package_with_one_library_for_each_toolkit(env, here, gpu, verdict):
    env.install("maker-runtime", "1.0", {f"maker/libcudart.so.{here}": env.library(f"libcudart.so.{here}")})
    files = {"bits/libbits_cpu.so": env.library("libbits_cpu.so")}
    for major in (11, 12):
        runtime = env.library(f"libcudart.so.{major}")
        files[f"bits/libbits_cuda{major}8.so"] = env.library("libbits.so", code=NVIDIAS, needs=[runtime])
    env.install("bits", "1.0", files, requires=["maker-runtime"])
    answer = env.doctor(gpus=[gpu])
    assert answer.verdict == verdict
    assert verdict == "compatible" or "libbits_cuda128.so of bits 1.0 needs libcudart.so.12" in told(answer)


@pytest.mark.parametrize(("gpu", "verdict"), [("A100", "conflict"), ("cpu", "compatible")])
def test_a_fork_of_cupy_with_no_compiler_for_its_kernels(env, gpu, verdict):
    jitify = env.library("jitify.so", needs=[env.library("libnvrtc.so.12")])
    files = {"cupy/cuda/jitify.abi3.so": jitify, "cupy/cuda/cub.abi3.so": env.library("cub.so", code=NVIDIAS)}
    env.install("my-fork", "1.0", files)
    assert env.doctor(gpus=[gpu]).verdict == verdict


def test_a_framework_under_another_name_is_not_replaced_by_the_catalogs(env):
    (folder := host.ROOT / "usr/local/cuda-10.2/lib64").mkdir(parents=True)
    (folder / "libcudart.so.10.2.89").touch()
    files = {"tensorflow/__init__.py": "", "tensorflow/libcore.so": env.library("libcore.so", code=NVIDIAS)}
    env.install("my-fork", "2.19.0", files, requires=["keras", "nvidia-cublas-cu12"])
    assert env.doctor(gpus=["A100"], python="3.11").verdict == "unknown"
    env.install("nvidia-cublas-cu12", "12.6.4.1", {})
    env.install("keras", "3.10.0", {})
    env.install("transformers", "4.53.3", {})
    env.install("tensorflow-addons", "0.23.0", {})
    answer = env.doctor(gpus=["A100"], python="3.11")
    assert (answer.verdict, told(answer)) == ("compatible", "")
    assert {part.name for part in answer.parts}.isdisjoint({"torch", "tensorflow", "jax"})
    assert "Whether they are there was not judged" in notes(answer)["judged-by-bytes"]


def test_why_an_answer_is_unknown_goes_before_the_notes_on_libraries(env):
    env.install("cupy-cuda12x", "13.6.0", {})
    env.install("other", "1.0", {"other/libspare.so": b""})
    answer = env.doctor()
    assert (answer.verdict, list(notes(answer))[:2]) == ("unknown", ["needs-gpu", "installed-damaged"])
