"""The steps by which an environment is broken. Files may be hard links into a cache, so none is written in place."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from diagnosing.environment import Environment


def apply(steps: Sequence[Mapping[str, Any]], environment: Environment) -> None:
    for step in steps:
        ((name, argument),) = step.items()
        _STEPS[name](environment, argument)


def install(environment: Environment, arguments: str) -> None:
    environment.install(*arguments.split())


def uninstall(environment: Environment, names: str) -> None:
    environment.uninstall(*names.split())


def conda(environment: Environment, line: str) -> None:
    verb, *arguments = line.split()
    environment.shop.conda(verb, environment.path, *arguments)


def library_path(environment: Environment, requirement: str) -> None:
    """Puts the libraries of one of NVIDIA's wheels on LD_LIBRARY_PATH, where a system's toolkit would have them."""
    shop = environment.shop
    target = shop.folder / "toolkits" / environment.path.name
    shop.step("uv", shop.uv, "pip", "install", "--no-deps", "--target", target, requirement)
    environment.variables["LD_LIBRARY_PATH"] = str(next(target.glob("nvidia/*/lib")))


def truncate(environment: Environment, cut: Mapping[str, Any]) -> None:
    (file,) = environment.site_packages.glob(cut["file"])
    with file.open("rb") as whole:
        start = whole.read(cut["bytes"])
    _replace(file, start)


def rename(environment: Environment, names: Mapping[str, str]) -> None:
    """Gives a distribution a name that no catalog or index has, as a private fork would. Its modules keep theirs."""
    for old, new in names.items():
        (folder,) = environment.site_packages.glob(f"{old.replace('-', '_')}-*.dist-info")
        renamed = folder.rename(folder.with_name(f"{new.replace('-', '_')}-{folder.name.partition('-')[2]}"))
        metadata, record = renamed / "METADATA", renamed / "RECORD"
        _replace(metadata, re.sub(rb"(?m)^Name: .*", f"Name: {new}".encode(), metadata.read_bytes(), count=1))
        _replace(record, record.read_bytes().replace(folder.name.encode(), renamed.name.encode()))


def _replace(file: Path, content: bytes) -> None:
    file.unlink()
    file.write_bytes(content)


_STEPS = {step.__name__: step for step in (install, uninstall, conda, library_path, truncate, rename)}
