"""The job in JAX. An operation runs on the device that its operands were put on."""

import importlib.util
import pkgutil
from typing import Any


def built_for(jax: Any) -> str:
    """By its plugins. A jaxlib from before those does not say."""
    spec = importlib.util.find_spec("jax_plugins")
    folders = list(spec.submodule_search_locations or ()) if spec else []
    plugins = " ".join(module.name for module in pkgutil.iter_modules(folders))
    return "amd" if "rocm" in plugins else "nvidia" if "cuda" in plugins else ""


def gpus(jax: Any) -> "dict[str, Any]":
    devices: dict[str, Any] = {}
    for device in jax.local_devices():
        if device.platform != "cpu":
            devices.setdefault(device.device_kind, device)
    return devices


def product(jax: Any, device: Any, *operands: Any) -> Any:
    return apply(jax, importlib.import_module("jax.numpy").matmul, device, operands)


def convolution(jax: Any, device: Any, *operands: Any) -> Any:
    return apply(jax, lambda images, filters: jax.lax.conv(images, filters, (1, 1), "VALID"), device, operands)


def apply(jax: Any, operation: Any, device: Any, operands: Any) -> Any:
    numpy = importlib.import_module("numpy")
    result = operation(*(jax.device_put(numpy.array(operand, "float32"), device) for operand in operands))
    return numpy.asarray(result).tolist()
