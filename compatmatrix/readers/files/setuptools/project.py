"""A project's requirements, extras and Python, from the keywords of setup() and the options of setup.cfg."""

import re
from collections.abc import Iterator
from pathlib import Path

from compatmatrix.model import Reason, Wanted
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.catalog_queries import file_facts
from compatmatrix.readers.files.folders import declaring_files, present
from compatmatrix.readers.files.pyproject.extras import BASE, Feature, feature, listed_alternatives
from compatmatrix.readers.files.requirements import RequirementSet, required_python
from compatmatrix.readers.files.setuptools.config import setup_options
from compatmatrix.readers.files.setuptools.values import UNKNOWN_KEYS, Computed, Text, Value, setup_arguments
from compatmatrix.readers.files.state import ReadState

_KEYWORDS = ("install_requires", "extras_require", "python_requires")


def read_setup(state: ReadState, path: Path, *, is_script: bool) -> list[Detected]:
    """One alternative for each selection of extras. What setup() is not given comes from the setup.cfg beside it."""
    stated: dict[str, tuple[Path, Value]] = {}
    for config in present(path.parent, ["setup.cfg"]) if is_script else [path]:
        stated |= {key: (config, value) for key, value in setup_options(config, state.text(config)).items()}
    if is_script:
        arguments = state.once("setup.py", path, lambda: setup_arguments(path, state.text(path)))
        if UNKNOWN_KEYS in arguments:
            stated.setdefault("install_requires", (path, arguments[UNKNOWN_KEYS]))
        stated |= {key: (path, arguments[key]) for key in _KEYWORDS if key in arguments}
    listed = {BASE: _packages(state, "install_requires", *stated.get("install_requires", (path, [])))}
    if "extras_require" in stated:
        for member, packages in _extras(state, *stated["extras_require"]):
            listed.setdefault(member, []).extend(packages)
    if "install_requires" not in stated and (others := [file for file in declaring_files(path.parent) if file != path]):
        state.note(
            "not-read", str(path), f"it has no install_requires, which {others[0]} may give.", "Give -r that file."
        )
    file, python = stated.get("python_requires", (path, []))
    required = required_python(python.text, f"{file}:{python.line}") if isinstance(python, Text) else Detected()
    return [required | way for way in listed_alternatives(state, path, listed)]


def _extras(state: ReadState, path: Path, table: Value) -> Iterator[tuple[Feature, list[Wanted]]]:
    """A key may end in a marker, as in gpu:python_version<"3.9". A marker alone adds to the project's own."""
    for key, value in (table if isinstance(table, dict) else {UNKNOWN_KEYS: table}).items():
        name, _, marker = key.partition(":")
        if not marker or state.marker_holds(marker, str(path)):
            title = "extras_require" if key == UNKNOWN_KEYS else f"the extra {name}"
            yield feature("extra", name) if name else BASE, _packages(state, title, path, value)


def _packages(state: ReadState, title: str, path: Path, value: Value) -> list[Wanted]:
    """The requirements of one list. Where a part is computed, the requirements file that it names is read for it."""
    listed = RequirementSet(state)
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, Text) and item.text.startswith("file:") and path.suffix == ".cfg":
            for name in item.text.removeprefix("file:").split(","):
                listed.add_file(path.parent / name.strip(), cause=f"{path}:{item.line}")
        elif isinstance(item, Text):
            listed.add_lines(((item.line, line) for line in item.text.split("\n")), path)
        else:
            _add_computed(listed, title, path, item if isinstance(item, Computed) else Computed(1))
    return listed.wanted


def _add_computed(listed: RequirementSet, title: str, path: Path, computed: Computed) -> None:
    state, origin = listed.state, f"{path}:{computed.line}"
    state.count_entry(origin)
    if file := _file_named(path.parent, computed.strings):
        listed.add_file(file, cause=origin)
        state.note("computed", origin, f"{title} is computed from {file}, which was read in its place.")
        return
    state.passed_over["lists that are computed"] = None
    text = f"{origin}: what this line adds to {title} is computed when setup.py runs, so it was not judged."
    headline = "not all of its requirements were read" if title == "install_requires" else ""
    state.notes.append(
        Reason("not-read", text, remedy="Give those packages in a requirements file.", headline=headline)
    )


def _file_named(folder: Path, strings: tuple[str, ...]) -> Path | None:
    """The first requirements file that one of `strings` names, alone or within a folder that another names."""
    pattern = file_facts("folders")["requirements"]
    names = [f"{parent}/{name}" for name in strings if name.endswith((".txt", ".in")) for parent in (".", *strings)]
    relative = (name for name in names if re.fullmatch(r"[\w.-][\w./-]*", name) and re.search(pattern, name))
    return next(iter(present(folder, relative)), None)
