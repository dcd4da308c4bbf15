"""From what was read of the files to a project that uv can be asked about."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from compatmatrix.errors import InputError
from compatmatrix.model import Catalog, Request, Wanted
from compatmatrix.projects.project import Project, place_of
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files import read_files
from compatmatrix.readers.files.folders import declaring_files


def project_of(catalog: Catalog, flags: Request, way: Detected, *, solving: bool) -> Project:
    """A line for a folder brings in what that folder declares. conda's own packages are not asked of PyPI."""
    prebuilt = {wanted for wanted in way.prebuilt if wanted.name in catalog.distributions}
    packages = [wanted for wanted in way.packages if wanted in prebuilt or wanted not in way.prebuilt]
    target, expanded = way.under(flags, catalog, packages_too=False), dict[Wanted, Path]()
    for wanted in packages:  # it grows, since a folder may name others
        folder, extras = _folder_in(wanted)
        if (
            folder
            and folder.resolve() not in expanded.values()
            and (declared := _declared(catalog, folder, target, solving)) is not None
        ):
            expanded[wanted] = folder.resolve()
            packages += [line for line in declared if line not in packages]
            if extras:  # what they add stays unresolved
                del expanded[wanted]
    request = replace(way, packages=packages).under(flags, catalog, packages_too=False)
    return Project(catalog, request, tuple(way.searched), frozenset(prebuilt), expanded=frozenset(expanded))


def _folder_in(wanted: Wanted) -> tuple[Path | None, str]:
    """The folder that a line installs, with its extras. pip looks from the current folder, and a lock from its own."""
    place, _, extras = place_of(wanted).removeprefix("file://").removeprefix("file:").partition("[")
    if not wanted.line or wanted.optional or "://" in place:
        return None, ""
    candidates = (Path(place), Path(wanted.origin.rpartition(":")[0]).parent / place)
    return next((folder for folder in candidates if folder.is_dir() and declaring_files(folder)), None), extras


def _declared(catalog: Catalog, folder: Path, target: Request, solving: bool) -> Sequence[Wanted] | None:
    """None where it cannot be read without running it."""
    try:
        way = read_files(catalog, declaring_files(folder), target, solving=solving, to_install=True)[0]
    except InputError:
        return None
    return None if any(note.rule == "not-read" for note in way.notes) else way.packages
