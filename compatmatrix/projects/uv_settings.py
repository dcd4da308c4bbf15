"""The pyproject.toml that puts a query to uv, with the settings by which the user's folder reaches its indexes."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, MutableMapping
from pathlib import Path
from typing import Any

import tomli
import tomlkit

from compatmatrix.bounded import read_text
from compatmatrix.errors import InputError
from compatmatrix.install.pins import located
from compatmatrix.projects.query import QUERY, Query

MACOS = {"MACOSX_DEPLOYMENT_TARGET": "15.0"}  # uv's own default is older than torch's wheels
# PYTHONPATH would put code on the path of the interpreter that must run none.
_UNSET = ("UV_TORCH_BACKEND", "UV_WORKING_DIR", "UV_PROJECT", "PYTHONPATH")
_MOST_BYTES = 2**23
_DEFAULT_INDEX = ("UV_DEFAULT_INDEX", "UV_INDEX_URL")
_MORE_INDEXES = ("UV_INDEX", "UV_EXTRA_INDEX_URL")
_CACHING = {"api": "max-age=600", "files": "max-age=86400"}  # pages as long as PyPI says, and files for a day
_PLACES = ("index", "index-url", "extra-index-url", "find-links")
_ACCESS = (
    "allow-insecure-host", "http-proxy", "https-proxy", "index-strategy", "keyring-provider", "native-tls", "no-index",
    "no-proxy", "offline", "system-certs",
)  # fmt: skip


def project_text(query: Query, folder_settings: Mapping[str, Any], unread: Iterable[tuple[str, str]]) -> str:
    """A line with a place of its own is taken from there alone. Lines that only pip's files can hold are left out."""
    indexes: dict[str, dict[str, Any]] = {}
    sources: dict[str, dict[str, str]] = {}
    lines = [line for line in query.lines if not line.url]
    for pin in map(located, lines):
        if url := pin.index or pin.links:
            entry = indexes.setdefault(url, {"name": f"compat-{len(indexes) + 1}", "url": url, "explicit": True})
            entry["format"] = "simple" if pin.index else "flat"
            if query.before:  # makers' indexes give no dates
                entry["exclude-newer"] = False
            entry["explicit"] &= not pin.with_dependencies
            sources[pin.name] = {"index": entry["name"]}
    settings = dict(folder_settings)
    added = {
        option: [absolute(url, Path.cwd()) for given, url in query.searched if given == option]
        for option, _ in query.searched
    }
    own: list[dict[str, Any]] = [{"url": url} for url in added.get("--extra-index-url", ())]
    own += [{"url": url, "default": True} for url in added.get("--index-url", ())[:1]]
    settings["index"] = [*indexes.values(), *own, *settings.get("index", ())]
    settings["find-links"] = [*added.get("--find-links", ()), *settings.get("find-links", ())]
    if "--extra-index-url" in added or not all(entry["explicit"] for entry in indexes.values()):
        settings["index-strategy"] = "unsafe-best-match"  # as pip searches
    settings |= {"sources": sources, "constraint-dependencies": list(query.constraints)}
    settings |= {"exclude-dependencies": list(query.excluded), "override-dependencies": list(query.overrides)}
    settings["dependency-metadata"] = [{"name": name, "version": version} for name, version in unread]
    project = {"name": QUERY, "version": "0", "dependencies": list(map(str, lines))}
    return tomlkit.dumps({"project": project, "tool": {"uv": {key: value for key, value in settings.items() if value}}})


def folder_settings(folder: Path, is_wanted: Callable[[str], bool]) -> dict[str, Any]:
    """What the nearest uv.toml or [tool.uv] says of indexes, less those whose URL is not wanted.

    uv runs in a folder of ours, since a project's other settings would change what it resolves and prints. It finds the
    user's and the system's settings by itself.
    """
    parent, stated = _nearest(folder)
    places = {key: _places(stated[key], parent, is_wanted) for key in _PLACES if key in stated}
    return {key: stated[key] for key in _ACCESS if key in stated} | places


def variables(is_wanted: Callable[[str], bool]) -> dict[str, str]:
    """The user's own, less the indexes that are not wanted, and less what would choose the builds in our place."""
    env = {name: value for name, value in (MACOS | os.environ).items() if name not in _UNSET}
    kept = {name: " ".join(filter(is_wanted, env.pop(name).split())) for name in _MORE_INDEXES if name in env}
    return env | {name: urls for name, urls in kept.items() if urls}


def with_caching(settings: Mapping[str, Any], env: MutableMapping[str, str], pypi: str) -> dict[str, Any]:
    """Many proxies drop PyPI's headers for caching, and every call of uv would then fetch everything anew.

    Only an index in a file can be given others, so a default index in `env` moves there. PyPI gets an entry that no
    package is asked of. An index that the user's own files name is cached as they say.
    """
    stated = [url for name in _DEFAULT_INDEX if (url := env.get(name))]
    if len(stated) != 1 or not (mirror := re.fullmatch(r"(?:(?P<name>[\w-]+)=)?(?P<url>https?://\S+)", stated[0])):
        entries = [{"name": "compat-pypi", "url": pypi, "explicit": True, "cache-control": _CACHING}] if pypi else []
        return {**settings, "index": [*settings.get("index", ()), *entries]}
    for name in _DEFAULT_INDEX:
        env.pop(name, None)
    entry = {key: value for key, value in mirror.groupdict().items() if value} | {
        "default": True,
        "cache-control": _CACHING,
    }
    return {**settings, "index": [entry, *settings.get("index", ())]}


def named_indexes(folder: Path) -> list[str]:
    """The URLs of the indexes that those settings or uv's variables name beside the default one."""
    listed = _nearest(folder)[1].get("index", ())
    words = " ".join(os.environ.get(name, "") for name in _MORE_INDEXES).split()
    return [
        *(re.sub(r"^[\w-]+=", "", word) for word in words),
        *(str(entry.get("url")) for entry in listed if isinstance(entry, dict)),
    ]


def _nearest(folder: Path) -> tuple[Path, dict[str, Any]]:
    for parent in (folder, *folder.parents):
        for path in (parent / "uv.toml", parent / "pyproject.toml"):
            if path.is_file() and (table := _uv_table(path)) is not None:
                return parent, table | table.get("pip", {})
    return folder, {}


def _uv_table(path: Path) -> dict[str, Any] | None:
    try:
        document = tomli.loads(read_text(path, limit=_MOST_BYTES))
    except tomli.TOMLDecodeError as error:
        raise InputError(f"{path} may hold uv's settings, and is not valid TOML: {error}") from None
    table = document if path.name == "uv.toml" else document.get("tool", {}).get("uv")
    return table if isinstance(table, dict) else None


def _places(value: Any, folder: Path, is_wanted: Callable[[str], bool]) -> Any:
    """A URL, an index's table or a list of either, with paths made absolute. Empty where it is not wanted."""
    if isinstance(value, list):
        return [place for entry in value if (place := _places(entry, folder, is_wanted))]
    if isinstance(value, dict):
        url = not value.get("explicit") and _places(value.get("url", ""), folder, is_wanted)
        return url and value | {"url": url}
    return is_wanted(str(value)) and absolute(str(value), folder)


def absolute(place: str, folder: Path) -> str:
    """A URL as it is, and a path as seen from `folder`."""
    return place if "://" in place else os.path.normpath(folder / place)
