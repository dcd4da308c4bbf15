"""What the locks share: an entry as a requirement, whether it has a wheel, and which entries the project asks for."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from packaging.tags import compatible_tags, cpython_tags
from packaging.version import InvalidVersion, Version

from compatmatrix.model import PYPI, Wanted
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.catalog_queries import common_python, frameworks
from compatmatrix.readers.files.indexes import DEFAULT_INDEXES, SearchScope
from compatmatrix.readers.files.requirements import platform_of
from compatmatrix.readers.files.state import MISSING_WHEEL, NOT_INSTALLABLE, ReadState, bad_line
from compatmatrix.readers.files.toml import Toml

_Node = TypeVar("_Node")


def begin_lock(file: Toml, python: Detected, origins: Iterable[str]) -> bool:
    """Counts a lock's entries, and says whether to read them: an open Python is only one that the lock is for."""
    state = file.state
    state.locks.add(file.path)
    state.python_matters = True
    for origin in origins:
        state.count_entry(origin)
    return bool(state.target.python) or common_python(state.catalog, python.python, state.python) is not None


def from_index(state: ReadState, wanted: Wanted, version: str, index: str) -> Wanted:
    """`wanted` at its locked version. An empty `index` is PyPI."""
    try:
        pinned = replace(wanted, specifier=f"=={Version(version)}", indexes=DEFAULT_INDEXES)
    except InvalidVersion:
        raise bad_line(wanted.origin, version, f"is not a version of {wanted.name}") from None
    return SearchScope(default=index or PYPI, uv=True).apply(state, pinned)


def from_folder(path: str, origin: str) -> Wanted:
    return Wanted(name="", origin=origin, line=path if path.startswith((".", "/")) else f"./{path}")


def wheel_tags(files: Collection[str]) -> frozenset[str]:
    """The tags of an entry's files, such as cp312-cp312-win_amd64. It has none if one is source, which suits all."""
    if not all(file.endswith(".whl") for file in files):
        return frozenset()
    return frozenset("-".join(file.removesuffix(".whl").split("-")[-3:]) for file in files)


def lacks_wheel(state: ReadState, tags: frozenset[str]) -> bool:
    """Whether there are only wheels, and none for the target."""
    system = state.system.replace("wsl", "linux") or "linux"
    return bool(tags) and not any(_suits(tag, state.python, system, state.arch or "x86_64") for tag in tags)


def finished(state: ReadState, python: Detected, way: Detected, without_wheel: Collection[str]) -> Detected:
    """`way` with the lock's Python, and a note if it needs an entry that has no wheel. Those are given by origin."""
    lacking = [wanted for wanted in way.packages if wanted.origin in without_wheel and not wanted.optional]
    notes = []
    if lacking:
        built = frameworks(state.catalog, lacking)
        first, more = (built or lacking)[0], f" or of {len(lacking) - 1} more" if lacking[1:] else ""
        problem = f"the lock has no wheel of {first}{more} for Python {state.python} on"
        notes.append(state.not_installable(first.origin, problem, NOT_INSTALLABLE if built else MISSING_WHEEL))
    return replace(python, packages=way.packages, notes=[*way.notes, *notes])


@lru_cache(maxsize=4096)
def _suits(tag: str, python: str, system: str, arch: str) -> bool:
    if tag.count("-") != 2:
        return True
    interpreters, abi, platform = tag.split("-")
    if not any((interpreter, abi) in _interfaces(python) for interpreter in interpreters.split(".")):
        return False
    if platform == "any" or ("universal" in platform and system == "macos"):
        return True
    return not platform.startswith("musl") and platform_of([platform]) == {"os": system, "arch": arch}


@lru_cache(maxsize=64)
def _interfaces(python: str) -> set[tuple[str, str]]:
    """The interpreters and ABIs of the wheels that a CPython takes."""
    version = tuple(map(int, re.findall(r"\d+", python)[:2]))
    name = "cp" + "".join(map(str, version))
    tags = [*cpython_tags(version, [name, f"{name}m", f"{name}mu"], ["any"]), *compatible_tags(version, name, ["any"])]
    return {(tag.interpreter, tag.abi) for tag in tags}


def roots(graph: Mapping[_Node, Collection[_Node]], known: Sequence[_Node]) -> list[_Node]:
    """The nodes from which, with the `known` ones, all of `graph` is reached. The project itself must ask for them.

    Of a circle that nothing leads to, it is the node with the most dependencies.
    """
    needed = {child for children in graph.values() for child in children}
    reached: set[_Node] = set()
    found = []
    for node in (*known, *sorted(graph, key=lambda node: (node in needed, -len(graph[node])))):
        if node not in reached and node not in known:
            found.append(node)
        waiting = [node]
        while waiting:
            if (parent := waiting.pop()) not in reached:
                reached.add(parent)
                waiting += graph.get(parent, ())
    return found
