"""The add-ons of torch, CTranslate2 and the removed names, on the real catalog."""

import json

import pytest
from harvesting.plan import load_plan

from compatmatrix.paths import DATA

LINUX = "--os linux --arch x86_64"


def flags_for(packages):
    return " ".join(f"--package '{package}'" for package in packages.split())


@pytest.mark.parametrize(
    ("machine", "packages", "verdict", "words"),
    [
        ("--gpu T4", "flash-attn>=2", "conflict", "Ampere"),
        ("", "torch==2.11.0 torchcodec==0.10.0", "conflict", "use torchcodec 0.11.1"),
        ("", "torch==2.16.0 torchcodec==0.12.0", "compatible", ""),
        ("", "torch==2.9.1+cu128 torchcodec==0.9.1+cu128", "compatible", ""),
        (f"{LINUX} --gpu A100", "torch==2.11.0+cu128 torchcodec==0.14.0", "conflict", "libcudart.so"),
        ("", "torch==2.5.1 torchtext==0.18.0", "conflict", "use torch 2.3.1"),
        (f"{LINUX} --gpu A100", "torch==2.5.1 bitsandbytes==0.42.0", "conflict", "binary not found"),
        (f"{LINUX} --gpu A100", "torch==2.9.1+cu129 bitsandbytes==0.50.0", "compatible", ""),
        (f"{LINUX} --gpu A100", "torch==2.6.0 bitsandbytes==0.45.0", "conflict", "triton.ops"),
        (f"{LINUX} --gpu A100", "torch==2.6.0 bitsandbytes==0.45.1", "compatible", ""),
        ("--os windows --gpu rtx3090", "bitsandbytes==0.41.1", "conflict", "Linux only"),
        (f"{LINUX} --gpu P100", "torch==2.5.1 triton==3.1.0", "compatible", "compute capability 7.0"),
        (f"{LINUX} --gpu A100", "torch==2.6.0 mamba-ssm==2.2.5", "conflict", "old C++ ABI"),
        (f"{LINUX} --gpu A100", "torch==2.6.0+cu126 mamba-ssm==2.2.5", "compatible", ""),
        ("--gpu A100", "mamba-ssm==2.2.4 causal-conv1d==1.5.2", "conflict", "incompatible function arguments"),
        ("--gpu A100", "mamba-ssm==2.2.4 transformers==5.0.0", "conflict", "GreedySearch"),
        ("--gpu rtx5090", "mamba-ssm==2.2.4", "conflict", "no kernel image"),
        ("--gpu rtx4090", "torch==2.9.1 sageattention==2.2.0+cu128torch2.8.0.post2", "conflict", "torch 2.8"),
        ("--gpu rtx4090", "torch==2.10.0 sageattention==2.2.0+cu128torch2.9.0andhigher.post4", "unknown", ""),
        ("--gpu rtx4090 --cuda 12.1", "sageattention==2.2.0", "conflict", "12.4"),
        (f"{LINUX} --gpu T4 --cuda 12.4 --cudnn 8.9", "ctranslate2==4.5.0", "conflict", "cuDNN"),
        (f"{LINUX} --gpu T4 --cuda 11.8", "ctranslate2==4.7.0", "conflict", "CUDA 12"),
        (f"{LINUX} --gpu T4 --cuda 11.8", "ctranslate2==4.7.0 nvidia-cublas-cu12", "compatible", ""),
        ("--gpu T4", "faster-whisper==1.1.0 onnxruntime==1.20.0", "compatible", ""),
        ("--os debian13 --arch x86_64 --gpu cpu", "ctranslate2==4.5.0", "conflict", "executable stack"),
        ("", "pyannote.audio==3.3.2 torchaudio==2.9.0", "conflict", "AudioMetaData"),
        ("", "speechbrain==1.0.3 torchaudio==2.9.1", "conflict", "list_audio_backends"),
        ("", "speechbrain==1.1.0 torchaudio==2.9.1", "compatible", ""),
        ("", "deepfilternet==0.5.6 torchaudio==2.9.0", "conflict", "torchaudio.backend"),
        ("", "mmdet==3.3.0 mmcv==2.2.0", "conflict", "use mmcv 2.1.0"),
        ("", "mmdet==2.28.2 mmcv-full==1.7.2", "compatible", ""),
        ("", "deepspeed==0.3.16 torch==2.0.1", "conflict", "torch._six"),
        ("--gpu H100 --cuda 12.4", "transformer-engine==2.6.0", "conflict", "2.6.0.post1"),
        ("--cuda 11.8", "faster-whisper==1.1.1", "conflict", "CUDA 12"),
        ("", "torchao==0.13.0 torch==2.5.1", "conflict", "int1"),
        ("", "torchao==0.16.0 torch==2.9.1", "compatible", "runs there without its kernels"),
        ("--gpu rtx5090 --cuda 12.4", "bitsandbytes", "compatible", "do not use it"),
        ("--gpu rtx4090 --os windows", "sageattention==1.0.6", "compatible", "triton-windows"),
        ("", "basicsr==1.4.2 torchvision==0.17.0", "conflict", "functional_tensor"),
        ("", "librosa==0.7.2 numba==0.53.0", "conflict", "numba.decorators"),
        ("", "librosa==0.7.2 numba==0.49.1", "compatible", ""),
        ("", "librosa==0.8.0 numba==0.53.0", "compatible", ""),
        ("", "torch==2.8.0 numpy==1.19.3", "compatible", "numpy.typing"),
        ("", "tensorflow-text==2.15.0 tensorflow==2.16.1", "conflict", "use tensorflow-text 2.16.1"),
    ],
)
def test_check_judges(ask, machine, packages, verdict, words):
    answer = ask(f"check {machine} {flags_for(packages)}")
    assert answer["verdict"] == verdict
    assert words in json.dumps(answer)


