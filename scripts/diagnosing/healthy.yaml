# Environments that work. `statement` must pass on the CPU, and `machine` is one that their builds are made for.
vllm:
  recipe: {tool: uv, python: "3.12", packages: [vllm==0.36.0]}
  statement: import torch, torchvision, vllm
  machine: --gpu H100 --driver 580.95.05
torch-2.7:
  recipe:
    tool: uv
    python: "3.11"
    packages: [torch==2.7.1, torchvision==0.22.1, torchaudio==2.7.1, xformers==0.0.31, bitsandbytes==0.46.1,
      transformers==4.53.3, accelerate, opencv-python-headless, numba, scikit-learn, pandas, pyarrow, sentencepiece]
  statement: import torch, torchvision, torchaudio, xformers.ops, bitsandbytes, transformers, cv2, numba, sklearn
  machine: --gpu A100 --driver 570.133.20
torch-1.13:
  recipe:
    tool: uv
    python: "3.9"
    packages: [torch==1.13.1, torchvision==0.14.1, torchaudio==0.13.1, torchtext==0.14.1, numpy<2, scipy,
      pytorch-lightning==1.9.5]
  statement: import torch, torchvision, torchaudio, torchtext; torch.ones(1).numpy()
  machine: --gpu V100 --driver 525.147.05
speech:
  recipe:
    tool: uv
    python: "3.11"
    packages: [torch==2.7.1, torchaudio==2.7.1, torchcodec==0.5, pyannote.audio==3.3.2, faster-whisper, librosa,
      huggingface-hub<1, matplotlib]
  statement: import torchcodec.decoders, pyannote.audio, faster_whisper, librosa, soundfile  # with the system's FFmpeg
  machine: --gpu "RTX 4090" --driver 570.133.20
tensorflow:
  recipe: {tool: uv, python: "3.12", packages: ["tensorflow[and-cuda]==2.22.1", numpy==2.3.5]}
  statement: import tensorflow
  machine: --gpu A100 --driver 580.95.05
tensorflow-2.10:
  recipe:
    tool: pip
    python: "3.9"
    packages: [tensorflow==2.10.1, tensorflow-addons==0.19.0, tensorflow-text==2.10.0, numpy<2, typeguard<3]
  statement: import tensorflow, tensorflow_addons, tensorflow_text
  machine: --gpu T4 --driver 525.147.05 --cuda 11.2 --cudnn 8.1
jax:
  recipe: {tool: uv, python: "3.12", packages: ["jax[cuda12]==0.12.1", flax, optax]}
  statement: import jax.numpy; jax.numpy.ones(2).sum()
  machine: --gpu H100 --driver 580.95.05
onnxruntime:
  recipe:
    tool: uv
    python: "3.12"
    packages: ["onnxruntime-gpu[cuda,cudnn]==1.32.0", faster-whisper==1.2.1]
    without: [onnxruntime]  # faster-whisper asks for it, and it would overwrite onnxruntime-gpu
  statement: import onnxruntime, faster_whisper
  machine: --gpu "RTX 4090" --driver 580.95.05 --cuda 12.8  # ctranslate2 takes cuBLAS 12 from the system
cupy:
  recipe:
    tool: pip
    python: "3.10"
    packages: [cupy-cuda12x==13.6.0, numba, nvidia-cuda-runtime-cu12==12.6.*, nvidia-cuda-nvrtc-cu12==12.6.*]
  statement: import cupy, numba
  machine: --gpu A100 --driver 570.133.20 --cuda 12.6
conda-cpu:
  recipe: {tool: conda, python: "3.12", packages: [pytorch=2.13.0=cpu_mkl*, torchvision, scipy, pip]}
  statement: import torch, torchvision, scipy.linalg
  machine: --gpu cpu
