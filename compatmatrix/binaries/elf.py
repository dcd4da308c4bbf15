"""Reads what an ELF library asks of the dynamic loader, and what it offers."""

import struct
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from elftools.common.exceptions import ELFError
from elftools.elf.constants import P_FLAGS
from elftools.elf.dynamic import DynamicSegment
from elftools.elf.elffile import ELFFile
from elftools.elf.gnuversions import GNUVerDefSection, GNUVerNeedSection

from compatmatrix.binaries.bundles import read_at

MAGIC = b"\x7fELF"
SYMBOL = struct.Struct("<IBxH16x")  # of a 64-bit, little-endian file: the name's offset, binding and type, section
LOCAL, GLOBAL = 0, 1
UNDEFINED = 0
WEAK = 2  # among the flags of a needed version
FAULTS = (ELFError, AssertionError, OverflowError, ValueError, StopIteration, struct.error)  # of a damaged file
MAX_TABLE = 1 << 28
MAX_NAME = 1 << 14  # a longer name is cut short. TensorFlow has some
MAX_VERSIONS = 128


class Linkage(NamedTuple):
    """What the loader reads of a library. `rpath` and `runpath` are as the file has them, with $ORIGIN."""

    machine: str
    soname: str
    needed: tuple[str, ...]  # in the order in which they are loaded
    rpath: str
    runpath: str
    needed_versions: tuple[
        tuple[str, str], ...
    ]  # each symbol version, such as GLIBC_2.28, after the soname to define it
    executable_stack: bool


def read_linkage(elf: ELFFile) -> Linkage:
    dynamic = (segment for segment in elf.iter_segments() if isinstance(segment, DynamicSegment))
    tags = [tag for segment in dynamic for tag in segment.iter_tags()]

    def values(name: str) -> list[str]:
        return [getattr(tag, name) for tag in tags if tag.entry.d_tag == f"DT_{name.upper()}"]

    soname, rpath, runpath = (":".join(values(name)) for name in ("soname", "rpath", "runpath"))
    versions = tuple(_needed_versions(elf))
    return Linkage(
        elf["e_machine"], soname, tuple(values("needed")), rpath, runpath, versions, wants_executable_stack(elf)
    )


def _needed_versions(elf: ELFFile) -> Iterator[tuple[str, str]]:
    for section in elf.iter_sections():
        if isinstance(section, GNUVerNeedSection):
            for file, versions in islice(section.iter_versions(), MAX_VERSIONS):
                required = (version for version in islice(versions, MAX_VERSIONS) if not version["vna_flags"] & WEAK)
                yield from ((str(file.name), version.name) for version in required)


def defined_versions(elf: ELFFile) -> set[str]:
    sections = (section for section in elf.iter_sections() if isinstance(section, GNUVerDefSection))
    return {next(names).name for section in sections for _, names in islice(section.iter_versions(), 8 * MAX_VERSIONS)}


def wants_executable_stack(elf: ELFFile) -> bool:
    """On x86-64, a library that says nothing of its stack is taken to want it executable."""
    if stacks := list(elf.iter_segments("PT_GNU_STACK")):
        return bool(stacks[-1]["p_flags"] & P_FLAGS.PF_X)
    return bool(elf["e_machine"] == "EM_X86_64" and elf["e_type"] == "ET_DYN")


def exported_symbols(elf: ELFFile) -> set[str]:
    return {name for name, binding, section in _symbols(elf) if section != UNDEFINED and binding != LOCAL}


def imported_symbols(elf: ELFFile) -> set[str]:
    """The symbols without which it does not load. Weak ones may be absent, and are left out."""
    return {name for name, binding, section in _symbols(elf) if section == UNDEFINED and binding == GLOBAL}


def _symbols(elf: ELFFile) -> Iterator[tuple[str, int, int]]:
    """The name, binding and section of each dynamic symbol. pyelftools' own loop is fifty times slower."""
    if elf.elfclass != 64 or not elf.little_endian:
        return
    for table in elf.iter_sections("SHT_DYNSYM"):
        strings = elf.get_section(table["sh_link"])
        names = read_at(elf.stream, strings["sh_offset"], min(strings["sh_size"], MAX_TABLE))
        entries = read_at(elf.stream, table["sh_offset"], min(table["sh_size"], MAX_TABLE))
        for offset, info, section in SYMBOL.iter_unpack(entries):
            end = names.find(0, offset, offset + MAX_NAME)
            yield names[offset : end if end >= 0 else offset + MAX_NAME].decode("latin-1"), info >> 4, section
