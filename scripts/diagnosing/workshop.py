"""The folder in which the work is done, and the tools and settings that it is done with."""

import os
import shutil
import threading
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path

from proving.interpreters import find_interpreters
from proving.trial import StepFailed
from uv import find_uv_bin

from diagnosing.running import Command, Run, require, run

SPARE_DISK = 6 * 2**30
_PIP = "pip==25.0.1"  # the last that can check an environment of Python 3.8
_DRIVER_STUB = "cuda-driver-dev_linux-64"
_NOT_INHERITED = ("VIRTUAL_ENV", "CONDA_PREFIX", "PYTHONPATH", "LD_LIBRARY_PATH", "PIP_FIND_LINKS", "PIP_CONSTRAINT")


class Workshop:
    """uv and micromamba use their usual caches, and link files from there if the folder is on the same disk."""

    def __init__(self, folder: Path):
        self.folder = folder
        self._one_conda = threading.Lock()  # two would unpack into the same cache
        self._tools = folder / "tools"
        (self._tools / "bin").mkdir(parents=True, exist_ok=True)
        self.uv = self._tools / "bin" / "uv"  # alone on the PATH, without the development environment's Python
        self.uv.unlink(missing_ok=True)
        self.uv.symlink_to(find_uv_bin())

    @cached_property
    def variables(self) -> dict[str, str]:
        """No installer builds a source distribution under these, even when a repair calls it."""
        return {name: value for name, value in os.environ.items() if name not in _NOT_INHERITED} | {
            "PATH": os.pathsep.join([str(self.uv.parent), *os.get_exec_path()]),
            "PIP_CACHE_DIR": str(self._tools / "pip-cache"),
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_ONLY_BINARY": ":all:",
            "UV_NO_BUILD": "1",
            "UV_NO_CONFIG": "1",
        }

    def run(self, command: Command, variables: Mapping[str, str] | None = None) -> Run:
        return run(command, {**self.variables, **(variables or {})}, self.folder)

    def step(self, name: str, *command: str | Path) -> None:
        require(name, self.run(command))

    def conda(self, verb: str, prefix: Path, *arguments: str) -> None:
        channel = () if verb == "remove" else ("--override-channels", "--channel", "conda-forge")
        with self._one_conda:
            self.step("micromamba", "micromamba", verb, "--yes", "--quiet", "--prefix", prefix, *channel, *arguments)

    def interpreter(self, version: str) -> Path:
        if version not in self._interpreters:
            raise StepFailed("venv", f"Found no Python {version}, only {', '.join(self._interpreters)}.")
        return self._interpreters[version]

    def require_room(self) -> None:
        if shutil.disk_usage(self.folder).free < SPARE_DISK:
            raise StepFailed("install", f"Less than {SPARE_DISK // 2**30} GB of the disk is free.")

    @cached_property
    def pip(self) -> Path:
        """A pip that any environment's Python can run, whether or not it has its own."""
        target = self._tools / "pip"
        if not (target / "pip").exists():
            self.step("uv", self.uv, "pip", "install", "--target", target, _PIP)
        return target / "pip" / "__pip-runner__.py"

    @cached_property
    def driver_stub(self) -> Path:
        """NVIDIA's stand-in for libcuda.so.1, with which a library that links the driver loads where there is none."""
        prefix = self._tools / "driver"
        if not prefix.exists():
            self.conda("create", prefix, "--no-deps", _DRIVER_STUB)
        return next(prefix.rglob("stubs/libcuda.so"))

    @cached_property
    def _interpreters(self) -> dict[str, Path]:
        return find_interpreters()
