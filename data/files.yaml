# What `-r` needs to know of indexes, projects' folders, pixi, conda and Docker images. Patterns are Python regular expressions.

indexes:
  evidence: documented
  source: astral-sh/uv@26a9dd4b2125:docs/guides/integration/pytorch.md
  # PyTorch's folder for one tag, or a mirror's or a nightly's copy of it. It holds these packages.
  one_tag: (?i)torch.*/(?P<tag>cu[\d.]+|rocm[\d.]+|cpu|xpu)(?:/(?:torch\w*(?:\.html)?|index\.html))?$
  packages: [torch, torchvision, torchaudio, xformers]
  # Places with builds of several tags, or with builds that the catalog may lack. They leave the build open.
  many_tags: (?i)torch.*/(?:whl|torch|torch_\w+\.html)$|radeon\.com|amd\.com|jetson
  # Those of them that hold every tag of a release.
  every_tag: (?i)torch.*/(?:whl|torch|torch_\w+\.html)$
  torch_backend: https://download.pytorch.org/whl/{}

# Words in the name of an extra or a group that say whose GPU it is for.
extras: {nvidia: cu|gpu|nvidia, amd: rocm|amd|hip|gpu}

# What `-r FOLDER` looks for. `check` begins with the most exact files, and `solve` with those that leave the most open.
folders:
  check: [uv.lock, poetry.lock, Pipfile.lock, pylock.toml, requirements.txt, environment.yml, environment.yaml, pixi.toml,
          Pipfile, pyproject.toml, setup.py, setup.cfg, requirements.in, requirements/requirements.txt,
          requirements/base.txt, requirements/common.txt, requirements/runtime.txt, requirements/main.txt]
  solve: [pyproject.toml, pixi.toml, Pipfile, requirements.in, requirements.txt, environment.yml, environment.yaml,
          setup.py, setup.cfg, requirements/requirements.txt, requirements/base.txt, requirements/common.txt,
          requirements/runtime.txt, requirements/main.txt, uv.lock, poetry.lock, Pipfile.lock, pylock.toml]
  # Where none of those lists a package.
  others: ['*requirements*.txt', 'requirements/*.txt', 'env*.yml', 'env*.yaml', 'conda*.yml', 'conda*.yaml']
  # Where there is none of those at all: the first of these rows that finds a file.
  last_resorts: [['Dockerfile*', 'Containerfile*'], ['*.ipynb']]
  # The names of files that serve the project's developers, and not those who run it.
  not_to_run: (?i)(?:^|[._-])(?:dev|docs?|tests?|lint|ci|build)(?:[._-].*)?\.(?:txt|ya?ml)$
  # In the path of a file that a setup.py reads, a sign that it lists requirements.
  requirements: (?i)req|dep

# The locks that a tool keeps beside a project's file.
locks:
  pyproject.toml: [uv.lock, poetry.lock, pylock.toml]
  Pipfile: [Pipfile.lock]

# The wheels that a framework's build brings for itself, each at a version of that build's choosing.
of_a_build:
  evidence: inferred
  source: pkg:pypi/torch@2.8.0; pkg:pypi/torch@2.11.0
  pattern: nvidia-(?:cu(?:blas|da-.*|dnn|fft|file|rand|solver|sparse|sparselt)|nccl|nvjitlink|nvshmem|nvtx)(?:-cu\d+)?|cuda-(?:bindings|toolkit)|(?:pytorch-)?triton(?:-rocm|-xpu)?

pixi:
  evidence: documented
  source: >-
    prefix-dev/pixi@2b25fc76dd3b:docs/reference/pixi_manifest.md;
    prefix-dev/pixi@2b25fc76dd3b:docs/python/pytorch.md
  # The marker that each platform, or kind of platform, stands for.
  platforms:
    unix: os_name == 'posix'
    linux: sys_platform == 'linux'
    osx: sys_platform == 'darwin'
    win: sys_platform == 'win32'
    linux-64: sys_platform == 'linux' and platform_machine == 'x86_64'
    linux-aarch64: sys_platform == 'linux' and platform_machine == 'aarch64'
    osx-64: sys_platform == 'darwin' and platform_machine == 'x86_64'
    osx-arm64: sys_platform == 'darwin' and platform_machine == 'arm64'
    win-64: sys_platform == 'win32' and platform_machine == 'AMD64'
    win-arm64: sys_platform == 'win32' and platform_machine == 'ARM64'
  # This channel's builds for this vendor's GPUs need the virtual package __cuda, which pixi takes from the manifest.
  channel: conda-forge
  vendor: nvidia

