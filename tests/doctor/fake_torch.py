"""As much of torch as doctor --run uses. A test copies this in as torch/__init__.py, and adds its own lines below."""

import os
import signal
import subprocess
import sys
import time
from types import SimpleNamespace as Names

__version__ = "2.7.1"
GPUS = []
SCALE = 1  # of each value on a GPU
USED = (os, signal, subprocess, sys, time)  # by the added lines


def before(operation, device):
    """A test replaces this to fail in one operation."""


class Tensor:
    def __init__(self, values, device):
        self.values, self.place = values, device
        self.device = Names(type=device.split(":")[0])

    def __add__(self, other):
        return self

    __sub__ = __add__

    def cpu(self):
        return self

    def tolist(self):
        return self.values


tensor = Tensor


def matmul(left, right):
    before("matmul", left.place)
    result = [[0.0] * len(right.values[0]) for _ in left.values]
    for row, factors in enumerate(left.values):
        for factor, others in zip(factors, right.values):  # noqa: B905 (Python 3.6 runs this too)
            for column, other in enumerate(others):
                result[row][column] += factor * other * (1 if left.place == "cpu" else SCALE)
    return Tensor(result, left.place)


def conv2d(images, filters):
    before("conv2d", images.place)
    (image,) = images.values
    places = range(len(image[0]) - 2)

    def at(kernel, top, left):
        taps = [(plane, y, x) for plane in range(len(image)) for y in range(3) for x in range(3)]
        return sum(image[plane][top + y][left + x] * kernel[plane][y][x] for plane, y, x in taps)

    return Tensor([[[[at(kernel, y, x) for x in places] for y in places] for kernel in filters.values]], images.place)


nn = Names(functional=Names(conv2d=conv2d))
version = Names(cuda="12.6", hip=None)
backends = Names()
cuda = Names(
    is_available=lambda: bool(GPUS),
    init=lambda: None,
    device_count=lambda: len(GPUS),
    get_device_name=lambda index: GPUS[index],
    get_device_properties=lambda index: Names(is_integrated=GPUS[index].endswith("Graphics")),
)
