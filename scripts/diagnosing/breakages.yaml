# Each repeats the mistake of a public report, with the versions of recipes.yaml. The steps are those of damage.py.

# An extension beside another framework than it was built for
torchvision-for-older-torch:
  recipe: torch-2.7
  steps: [install: --no-deps torchvision==0.21.0]
  statement: import torchvision
  blame: [torchvision]
  report: https://github.com/vllm-project/vllm-ascend/pull/479
torchaudio-for-newer-torch:
  recipe: torch-2.7
  steps: [install: --no-deps torchaudio==2.9.1]
  statement: import torchaudio
  blame: [torchaudio]
  report: https://github.com/pytorch/audio/issues/99
torchaudio-for-cuda-13:
  recipe: torch-2.7
  steps: [install: --no-deps torchaudio==2.11.0]
  statement: import torchaudio
  blame: [torchaudio]
  report: https://github.com/boson-ai/higgs-audio/issues/177
xformers-for-older-torch:
  recipe: torch-2.7
  steps: [install: --no-deps xformers==0.0.29.post3]
  statement: from xformers import _cpp_lib; _cpp_lib._register_extensions()  # the import itself only warns
  blame: [xformers]
  report: https://github.com/deforum/deforum-stable-diffusion/issues/377
torchcodec-for-newer-torch:
  recipe: torch-2.7
  steps: [install: torchcodec==0.8.1]
  statement: import torchcodec.decoders
  blame: [torchcodec]
  report: https://github.com/meta-pytorch/torchcodec/issues/912
torchtext-for-newer-torch:
  recipe: torch-1.13
  steps: [install: --no-deps torchtext==0.15.2]
  statement: import torchtext
  blame: [torchtext]
  report: https://github.com/pytorch/text/issues/2186
vllm-for-older-torch:
  recipe: vllm
  steps: [install: --no-deps vllm==0.8.5]
  statement: >-
    import glob, site, torch;
    torch.ops.load_library(glob.glob(site.getsitepackages()[0] + "/vllm/_C*.so")[0])
  needs_driver: true
  machine: --gpu H100 --driver 580.95.05
  blame: [vllm]
  report: https://github.com/vllm-project/vllm/issues/13608
tensorflow-text-for-older-tensorflow:
  recipe: tensorflow-2.10
  steps: [install: --no-deps tensorflow-text==2.8.2]
  statement: import tensorflow_text
  blame: [tensorflow-text]
  report: https://github.com/tensorflow/text/issues/961
jaxlib-newer-than-jax:
  recipe: jax
  steps: [install: jaxlib==0.4.38]
  statement: import jax
  blame: [jaxlib]
  report: https://github.com/google-deepmind/alphafold/issues/1064

# The same, under names that the catalog lacks
renamed-torchaudio:
  recipe: torch-2.7
  steps: [install: --no-deps torchaudio==2.6.0, rename: {torchaudio: acme-sound}]
  statement: import torchaudio
  blame: [acme-sound]
  report: https://github.com/pytorch/audio/issues/3335
renamed-torchvision:
  recipe: torch-1.13
  steps: [install: --no-deps torchvision==0.15.2, rename: {torchvision: acme-sight}]
  statement: import torch, torchvision; torchvision.ops.nms(torch.ones(1, 4), torch.ones(1), 0.5)
  blame: [acme-sight]
  report: https://github.com/zylo117/Yet-Another-EfficientDet-Pytorch/issues/696
renamed-tensorflow-text:
  recipe: tensorflow-2.10
  steps: [install: --no-deps tensorflow-text==2.11.0, rename: {tensorflow-text: acme-words}]
  statement: import tensorflow_text
  blame: [acme-words]
  report: https://github.com/tensorflow/text/issues/385

# A CUDA wheel that is gone, of another major, or overwritten
cudnn-uninstalled:
  recipe: torch-2.7
  steps: [uninstall: nvidia-cudnn-cu12]
  statement: import torch
  blame: [torch, nvidia-cudnn-cu12]
  report: https://github.com/pytorch/pytorch/issues/104259
cudnn-of-another-major:
  recipe: torch-1.13
  steps: [uninstall: nvidia-cudnn-cu11, install: --no-deps nvidia-cudnn-cu12==9.5.1.17]
  statement: import torch
  blame: [torch, nvidia-cudnn-cu11]
  report: https://github.com/h2oai/h2ogpt/issues/1539
nccl-cu11-over-cu12:
  recipe: torch-2.7
  steps: [install: nvidia-nccl-cu11==2.14.3]
  statement: import torch
  blame: [nvidia-nccl-cu11]
  report: https://github.com/rwth-i6/returnn/issues/1802
nccl-cu12-over-cu13:
  recipe: torch-2.14
  steps: [install: nvidia-nccl-cu12==2.26.2]
  statement: import torch
  blame: [nvidia-nccl-cu12]
  report: https://github.com/pytorch/pytorch/issues/186591
nvshmem-twin-uninstalled:
  recipe: torch-2.14
  steps: [install: --no-deps nvidia-nvshmem-cu12==3.4.5, uninstall: nvidia-nvshmem-cu12]
  statement: import torch
  blame: [nvidia-nvshmem-cu13]
  report: https://github.com/sgl-project/sglang/pull/31035

