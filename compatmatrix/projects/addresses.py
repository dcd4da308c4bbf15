"""The parts of a line that names a file, a folder or a repository."""

import re
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from compatmatrix.model import Wanted, normalised

_ADDRESS = re.compile(
    r"(?:-e +)?(?:[\w.-]+(?:\[(?P<before>[^\]]*)\])? *@ *)?(?P<place>.*?)(?:\[(?P<after>[\w, .-]*)\])?", re.DOTALL
)
_NAME = re.compile(
    r"^([\w.-]+)(?:\[[^\]]*\])? *@|[#&]egg=([\w.-]+)|^(?:-e +)?\w+\+.*?/([\w.-]+?)(?:\.git)?/?(?:[@#].*)?$"
)


def name_in(wanted: Wanted) -> str:
    """The package that a line installs. A repository is taken to be named after it."""
    found = _NAME.search(wanted.line)
    return wanted.name or normalised(next(filter(None, found.groups())) if found else "")


def place_of(wanted: Wanted) -> str:
    """The URL or the path."""
    return _parts(wanted)["place"]


def extras_in(wanted: Wanted) -> tuple[str, ...]:
    parts = _parts(wanted)
    return tuple(map(normalised, re.findall(r"[\w.-]+", parts["before"] or parts["after"] or "")))


def local_path(wanted: Wanted) -> Path | None:
    """None for what must be fetched."""
    place = place_of(wanted)
    if place.startswith("file:"):
        return Path(url2pathname(urlsplit(place).path))
    return None if "://" in place else Path(place)


def _parts(wanted: Wanted) -> re.Match[str]:
    parts = _ADDRESS.fullmatch(wanted.line)
    assert parts
    return parts
