"""Asks Windows and macOS for their GPUs, each by its own means. Linux shows its own in files."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from compatmatrix.errors import listing
from compatmatrix.model import Reason
from compatmatrix.readers.clues import Clue
from compatmatrix.readers.machine import host, windows

_PROFILER, _RELEASE = "system_profiler SPDisplaysDataType", "sw_vers -productVersion"
COMMANDS = (windows.POWERSHELL, _PROFILER, _RELEASE)


class Displays(NamedTuple):
    clues: Sequence[Clue] = ()
    uncovered: Sequence[Reason] = ()  # a note that names the GPUs which the catalog does not cover
    is_reliable: bool = True  # false where a GPU may have gone unseen, or one that was seen may be gone


def display_commands(system: str, *, has_nvidia_smi: bool) -> Iterator[tuple[str, list[str]]]:
    """WSL has a GPU only through /dev/dxg. PowerShell is slow to start from there, so nvidia-smi spares it."""
    asks_windows = system == "windows" or (system == "wsl" and host.paths("dev/dxg") and not has_nvidia_smi)
    if asks_windows and (command := windows.adapters_command()):
        yield windows.POWERSHELL, command
    for line in (_PROFILER, _RELEASE) if system == "macos" else ():
        name, *arguments = line.split()
        if path := host.program(name, [*host.named_by("PATH"), *host.paths("usr/sbin", "usr/bin")]):
            yield line, [path, *arguments]


def read_displays(system: str, printed: Mapping[str, str]) -> Displays:
    """`printed` is the output of those commands, by name."""
    if system == "macos":
        return Displays(uncovered=_mac_notes(printed))
    if (adapters := windows.listed_adapters(printed.get(windows.POWERSHELL, ""))) is not None:
        others = [adapter.name for adapter in adapters if not adapter.vendor and "Microsoft" not in adapter.name]
        notes = [_uncovered(others, "its maker's GPUs")] if others else []
        return Displays(list(windows.adapter_clues(adapters, "Windows' display adapters")), notes)
    if system != "windows":
        return Displays()
    return Displays(list(windows.adapter_clues(windows.registered_adapters(), "the registry")), is_reliable=False)


def from_the_registry() -> Reason:
    text = "PowerShell did not list the GPUs, so they were read from the registry, which keeps removed cards too."
    return Reason("tool-missing", text, remedy="If one is gone, name the right one with --gpu.")


def _mac_notes(printed: Mapping[str, str]) -> list[Reason]:
    """Frameworks reach any GPU of a Mac through Metal, a Radeon too."""
    names = re.findall(r"(?m)^\s*Chipset Model: *(\S.*?)\s*$", printed.get(_PROFILER, ""))
    release = re.fullmatch(r"[\d.]+", printed.get(_RELEASE, "").strip())
    return [_uncovered(names, f"GPUs under macOS {release[0] if release else ''}".strip())] if names else []


def _uncovered(names: Sequence[str], kind: str) -> Reason:
    gpus = listing(dict.fromkeys(names))
    return Reason("uncovered-gpu", f"This machine has {gpus}, but the catalog does not cover {kind}.")
