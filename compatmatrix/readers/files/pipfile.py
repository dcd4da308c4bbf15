"""Pipenv's Pipfile and Pipfile.lock, whose entries have one form."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Annotated, Any

from packaging.markers import default_environment
from pydantic import ConfigDict, Field

from compatmatrix.errors import InputError
from compatmatrix.model import PYPI, Wanted
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.indexes import SearchScope
from compatmatrix.readers.files.json_file import read_json
from compatmatrix.readers.files.pyproject.extras import BASE, Feature, feature, listed_alternatives
from compatmatrix.readers.files.pyproject.tables import BARE_VERSION, Source, Table, validated
from compatmatrix.readers.files.pyproject.uv import from_source
from compatmatrix.readers.files.requirements import required_python, table_requirement
from compatmatrix.readers.files.state import ReadState, bad_line
from compatmatrix.readers.files.toml import Toml

_SETTINGS = ("source", "requires", "scripts", "pipenv", "pipfile", "build-system", "_meta")  # any other is a category
_CATEGORIES = {"packages": BASE, "default": BASE} | dict.fromkeys(("dev-packages", "develop"), Feature("group", "dev"))


class _Entry(Source):
    model_config = ConfigDict(extra="allow")  # a marker's variable may be a key, as in sys_platform = "== 'linux'"
    version: str = "*"
    extras: list[str] = []
    markers: str = ""
    index: str = ""
    ref: str = ""
    file: str = ""


class _Index(Table):
    url: str
    name: str = ""


class _Pipfile(Table):
    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, dict[str, Annotated[_Entry, BARE_VERSION]]] = Field(init=False)  # the categories
    source: list[_Index] = []
    requires: dict[str, str] = {}


def read_pipfile(file: Toml) -> list[Detected]:
    return _read(file.state, file.path, file.document, file.document, file.origin_of)


def read_pipfile_lock(state: ReadState, path: Path) -> list[Detected]:
    state.locks.add(path)
    document = state.once("json", path, lambda: read_json(state, path))
    lines = state.once("keys", path, lambda: _lines_of_keys(state.text(path)))
    meta = document.get("_meta", {})
    if "default" not in document or not isinstance(meta, dict):
        raise InputError(f"{path} is not Pipenv's lock: it needs the objects _meta and default.")

    def origin_of(*keys: str) -> str:
        number = 1
        for key in keys:
            number = next((later for later in lines.get(key, ()) if later >= number), number)
        return f"{path}:{number}"

    return _read(
        state, path, document, {"source": meta.get("sources", []), "requires": meta.get("requires", {})}, origin_of
    )


def _lines_of_keys(text: str) -> dict[str, list[int]]:
    """The lines on which each key of a JSON text opens an object."""
    lines = defaultdict(list)
    for number, line in enumerate(text.split("\n"), 1):
        if line.endswith("{"):
            lines[line.strip(' \t":{')].append(number)
    return lines


def _read(
    state: ReadState,
    path: Path,
    document: Mapping[str, Any],
    settings: Mapping[str, Any],
    origin_of: Callable[..., str],
) -> list[Detected]:
    """The default packages, with each selection of the other categories."""
    tables = {key: value for key, value in document.items() if key not in _SETTINGS}
    tables |= {key: settings[key] for key in ("source", "requires") if key in settings}
    pipfile = validated(path, tables, _Pipfile, origin_of)
    listed: dict[Feature, list[Wanted]] = {BASE: []}
    for category, entries in pipfile.__pydantic_extra__.items():
        packages = listed.setdefault(_CATEGORIES.get(category, feature("group", category)), [])
        for name, entry in entries.items():
            if wanted := _wanted(state, pipfile.source, name, entry, origin_of(category, name)):
                packages.append(wanted)
    version = pipfile.requires.get("python_full_version") or pipfile.requires.get("python_version", "")
    python = required_python(f"=={version}" if version[:1].isdigit() else version.strip("*"), origin_of("requires"))
    return [python | way for way in listed_alternatives(state, path, listed)]


def _wanted(state: ReadState, indexes: list[_Index], name: str, entry: _Entry, origin: str) -> Wanted | None:
    """Pipenv searches the index that an entry names, or else the first. Old releases searched all for a +tag."""
    by_key = [f"{key} {value}" for key, value in (entry.model_extra or {}).items() if key in default_environment()]
    if not all(state.marker_holds(marker, origin) for marker in (entry.markers, *by_key) if marker):
        return None
    wanted = table_requirement(state, name, entry.version, entry.extras, origin)
    source = entry.model_copy(update={"url": entry.file, "rev": entry.ref})
    if source.location:
        return from_source(state, wanted, source)
    urls = {"pypi": PYPI} | {index.name: index.url for index in indexes}
    if entry.index and entry.index not in urls:
        raise bad_line(origin, entry.index, "is not the name of a source")
    first, *others = [index.url for index in indexes] or [PYPI]
    extra = tuple(others) if "+" in wanted.specifier else ()
    return SearchScope(default=urls[entry.index] if entry.index else first, extra=extra).apply(state, wanted)
