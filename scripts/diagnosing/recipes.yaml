# What the breakages start from. Most use the wheels of healthy.yaml, so that uv downloads them once.
torch-2.7:
  tool: uv
  python: "3.11"
  packages: [torch==2.7.1, torchvision==0.22.1, torchaudio==2.7.1, torchcodec==0.5, xformers==0.0.31]
torch-2.14:
  tool: uv
  python: "3.12"
  packages: [torch==2.14.0, numpy==2.3.5]
vllm:
  tool: uv
  python: "3.12"
  packages: [vllm==0.36.0]
torch-1.13:
  tool: uv
  python: "3.9"
  packages: [torch==1.13.1, torchvision==0.14.1, torchtext==0.14.1, numpy<2]
tensorflow-2.10:
  tool: uv
  python: "3.9"
  packages: [tensorflow==2.10.1, tensorflow-text==2.10.0, numpy<2, setuptools<81]
jax:
  tool: uv
  python: "3.11"
  packages: [jax==0.4.26, jaxlib==0.4.26]
jax-cuda:
  tool: uv
  python: "3.12"
  packages: ["jax[cuda12]==0.12.1"]
onnxruntime-gpu:
  tool: pip
  python: "3.11"
  packages: [onnxruntime-gpu==1.22.0]
numpy-1:
  tool: uv
  python: "3.11"
  packages: [onnxruntime==1.17.3, opencv-python-headless==4.9.0.80, numpy==1.26.4]
pandas:
  tool: pip
  python: "3.11"
  packages: [onnxruntime==1.22.0, pandas==2.0.3, numpy==1.26.4]
mpi:
  tool: uv
  python: "3.11"
  packages: [torch==2.7.1, numpy, mpi4py==4.1.0, mpich]
conda-torch:
  tool: conda
  python: "3.12"
  packages: [pytorch=2.13.0=cpu_mkl*, torchvision, pip]
