"""Reads one unpacked library: its GPU code, what it needs in order to load, and the build records in its strings.

data/wheels.yaml says where wheels keep their build records, and whose each file is.
"""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from functools import cache
from pathlib import PurePosixPath
from typing import IO, Any

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile
from elftools.elf.sections import Section

from compatmatrix.binaries.bundles import find_all, find_bundles, nvcc_version, read_at
from compatmatrix.binaries.elf import (
    MAGIC,
    exported_symbols,
    imported_symbols,
    read_linkage,
)
from compatmatrix.facts.parsing import side_file

CODE_SECTIONS = (".nv_fatbin", ".hip_fatbin")
SKIPPED_SECTIONS = (".debug", ".eh_frame", ".gcc_except_table")
MAX_RECORD = 4096
MAX_SONAME = 64
# A string that is a library's name and nothing else, as dlopen and LoadLibrary take it.
SONAME = re.compile(rb"(?<=\0)(lib[\w+-]+\.so(?:\.\d+)*|[\w+-]+\.dll)(?=\0)")


@dataclass(frozen=True)
class Library:
    """One file's findings, before any judgement."""

    path: str
    code: dict[str, int]  # bundles by their targets, sorted and joined with spaces
    strings: dict[str, list[str]]  # the values of build records, by record name
    nvcc: str  # the release of CUDA that compiled its code, if the code says
    mentions: list[str]  # the sonames among its strings, which it may open at run time. For a DLL, its imports too
    links: list[str] = field(default_factory=list)
    imports: list[str] = field(default_factory=list)  # the symbols that it needs
    versions: list[str] = field(default_factory=list)  # the symbol versions that it needs, such as GLIBC_2.28
    executable_stack: bool = False

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

    @property
    def is_dll(self) -> bool:
        return self.path.endswith((".dll", ".pyd"))


@dataclass(frozen=True)
class BuildRecord:
    """One place where a wheel may state a fact: in the files that match `file`, or in a library at `starts`."""

    name: str
    fact: str
    pattern: str
    file: str = ""
    starts: str = ""

    def values(self, text: str) -> set[str]:
        """Each match in `text`, as its groups joined with dots and without leading zeros."""
        return {
            ".".join((group.lstrip("0") or "0") if group.isdigit() else group for group in match.groups())
            for match in re.finditer(self.pattern, text)
        }


def _knowledge() -> dict[str, Any]:
    return side_file("wheels")


@cache
def build_records() -> list[BuildRecord]:
    return [BuildRecord(name, **fields) for name, fields in _knowledge()["records"].items()]


def matches(key: str, text: str) -> bool:
    """Whether any of the patterns that data/wheels.yaml lists under `key` is found in `text`."""
    return any(re.search(pattern, text) for pattern in _knowledge()[key])


def is_gpu_library(path: str) -> bool:
    return bool(re.match(_knowledge()["gpu_libraries"], PurePosixPath(path).name))


def is_borrowed(path: str) -> bool:
    """Whether a GPU maker, not the package, compiled this file."""
    return is_gpu_library(path) or any(fnmatchcase(path, glob) for glob in _knowledge()["borrowed_files"])


def is_unused(path: str) -> bool:
    return any(fnmatchcase(path, glob) for glob in _knowledge()["unused_files"])


def read_library(path: str, file: IO[bytes]) -> tuple[Library, set[str]]:
    """What a library holds, and the symbols that it exports. Raises ELFError for a broken ELF file.

    A DLL or any other file but ELF is searched whole.
    """
    size = file.seek(0, io.SEEK_END)
    if read_at(file, 0, len(MAGIC)) != MAGIC:
        return _search(path, file, [], size), set()
    elf = ELFFile(file)
    linkage = read_linkage(elf)
    library = replace(
        _search(path, file, [section for section in elf.iter_sections() if _holds_data(section)], size),
        links=sorted(set(linkage.needed)),
        imports=sorted(imported_symbols(elf)),
        versions=sorted({version for _, version in linkage.needed_versions}),
        executable_stack=linkage.executable_stack,
    )
    return library, exported_symbols(elf)


def code_in_sections(path: str, elf: ELFFile) -> Library:
    """The GPU code in the sections that compilers put it in. That is far quicker to read than all a library's data."""
    size = elf.stream.seek(0, io.SEEK_END)
    spans = _spans([section for section in elf.iter_sections() if section.name in CODE_SECTIONS], size)
    code = _count_bundles(elf.stream, spans, size)
    return Library(path, code, {}, nvcc_version(elf.stream, spans, size) if code else "", [])


def _count_bundles(file: IO[bytes], spans: list[range], size: int) -> dict[str, int]:
    return dict(Counter(" ".join(sorted(targets)) for span in spans for targets in find_bundles(file, span, size)))


def _search(path: str, file: IO[bytes], sections: list[Section], size: int) -> Library:
    """What can be found by searching `sections`, or the whole file if there are none."""

    def spans_without(*names: str) -> list[range]:
        return (
            _spans([section for section in sections if section.name not in names], size) if sections else [range(size)]
        )

    code_spans = spans_without(".dynstr")
    code = _count_bundles(file, code_spans, size)
    return Library(
        path,
        code=code,
        strings=_strings(file, spans_without(*CODE_SECTIONS)),
        nvcc=nvcc_version(file, code_spans, size) if code else "",
        mentions=sorted(set(_sonames(file, spans_without(".dynstr", ".gnu_debuglink", *CODE_SECTIONS)))),
    )


def _sonames(file: IO[bytes], spans: list[range]) -> Iterator[str]:
    for span in spans:
        for offset, _ in find_all(file, (b".so\0", b".so.", b".dll\0"), span):
            start = max(span.start, offset - MAX_SONAME)
            around = b"\0" * (start == span.start) + read_at(file, start, 2 * MAX_SONAME)
            yield from (name.decode() for name in SONAME.findall(around))


def _holds_data(section: Section) -> bool:
    """Whether a section is searched. Any data may be, as TensorFlow's MLIR kernels lie among ordinary constants."""
    if section["sh_flags"] & SH_FLAGS.SHF_EXECINSTR or section.name.startswith(SKIPPED_SECTIONS):
        return False
    return bool(section["sh_type"] == "SHT_PROGBITS" or section.name == ".dynstr")


def _spans(sections: list[Section], size: int) -> list[range]:
    """The sections' bytes, each once, though damaged sections overlap or run past the end of the file."""
    spans, reached = [], 0
    for start, length in sorted((section["sh_offset"], section["sh_size"]) for section in sections):
        spans.append(range(max(start, reached), min(start + length, size)))
        reached = max(reached, start + length)
    return spans


def _strings(file: IO[bytes], spans: list[range]) -> dict[str, list[str]]:
    records = {record.starts.encode(): record for record in build_records() if record.starts}
    by_record: dict[str, set[str]] = defaultdict(set)
    for span in spans:
        ends = dict.fromkeys(records, 0)
        for offset, starts in find_all(file, records, span):
            if offset >= ends[starts]:
                text = read_at(file, offset, MAX_RECORD).partition(b"\0")[0]
                ends[starts] = offset + len(text)
                by_record[records[starts].name] |= records[starts].values(text.decode("latin-1"))
    return {name: sorted(values) for name, values in by_record.items() if values}