# The wrong copy, through LD_LIBRARY_PATH
nvjitlink-on-path-under-jax:
  recipe: jax-cuda
  steps: [library_path: nvidia-nvjitlink-cu12==12.1.105]
  statement: >-  # the plugin's own check at start-up, without which JAX falls back to the CPU
    from jax_plugins import xla_cuda12; xla_cuda12._load_nvidia_libraries();
    from jax_cuda12_plugin import _versions; _versions.cusparse_get_version()
  machine: --gpu H100 --driver 580.95.05
  blame: [jax, jaxlib, jax-cuda12-plugin, jax-cuda12-pjrt, nvidia-cusparse-cu12, nvidia-nvjitlink-cu12]
  report: https://github.com/jax-ml/jax/issues/30050

# Controls: these releases of torch load their own copies first, so the reports' mistakes leave the import working
harmless-nvjitlink-on-path:
  recipe: torch-2.7
  steps: [library_path: nvidia-nvjitlink-cu12==12.1.105]
  statement: import torch
  blame: [torch, nvidia-cusparse-cu12, nvidia-nvjitlink-cu12]
  harmless: true
  report: https://github.com/pytorch/pytorch/issues/134929
harmless-cublas-on-path:
  recipe: torch-2.7
  steps: [library_path: nvidia-cublas-cu12==12.1.3.1]
  statement: import torch
  blame: [torch, nvidia-cublas-cu12]
  harmless: true
  report: https://github.com/pytorch/pytorch/pull/174320
harmless-nccl-on-path:
  recipe: torch-2.14
  steps: [library_path: nvidia-nccl-cu12==2.26.2]
  statement: import torch
  blame: [torch, nvidia-nccl-cu13]
  harmless: true
  report: https://github.com/pytorch/pytorch/issues/119932

# conda
conda-old-libstdcxx:
  recipe: conda-torch
  steps: [conda: remove --force libstdcxx, conda: install --no-deps libstdcxx-ng=9.5.0]
  statement: import torch
  blame: [torch, pytorch, libtorch, libstdcxx, libstdcxx-ng]
  report: https://github.com/ContinuumIO/anaconda-issues/issues/483
conda-mkl-of-another-year:
  recipe: conda-torch
  steps: [conda: install --no-deps mkl=2020.0]
  statement: import torch
  blame: [torch, pytorch, libtorch, mkl]
  report: https://github.com/pytorch/pytorch/issues/4025

# Two distributions that own the same files
onnxruntime-over-gpu:
  recipe: onnxruntime-gpu
  steps: [install: onnxruntime==1.22.0]
  statement: import onnxruntime; assert "CUDAExecutionProvider" in onnxruntime.get_available_providers()
  machine: --gpu T4 --driver 570.133.20 --cuda 12.6 --cudnn 9.5
  blame: [onnxruntime-gpu]
  report: https://github.com/microsoft/onnxruntime/issues/26996
onnxruntime-twin-uninstalled:
  recipe: onnxruntime-gpu
  steps: [install: onnxruntime==1.22.0, uninstall: onnxruntime]
  statement: from onnxruntime import InferenceSession
  blame: [onnxruntime-gpu]
  report: https://github.com/microsoft/onnxruntime/issues/3326

# NumPy and protobuf
numpy-2-under-onnxruntime:
  recipe: numpy-1
  steps: [install: numpy==2.2.6]
  statement: import onnxruntime
  blame: [onnxruntime]
  report: https://github.com/hacksider/Deep-Live-Cam/issues/1055
numpy-2-under-opencv:
  recipe: numpy-1
  steps: [install: numpy==2.2.6 onnxruntime==1.22.0]
  statement: import cv2
  blame: [opencv-python-headless]
  report: https://github.com/Tencent-Hunyuan/HunyuanVideo-Avatar/issues/74
numpy-2-under-pandas:
  recipe: pandas
  steps: [install: numpy==2.2.6]
  statement: import pandas
  blame: [pandas]
  report: https://github.com/earthobservations/phenodata/issues/48
protobuf-4-under-tensorflow:
  recipe: tensorflow-2.10
  steps: [install: protobuf==4.25.3]
  statement: import tensorflow
  blame: [protobuf]
  report: https://github.com/rwth-i6/returnn/issues/1806

# A library that is missing or damaged
mpi-library-missing:
  recipe: mpi
  steps: [uninstall: mpich]  # the wheel stands in for the system's MPI, which mpi4py does not declare either
  statement: import mpi4py; mpi4py.rc.initialize = False; from mpi4py import MPI
  blame: [mpi4py]
  report: https://github.com/NVIDIA/TensorRT-LLM/issues/167
libtorch-truncated:
  recipe: torch-2.7
  steps: [truncate: {file: torch/lib/libtorch_cpu.so, bytes: 50000000}]
  statement: import torch
  blame: [torch]
  report: https://github.com/pytorch/pytorch/issues/1264
extension-empty:
  recipe: numpy-1
  steps: [truncate: {file: onnxruntime/capi/onnxruntime_pybind11_state*.so, bytes: 0}]
  statement: import onnxruntime
  blame: [onnxruntime]
  report: https://github.com/open-mmlab/mmdetection/issues/2674