@pytest.mark.parametrize(
    ("machine", "packages", "expected"),
    [
        ("--gpu rtx4090 --framework torch", "vllm bitsandbytes", {"vllm": "0.36.0", "torch": "2.14.0"}),
        ("--gpu A100", "torch==2.6.0 flash-attn", {"flash-attn": "2.7.4.post1+cu12torch2.6cxx11abifalse"}),
        ("--gpu rtx4090", "faster-whisper", {"cuda": "12", "onnxruntime": "1"}),
        ("", "transformers==4.19.2", {"python": "3.10"}),
        ("--gpu A100 --framework torch", "torchtext", {"torchtext": "0.18.0", "torch": "2.3.1"}),
        ("--gpu A100", "vllm flash-attn", {"vllm": "0.19.1", "torch": "2.10.0"}),
        ("--gpu rtx5090", "torch==2.12 flash-attn", {"cuda": "13.0"}),
    ],
)
def test_solve_chooses(ask, machine, packages, expected):
    stack = ask(f"solve {machine} {flags_for(packages)}")["stack"]
    assert {name: stack[name][: len(version)] for name, version in expected.items()} == expected


def test_bitsandbytes_is_judged_by_the_library_for_torchs_toolkit(ask):
    answer = ask(f"check {LINUX} --gpu gfx1100 {flags_for('torch==2.15.0+rocm7.14 bitsandbytes==0.51.0')}")
    assert answer["verdict"] == "compatible"
    assert "7.15" not in json.dumps(answer)


def test_a_package_that_is_only_known_to_hold_gpu_code_gets_a_warning(ask):
    answer = ask("check --gpu A100 --package torch==2.8.0 --package unsloth")
    assert any("unsloth" in warning["text"] for warning in answer["warnings"])


def test_the_toolkits_parts_that_torch_brings_get_no_warning(ask):
    answer = ask(f"check --gpu A100 {flags_for('torch==2.14.1 cuda-bindings nvidia-cusparselt-cu13')}")
    assert len(answer["not_judged"]) == 2
    assert "gpu-code-not-judged" not in [warning["rule"] for warning in answer["warnings"]]


def test_a_harvest_asks_pypi_for_just_what_has_been_measured():
    asked = {name for name, distribution in load_plan(DATA).items() if distribution.on_pypi}
    assert asked == {path.stem for path in (DATA / "measured" / "pypi").glob("*.json")}


def test_an_answer_with_no_framework_says_that_it_was_not_run(run):
    assert "Not run on a GPU." in run("solve --gpu rtx3090 --package llama-cpp-python").stdout


def test_a_range_of_failing_releases_leaves_out_those_that_work(run):
    told = run("check --gpu A100 --package torchvision==0.21.0 --package torchcodec==0.5").stdout
    assert "symbols that torch 2.7.0 to 2.9.1 has, and torch 1.0.1 to 2.6.0 or 2.10.0 to " in told
