"""The job in TensorFlow, 1.14 or later."""

import os
from typing import Any


def prepare() -> None:
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "0"  # why a GPU is passed over is only logged


def built_for(tf: Any) -> str:
    is_for_rocm = hasattr(tf.test, "is_built_with_rocm") and tf.test.is_built_with_rocm()
    return "amd" if is_for_rocm else "nvidia" if tf.test.is_built_with_cuda() else ""


def gpus(tf: Any) -> "dict[str, str]":
    if tf.__version__.startswith("1."):
        tf.compat.v1.enable_eager_execution()
    tf.config.set_soft_device_placement(False)
    config = tf.config.experimental
    devices: dict[str, str] = {}
    for index, gpu in enumerate(config.list_physical_devices("GPU")):
        details = config.get_device_details(gpu) if hasattr(config, "get_device_details") else {}
        devices.setdefault(details.get("device_name") or f"GPU {index}", f"/GPU:{index}")
    return devices


def product(tf: Any, device: "str | None", left: Any, right: Any) -> Any:
    with tf.device(device or "/CPU:0"):
        return as_lists(tf.matmul(tf.constant(left), tf.constant(right)), device)


def convolution(tf: Any, device: "str | None", images: Any, filters: Any) -> Any:
    with tf.device(device or "/CPU:0"):  # its code for the CPU takes channels only last
        images, filters = tf.transpose(tf.constant(images), [0, 2, 3, 1]), tf.transpose(filters, [2, 3, 1, 0])
        return as_lists(tf.transpose(tf.nn.conv2d(images, filters, [1, 1, 1, 1], "VALID"), [0, 3, 1, 2]), device)


def as_lists(result: Any, device: "str | None") -> Any:
    if device and "GPU" not in result.device:
        raise RuntimeError("The operation fell back to the CPU.")
    return (result + result - result).numpy().tolist()  # the operation is a library's, and these are its own kernels
