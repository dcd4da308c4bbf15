"""Weighs clues into what was read, and the part of it that is judged."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from compatmatrix.catalog.gpu_names import find_gpu
from compatmatrix.errors import InputError, listing
from compatmatrix.model import SYSTEMS, Catalog, ComponentSpec, Reason
from compatmatrix.model.versions import leading, parse
from compatmatrix.readers.clues import Clue, Trust, best_clue, most_trusted, refined, refines
from compatmatrix.readers.clues.gpus import read_gpus
from compatmatrix.readers.clues.packages import SeenPackages
from compatmatrix.readers.detected import Detected
from compatmatrix.resolve.machine import machine_constraint


class Interpreter(NamedTuple):
    """The Python of the environment that was read."""

    program: Path
    version: str
    prefix: Path
    folders: tuple[Path, ...]  # its sys.path


class Findings(NamedTuple):
    shown: Detected  # all that was read, which the answer lists
    judged: Detected  # the part that goes into the request, with notes on the rest
    frameworks: Sequence[str]  # judged too: those whose distribution the text leaves open, as --framework takes them
    ran: frozenset[str]  # the components that were seen to run
    has_package_list: bool
    interpreter: Interpreter | None = None  # of this machine


def weigh(catalog: Catalog, clues: Sequence[Clue], notes: Sequence[Reason]) -> Findings:
    """The findings that `clues` support. `notes` come first among their notes."""
    by_kind: dict[str, list[Clue]] = defaultdict(list)
    for clue in clues:
        by_kind[clue.kind].append(clue)
    shown = _system(catalog, by_kind)
    packages = SeenPackages(catalog, clues)
    vendors = [*packages.vendors(), *(catalog.machine[toolkit].vendor for toolkit in shown.toolkits)]
    overridden = any(name in catalog.names(role="workaround") for name in shown.env)
    shown |= read_gpus(catalog, by_kind["gpu"], vendors, overridden)
    wanted, frameworks = packages.judged(_vendor(catalog, shown), _platform(shown.machine.get("os")))
    judged = replace(shown | Detected(), packages=wanted, notes=[*notes, *shown.notes, *packages.notes])
    _leave_out(catalog, judged, by_kind, packages.built_by_conda(wanted))
    has_list = any(clue.trust == Trust.LISTED for clue in by_kind["package"])
    return Findings(replace(shown, packages=packages.shown), judged, frameworks, packages.ran, has_list)


def _system(catalog: Catalog, by_kind: Mapping[str, list[Clue]]) -> Detected:
    """All that the clues say of the machine, but for its GPUs."""
    read = Detected(env={clue.name: clue.value for clue in reversed(by_kind["env"])})
    banners: dict[str, str] = {}
    for spec in catalog.flags_as_read:
        clues = by_kind[spec.name]
        if spec.role == "toolkit-library":
            clues = sorted(clues, key=lambda clue: parse(clue.value), reverse=True)
        if spec.role == "toolkit":
            if toolkits := _toolkits(spec, clues, banners.get(spec.vendor), read.notes):
                read.toolkits[spec.name] = [clue.value for clue in toolkits]
                read.origins[spec.name] = toolkits[0].place.origin
        elif clue := best_clue(clues):
            read.add(catalog, spec.name, clue.value, clue.place.origin)
            if spec.stands_for:
                banners[spec.vendor] = clue.value
    return read


def _toolkits(spec: ComponentSpec, clues: list[Clue], banner: str | None, notes: list[Reason]) -> list[Clue]:
    """A clue for each installed toolkit.

    Tools and paths show toolkits side by side. People name one, and often copy it from nvidia-smi's `banner`.
    """
    clues = [clue for clue in clues if clue.trust > Trust.STATED or clue.value != banner]
    clues = [clue for clue in clues if clue.trust > Trust.MENTIONED or not refines(banner or "", clue.value)]
    toolkits: list[Clue] = []
    for clue in [clue for clue in clues if clue.trust >= Trust.LISTED] or most_trusted(clues):
        clue = refined(clue, clues)
        release = leading(clue.value, 2) if spec.kind == "series" else clue.value
        if not any(refines(toolkit.value, release) for toolkit in toolkits):
            toolkits.append(clue)
    if len(toolkits) > 1 and (first := toolkits[0]).trust in (Trust.MENTIONED, Trust.STATED):
        text = f"The text names {first.kind} {listing(clue.value for clue in toolkits)}. The first was judged."
        notes.append(Reason("several-stacks", text, remedy=f"To judge another, name it with --{first.kind}."))
        return [first]
    return toolkits


def _vendor(catalog: Catalog, read: Detected) -> str:
    if read.gpus:
        return find_gpu(catalog, read.gpus[0]).gpu.vendor
    return "nvidia" if "driver" in read.machine else ""


def _platform(system: str | None) -> str:
    return system if system in ("windows", "macos") else "linux" if system else ""


def _leave_out(catalog: Catalog, read: Detected, by_kind: Mapping[str, list[Clue]], by_conda: list[str]) -> None:
    """Takes out of `read`, with a note, what could only raise a false alarm or a needless "unknown"."""
    machine = read.machine
    if (system := machine.get("os", "linux")) not in SYSTEMS:
        if not _in_catalog(catalog, "os", system):
            read.notes.append(Reason("left-out", f"The catalog has no {system}, so it was judged as Linux."))
            machine["os"] = "linux"
        elif system[-1].isdigit():
            read.forget("glibc")  # the release says it, and a container's or conda's number would contradict it
        elif "glibc" in machine:
            machine["os"] = "linux"
    if by_conda:
        read.forget("cuda", "cudnn")
        text = f"conda built {listing(by_conda)} for a CUDA of its choice. The wheel was judged, with CUDA left open."
        read.notes.append(Reason("conda-build", text))
    for name in catalog.names(role="toolkit-library"):
        if len(versions := {leading(clue.value, 2) for clue in most_trusted(by_kind[name])}) > 1:
            read.forget(name)
            named = f"{catalog.specs[name].title} {listing(sorted(versions))}"
            read.notes.append(Reason("left-out", f"{named} are all there, so the one in use is left open."))
    for name, spec in catalog.flags.items():
        if (spec.part_of or spec.is_detail) and name in machine and not _in_catalog(catalog, name, machine[name]):
            text = f"Not in the catalog, and left out of the judgement: {name} {machine.pop(name)}."
            read.notes.append(Reason("left-out", text))


def _in_catalog(catalog: Catalog, name: str, value: str) -> bool:
    try:
        return not machine_constraint(catalog, name, (value,)).doubt
    except InputError:
        return False
