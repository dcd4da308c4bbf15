"""The job in ONNX Runtime. Each model is one node, written out by the field numbers of onnx.proto."""

import importlib
import traceback
from typing import Any

CPU = "CPUExecutionProvider"
VENDORS = {
    "CUDAExecutionProvider": "nvidia",
    "MIGraphXExecutionProvider": "amd",
    "ROCMExecutionProvider": "amd",
    "DmlExecutionProvider": "any",
}
IR_VERSION, OPSET, FLOAT = 6, 11, 1  # what every release since 1.0 reads


def gpu_providers(ort: Any) -> "list[str]":
    return [provider for provider in VENDORS if provider in ort.get_available_providers()]


def built_for(ort: Any) -> str:
    return next((VENDORS[provider] for provider in gpu_providers(ort)), "")


def gpus(ort: Any) -> "dict[str, str]":
    """A provider is listed whether or not it loads. One that does not is left out of a session, with a line of log."""
    if built_for(ort) == "nvidia" and hasattr(ort, "preload_dlls"):
        ort.preload_dlls()  # the documented way to the libraries that pip installed
    for provider in gpu_providers(ort):
        try:
            if provider in session(ort, provider, model("MatMul", [(1, 1), (1, 1)])).get_providers():
                return {f"the GPU of {provider}": provider}
        except Exception:
            traceback.print_exc()
    return {}


def product(ort: Any, provider: "str | None", *operands: Any) -> Any:
    return apply(ort, "MatMul", provider or CPU, operands)


def convolution(ort: Any, provider: "str | None", *operands: Any) -> Any:
    return apply(ort, "Conv", provider or CPU, operands)


def apply(ort: Any, operator: str, provider: str, operands: Any) -> Any:
    first, second = (importlib.import_module("numpy").array(operand, "float32") for operand in operands)
    opened = session(ort, provider, model(operator, [first.shape, second.shape]))
    result = opened.run(None, {"a": first, "b": second})[0]
    if provider not in opened.get_providers():
        raise RuntimeError("The operation fell back to the CPU.")
    return result.tolist()


def session(ort: Any, provider: str, content: bytes) -> Any:
    opened = ort.InferenceSession(content, providers=[provider])
    opened.disable_fallback()
    return opened


def model(operator: str, shapes: Any) -> bytes:
    node = field(1, b"a") + field(1, b"b") + field(2, b"result") + field(4, operator.encode())
    inputs = field(11, tensor(b"a", shapes[0])) + field(11, tensor(b"b", shapes[1]))
    graph = field(1, node) + field(2, b"job") + inputs + field(12, tensor(b"result", ()))
    return field(1, IR_VERSION) + field(7, graph) + field(8, field(1, b"") + field(2, OPSET))


def tensor(name: bytes, shape: Any) -> bytes:
    """A ValueInfoProto of floats. With no shape, that is left to be inferred."""
    dimensions = field(2, b"".join(field(1, field(1, size)) for size in shape)) if shape else b""
    return field(1, name) + field(2, field(1, field(1, FLOAT) + dimensions))


def field(number: int, value: "int | bytes") -> bytes:
    if isinstance(value, int):
        return varint(number * 8) + varint(value)
    return varint(number * 8 + 2) + varint(len(value)) + value


def varint(number: int) -> bytes:
    rest, low = divmod(number, 128)
    return bytes([low + 128]) + varint(rest) if rest else bytes([low])