conda:
  evidence: documented
  source: >-
    pytorch/builder@96ca1b864d9a:conda/build_pytorch.sh;
    conda-forge/pytorch-cpu-feedstock@74dd3d46ff0c:recipe/meta.yaml;
    conda-forge/tensorflow-feedstock@2cc3b129b716:recipe/meta.yaml;
    conda-forge/jaxlib-feedstock@9123295e0473:recipe/recipe.yaml;
    https://github.com/ContinuumIO/anaconda-issues/issues/12246
  # The distribution behind a conda name. Of several, the first that has the version.
  names:
    pytorch: [torch]
    pytorch-gpu: [torch]
    pytorch-cpu: [torch]
    torchvision-cpu: [torchvision]
    tensorflow-gpu: [tensorflow-gpu, tensorflow]
    tensorflow-cpu: [tensorflow-cpu, tensorflow]
    matplotlib-base: [matplotlib]
  # Names that mean the package with this build string.
  flavours: {pytorch-cpu: cpu}
  # The name that a package with a GPU build string stands for.
  gpu_names: {tensorflow: tensorflow-gpu, onnxruntime: onnxruntime-gpu}
  gpu_build: (?:^|_)(?:gpu|cuda)
  # The name that a package with a CPU build string stands for, on x86-64 but for macOS.
  cpu_names: {tensorflow: tensorflow-cpu}
  # Packages whose CPU build leaves these as PyPI has them with no extra.
  cpu_plain: {jaxlib: [jax, jaxlib]}
  cpu_build: (?:^|[_*])cpu|^(?:mkl|eigen)
  toolkit_build: cuda(?P<major>\d+?)\.?(?P<minor>\d)(?![\d.])
  # Packages that choose torch's build, the most telling first.
  selectors: [cpuonly, pytorch-cuda, cudatoolkit, cuda-version]
  cpu_selector: cpuonly
  selected: [torch]
  # Packages that put a toolkit where pip's wheels can load it.
  toolkits: {cudatoolkit: cuda, cuda-toolkit: cuda, cuda: cuda, cuda-version: cuda, cudnn: cudnn}
  # The lists from here on are inferred from those recipes, and from how conda's packages are named.
  # Frameworks that are built against conda's own CUDA packages, rather than bundling one.
  own_toolkit: [tensorflow, jax, jaxlib, onnxruntime, cupy]
  # Libraries whose major version binds any build of a framework.
  abi: [numpy]
  # Besides libraries, what conda's builds of a framework pin in their own way.
  repinned: [keras]
  # Not Python packages, so pip cannot be asked for them.
  not_python: >-
    _.*|lib(?!rosa|cst|clang|tmux|tpu).*|pip|python_abi|(?:pytorch|tensorflow)-(?:mutex|base)|cuda-.*|cudatoolkit-dev|nccl|mkl.*|blas|
    .*openmp|ca-certificates|openssl|ncurses|readline|sqlite|tk|xz|zlib|bzip2|ld_impl.*|git|ffmpeg|g(?:cc|xx)(?:_.*)?|
    vc|vs20\d\d_runtime|vc14_runtime|ucrt
  # Parts of conda's own Python, frameworks and CUDA, whose place a solved stack takes.
  superseded: >-
    _.*|python_abi|(?:pytorch|tensorflow)-(?:mutex|base)|libtorch|libtensorflow.*|torchtriton|cuda-.*|cudatoolkit-dev|nccl|
    lib(?:cu(?:blas|dnn|fft|file|rand|solver|sparse)|npp|nv).*

# Words in a RUN or a COPY, or in a package's name, after which an image may have a toolkit.
toolkit_signs:
  cuda: cuda-?(?:toolkit|libraries|runtime|\d)|cublas|cuda_\S+\.run|/usr/local/cuda|(?:^|\s)cuda(?:[\s=]|$)
  cudnn: (?i)cudnn
  rocm: amdgpu-install|/opt/rocm|(?:^|\s)(?:amd)?rocm

