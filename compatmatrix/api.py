"""The commands solve and check, as functions."""

from dataclasses import replace

from compatmatrix.catalog.opening import open_catalog
from compatmatrix.install.pins import install_commands
from compatmatrix.judge import judge, with_fix
from compatmatrix.model import Answer, Files, Request


def solve(
    request: Request, *, files: Files = (), detect: bool = False, fix: int | None = None, explain: bool = False
) -> Answer:
    """The best stack that fills in all that `request` leaves open, or the conflicts that prevent one and their fixes.

    `files` are dependency files whose contents join the request. With `detect`, so does this machine. On a conflict,
    `fix` takes the fix of that number, counted from 1. With `explain`, the answer's text gives the whole reasoning.
    """
    answer = _answer(request, files, detect, solving=True, fix=fix)
    commands = install_commands(answer.pins) if answer.pins else []
    return replace(answer, install=tuple(map(tuple, commands)), solved=True, explain=explain)


def check(request: Request, *, files: Files = (), explain: bool = False) -> Answer:
    """Whether what is stated works as it is: some way of filling in the rest must, with no workaround."""
    return replace(_answer(request, files, detect=False, solving=False), explain=explain)


def _answer(request: Request, files: Files, detect: bool, solving: bool, fix: int | None = None) -> Answer:
    catalog = open_catalog(request.catalogs)
    if not files and not detect:
        return with_fix(catalog, judge(catalog, request, solving=solving), fix)
    from compatmatrix.readers.detected import Detected, judge_detected

    machine = Detected()
    if detect:
        from compatmatrix.readers.machine import examine

        machine = examine(catalog, packages=False).judged
    if not files:
        return with_fix(catalog, judge_detected(catalog, request, [machine], solving=solving)[0], fix)
    from compatmatrix.readers.files import read_files
    from compatmatrix.readers.files.contents import as_read, unknown_if_empty
    from compatmatrix.readers.files.indexes import with_index_blamed
    from compatmatrix.readers.files.installing import as_installed, without_condas
    from compatmatrix.readers.files.lock_beside import with_locks_checked

    read = read_files(catalog, files, machine.under(request, catalog, packages_too=False), solving=solving)
    # Like flags, the machine is what the files are judged for, and no part of what they hold.
    ways = [way | replace(machine, origins={}) for way in read]
    answer, way, judged = judge_detected(catalog, request, ways, solving=solving)
    answer = replace(answer, detected=as_read(ways, way).to_json(catalog))
    answer = with_fix(catalog, unknown_if_empty(way, answer), fix)
    if answer.verdict == "compatible":
        answer = without_condas(
            way, answer if solving else as_installed(catalog, judged, way, answer), with_notes=solving
        )
    answer = answer if solving else with_locks_checked(catalog, request, files, answer)
    return with_index_blamed(catalog, request, ways[0], answer, packages_too=False)
