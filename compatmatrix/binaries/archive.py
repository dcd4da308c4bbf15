"""Unpacks a wheel one library at a time, within limits, and gathers the raw findings."""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath
from tempfile import TemporaryFile
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from compatmatrix.binaries.elf import FAULTS
from compatmatrix.binaries.library import Library, build_records, is_borrowed, read_library
from compatmatrix.errors import InputError

Progress = Callable[[int, int], None]

LIBRARY = re.compile(r"\.(so(\.[\d.]+)?|dll|pyd|fatbin|hipfb|hsaco|co)$")
GIB = 1 << 30
MAX_FILE = 8 * GIB
MAX_TOTAL = 32 * GIB
MAX_RATIO = 100  # the most seen in a real wheel is about 10
SMALL = GIB // 16  # no ratio is suspect below this
MAX_TEXT = 1 << 20
BLOCK = 1 << 20


@dataclass(frozen=True)
class Scan:
    """A wheel's findings before any judgement. `records` holds each record's distinct values, by record name."""

    libraries: list[Library]
    records: dict[str, list[str]]


def scan_wheel(path: Path, progress: Progress | None = None) -> Scan:
    try:
        with ZipFile(path) as archive:
            _check(archive.infolist(), path)
            libraries = _read_libraries(archive, progress or (lambda done, total: None))
            return Scan(libraries, _read_records(archive, libraries))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror or error}.") from error
    except (BadZipFile, EOFError, NotImplementedError, UnicodeDecodeError, zlib.error) as error:
        raise InputError(f"{path} is not a wheel, or is damaged: {str(error) or 'it ends early'}.") from error


def _check(members: list[ZipInfo], path: Path) -> None:
    """Raises InputError unless it is a wheel within the limits. zipfile never unpacks past the declared sizes."""
    if not any(".dist-info/" in member.filename or LIBRARY.search(member.filename) for member in members):
        raise InputError(f"{path} is a zip file but not a wheel: it has no .dist-info folder.")
    if any(member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise InputError(f"{path} is encrypted, or compressed by a method other than deflate.")
    sizes = [member.file_size for member in members]
    if max(sizes) > MAX_FILE or sum(sizes) > min(MAX_TOTAL, max(SMALL, MAX_RATIO * path.stat().st_size)):
        raise InputError(
            f"{path} is oversized: it would unpack to {sum(sizes) >> 20:,} MiB. The limits are {MAX_FILE // GIB} GiB "
            f"a file, {MAX_TOTAL // GIB} GiB in all, and {MAX_RATIO} times the archive's size."
        )


def _read_libraries(archive: ZipFile, progress: Progress) -> list[Library]:
    members = [member for member in archive.infolist() if LIBRARY.search(member.filename)]
    done, total = 0, sum(member.file_size for member in members)
    found = []
    for member in members:
        with archive.open(member) as source, TemporaryFile() as file:
            while block := source.read(BLOCK):
                done += file.write(block)
                progress(done, total)
            try:
                found.append(read_library(member.filename, file))
            except FAULTS as error:
                raise InputError(f"{archive.filename} holds a damaged library, {member.filename!r}.") from error
    exports = {PurePosixPath(library.path).name: symbols for library, symbols in found}
    return [_without_own_symbols(library, exports) for library, _ in found]


def _without_own_symbols(library: Library, exports: Mapping[str, set[str]]) -> Library:
    """The library with only those imports that no library of the wheel that it links supplies."""
    linked = [exports[soname] for soname in library.links if soname in exports]
    return replace(library, imports=[name for name in library.imports if not any(name in own for own in linked)])


def _read_records(archive: ZipFile, libraries: list[Library]) -> dict[str, list[str]]:
    by_record: dict[str, set[str]] = defaultdict(set)
    for member in archive.infolist():
        for record in build_records():
            if record.file and fnmatchcase(member.filename, record.file):
                with archive.open(member) as source:
                    by_record[record.name] |= record.values(source.read(MAX_TEXT).decode("latin-1"))
    for library in libraries:
        if not is_borrowed(library.path):
            for name, values in library.strings.items():
                by_record[name].update(values)
    return {name: sorted(values) for name, values in by_record.items() if values}