# Debian and RPM packages that install a toolkit. The groups are the parts of its version.
system_packages:
  evidence: reported
  source: pranavmishra90/nvidia-container-images-cuda@60a1c892e6b9:dist/11.8.0/ubuntu2204/runtime
  patterns:
    cuda: cuda-(?:[a-z-]+-)?(\d+)-(\d)(?:=.*)?
    cudnn: (?:lib)?cudnn(\d+)[\w-]*(?:=\d+\.(\d+).*)?

# Each pattern is searched for in name:tag. Its named groups are flags or distributions; `os` and `release` make the OS.
# `bare` says that an image holds no framework but those that its tag names.
# `lacks` has the toolkits that it is known to be without, each where a pattern is found.
images:
  - name: nvidia/cuda
    bare: true
    lacks: {cuda: -base, cudnn: '^(?!.*cudnn)', rocm: ''}
    patterns: [':(?P<cuda>\d+\.\d+(?:\.\d+)?)', 'cudnn(?P<cudnn>\d+)']
    evidence: reported
    source: replicate/cog@6110c912377d:pkg/config/cuda_compatibility.json
  - name: pytorch/pytorch
    bare: true
    holds: [torch]
    patterns: [':(?P<torch>\d+\.\d+(?:\.\d+)?)', 'cuda(?P<cuda>\d+\.\d+)']
    evidence: documented
    source: pytorch/pytorch@02674c16eaf3:.github/workflows/docker-release.yml
  - name: tensorflow/tensorflow(?=:.*gpu)
    bare: true
    holds: [tensorflow_gpu]
    patterns: [':(?P<tensorflow_gpu>\d+\.\d+\.\d+)']
    evidence: documented
    source: tensorflow/docs@7c3650212740:site/en/install/docker.md
  - name: tensorflow/tensorflow
    bare: true
    lacks: {cuda: '', cudnn: '', rocm: ''}
    holds: [tensorflow]
    patterns: [':(?P<tensorflow>\d+\.\d+\.\d+)']
    evidence: documented
    source: tensorflow/docs@7c3650212740:site/en/install/docker.md
  - name: rocm/dev-[\w.-]+
    bare: true
    patterns: [':(?P<rocm>\d+\.\d+(?:\.\d+)?)']
    evidence: documented
    source: ROCm/ROCm-docker@c0dbf1d23029:build_all.sh
  - name: rocm/[\w.-]+
    patterns:
      - '[:_-]rocm(?P<rocm>\d+\.\d+(?:\.\d+)?)'
      - 'py(?P<python>3\.\d+)'
      - 'pytorch_(?:release_)?(?P<torch>\d+\.\d+\.\d+)'
      - '[_-]tf(?P<tensorflow_rocm>\d+\.\d+(?:\.\d+)?)'
    evidence: documented
    source: ROCm/rocm-install-on-linux@f297bde3afa9:docs
  - name: python
    bare: true
    lacks: {cuda: '', cudnn: '', rocm: ''}
    patterns: [':(?P<python>\d\.\d+(?:\.\d+)?)']
    evidence: documented
    source: docker-library/official-images@37079fb336f5:library/python
  - name: astral(?:-sh)?/uv
    bare: true
    lacks: {cuda: '', cudnn: '', rocm: ''}
    patterns: ['python(?P<python>3\.\d+)']
    evidence: documented
    source: astral-sh/uv@26a9dd4b2125:docs/guides/integration/docker.md
  - name: ubuntu|debian|centos|rockylinux|almalinux|fedora|amazonlinux
    bare: true
    lacks: {cuda: '', cudnn: '', rocm: ''}
    evidence: documented
    source: docker-library/official-images@37079fb336f5:library

# An operating system in any image's name or tag.
systems:
  evidence: documented
  source: docker-library/official-images@37079fb336f5:library; docker-library/official-images@79fb5e3184fb:library
  pattern: (?P<os>ubuntu|debian|centos|rockylinux|almalinux|fedora|amazonlinux|ubi)[:-]?(?P<release>\d+(?:\.\d\d)?)
  musl: (?:^|[/:-])alpine(?:[\d:-]|$)
  spellings: {rockylinux: rocky, ubi: rhel}
  codenames:
    xenial: ubuntu16.04
    bionic: ubuntu18.04
    focal: ubuntu20.04
    jammy: ubuntu22.04
    noble: ubuntu24.04
    resolute: ubuntu26.04
    stretch: debian9
    buster: debian10
    bullseye: debian11
    bookworm: debian12
    trixie: debian13
