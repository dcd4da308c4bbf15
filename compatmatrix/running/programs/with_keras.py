"""Keras is only imported, which loads its back end. That has a run of its own."""

import os
from importlib.util import find_spec


def prepare() -> None:
    """Programs often choose the back end themselves, so Keras 3 is not failed for lack of its default."""
    installed = [name for name in ("tensorflow", "jax", "torch") if find_spec(name)]
    if installed and "tensorflow" not in installed:
        os.environ.setdefault("KERAS_BACKEND", installed[0])
