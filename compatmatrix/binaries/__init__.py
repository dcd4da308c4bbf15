"""Reads which GPUs, system libraries and torch a wheel was built for, without installing or importing it."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path

from compatmatrix.binaries.archive import Progress, Scan, scan_wheel
from compatmatrix.binaries.library import Library, build_records, is_borrowed, is_unused, matches
from compatmatrix.binaries.needs import glibc_floor, gpu_libraries, outside_needs
from compatmatrix.binaries.report import Alternative, LibraryReport, WheelReport
from compatmatrix.binaries.roles import CPU, Role, Toolkit, assign_roles
from compatmatrix.binaries.symbols import SymbolTable
from compatmatrix.binaries.targets import built_targets, in_order, is_amd, target_counts
from compatmatrix.binaries.torch_link import CORE_LIBRARIES, TorchLink, torch_link

__all__ = ["Scan", "WheelReport", "inspect_wheel", "summarise"]

TOOLKITS = ("cuda", "cudnn", "rocm")
RECORDED_TARGET = re.compile(r"(?<!arch=)\b(?:sm|compute)_\d+[af]?")
CPP_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)


def inspect_wheel(path: str | Path, progress: Progress | None = None) -> WheelReport:
    """What the wheel's own bytes say. Raises InputError for an archive that is missing, broken or oversized.

    `progress` is called with the bytes unpacked so far and the bytes to unpack in all.
    """
    return summarise(scan_wheel(Path(path), progress))


def summarise(scan: Scan, symbols: SymbolTable | None = None) -> WheelReport:
    """Judges a scan. `symbols` takes the place of the catalog's table of torch's symbols."""
    facts = _facts(scan.records)
    used = [library for library in scan.libraries if not is_unused(library.path)]
    shipped = {library.name for library in used}
    roles = assign_roles(used)
    alternatives = tuple(_alternative(toolkit, group, shipped) for toolkit, group in roles.alternatives.items())
    shared = [library for library in used if roles.of(library) != "alternative"]
    recorded = RECORDED_TARGET.findall(facts.get("targets", ""))
    built = built_targets(_with_code(_own(roles.main), _own(shared), shared), recorded)
    built.update(*(alternative.targets + alternative.ptx for alternative in alternatives))
    counts = target_counts(scan.libraries)
    listed = _listed_sonames(facts, scan.records)

    def link_of(libraries: list[Library]) -> TorchLink | None:
        return None if shipped & CORE_LIBRARIES else torch_link(libraries, symbols)  # torch is not tied to itself

    return WheelReport(
        targets=_machine_code(built),
        ptx=_ptx(built),
        partial=in_order(counts.keys() - built),
        needs=outside_needs(shared, shipped, listed),
        bundles=gpu_libraries(shipped),
        allow_list=_cpp_strings(facts["allow_list"]) if "allow_list" in facts and any(map(is_amd, built)) else None,
        built_with={} if alternatives else _built_with(facts, _own(roles.main)),
        counts=counts,
        torch=link_of(roles.main),
        glibc=glibc_floor(roles.main),
        executable_stack=any(library.executable_stack for library in roles.main),
        main_needs=outside_needs(roles.main, shipped, listed),
        alternatives=alternatives,
        libraries=tuple(_library(library, roles.of(library), shipped, link_of([library])) for library in used),
    )


def _alternative(toolkit: Toolkit, libraries: list[Library], shipped: set[str]) -> Alternative:
    built = built_targets(libraries)
    return Alternative(
        path=libraries[0].path,
        built_with={} if toolkit == CPU else dict([toolkit]),
        targets=_machine_code(built),
        ptx=_ptx(built),
        partial=in_order(target_counts(libraries).keys() - built),
        needs=outside_needs(libraries, shipped),
        glibc=glibc_floor(libraries),
    )


def _library(library: Library, role: Role, shipped: set[str], torch: TorchLink | None) -> LibraryReport:
    return LibraryReport(
        path=library.path,
        role=role,
        counts=target_counts([library]),
        needs=outside_needs([library], shipped),
        torch=torch,
        glibc=glibc_floor([library]),
        executable_stack=library.executable_stack,
    )


def _own(libraries: list[Library]) -> list[Library]:
    return [library for library in libraries if not is_borrowed(library.path)]


def _with_code(*choices: list[Library]) -> list[Library]:
    """The first of the choices to hold any GPU code."""
    return next((libraries for libraries in choices if any(library.code for library in libraries)), [])


def _machine_code(targets: Collection[str]) -> tuple[str, ...]:
    return in_order(target for target in targets if not target.startswith("compute_"))


def _ptx(targets: Collection[str]) -> tuple[str, ...]:
    return in_order(target for target in targets if target.startswith("compute_"))


def _facts(records: Mapping[str, list[str]]) -> dict[str, str]:
    """Each fact from the first record that gives it one value. A record that disagrees with itself says nothing."""
    facts: dict[str, str] = {}
    for record in build_records():
        if len(values := records.get(record.name, [])) == 1:
            facts.setdefault(record.fact, values[0])
    return facts


def _built_with(facts: Mapping[str, str], libraries: list[Library]) -> dict[str, str]:
    """Where no record names CUDA's release, the libraries' code does, if it all came from one nvcc."""
    nvcc = {library.nvcc for library in libraries if library.nvcc and not matches("for_a_whole_major", library.path)}
    known = {"cuda": nvcc.pop(), **facts} if len(nvcc) == 1 else facts
    return {toolkit: known[toolkit] for toolkit in TOOLKITS if toolkit in known}


def _listed_sonames(facts: Mapping[str, str], records: Mapping[str, list[str]]) -> set[str]:
    """The sonames that the wheel's own records say it opens at run time."""
    listed = {name for record in build_records() if record.fact == "needs" for name in records.get(record.name, ())}
    return listed | {f"{fact}.{version}" for fact, version in facts.items() if fact.endswith(".so")}


def _cpp_strings(source: str) -> tuple[str, ...]:
    """The items of a C++ list. Literals with no comma between them are one string, as they are to the compiler."""
    items = ("".join(re.findall(r'"([^"]*)"', item)) for item in CPP_COMMENT.sub("", source).split(","))
    return tuple(filter(None, items))
