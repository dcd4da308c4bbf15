"""The job in CuPy. Its ROCm builds answer to the name cuda too."""

import os
import traceback
from pathlib import Path
from typing import Any

NEEDS_GPU = True


def prepare() -> None:
    os.environ["CUPY_CACHE_DIR"] = str(Path.cwd() / "cupy")  # a kernel from the cache would hide a broken compiler


def built_for(cupy: Any) -> str:
    return "amd" if getattr(cupy.cuda.runtime, "is_hip", False) else "nvidia"


def gpus(cupy: Any) -> "dict[str, int]":
    runtime = cupy.cuda.runtime
    try:
        count = runtime.getDeviceCount()
    except Exception:  # as it does where there is no GPU
        traceback.print_exc()
        return {}
    devices: dict[str, int] = {}
    for index in range(count):
        name = runtime.getDeviceProperties(index)["name"].decode() if hasattr(runtime, "getDeviceProperties") else ""
        devices.setdefault(name or f"GPU {index}", index)
    return devices


def product(cupy: Any, device: int, left: Any, right: Any) -> Any:
    with cupy.cuda.Device(device):
        return cupy.matmul(cupy.array(left, "float32"), cupy.array(right, "float32")).get().tolist()


def convolution(cupy: Any, device: int, images: Any, filters: Any) -> Any:
    """CuPy has none for a network's layers. This sum of shifted images has it compile kernels of its own."""
    with cupy.cuda.Device(device):
        images, filters = cupy.array(images, "float32"), cupy.array(filters, "float32")
        size = filters.shape[2]
        side = images.shape[2] - size + 1
        total = sum(
            images[:, None, :, row : row + side, column : column + side] * filters[None, :, :, row, column, None, None]
            for row in range(size)
            for column in range(size)
        )
        return cupy.sum(total, axis=2).get().tolist()
