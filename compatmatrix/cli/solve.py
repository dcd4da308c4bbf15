from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import click

from compatmatrix.api import solve
from compatmatrix.cli.options import (
    explain_option,
    files_option,
    format_option,
    output_option,
    pypi_only_option,
    resolve_option,
    single_option,
    strict_option,
)
from compatmatrix.cli.output import format_for, guard, leave, report, tell_step
from compatmatrix.cli.stack import StackCommand, request_from, stack_options
from compatmatrix.errors import InputError, date_of
from compatmatrix.model import Request

_FORMATS = ("text", "json", "requirements", "constraints", "uv", "conda", "dockerfile", "pylock")
_BY_NAME = {"*constraints*.txt": "constraints", **dict.fromkeys(("*.txt", "*.in", "*.lock"), "requirements")}
_BY_NAME |= {"pylock*.toml": "pylock", "*.toml": "uv", "*.yml": "conda", "*.yaml": "conda"}
_BY_NAME |= dict.fromkeys(("*dockerfile*", "*containerfile*"), "dockerfile")


@click.command("solve", StackCommand)
@stack_options
@files_option
@resolve_option
@single_option("--revive", metavar="DATE", help="Resolve all as near to that date as this machine allows.")
@pypi_only_option
@click.option("--detect", is_flag=True, help="Take the GPU, driver, toolkits and system from this machine.")
@single_option("--fix", type=int, metavar="N", help="On a conflict, take the Nth fix and go on.")
@format_option(*_FORMATS)
@click.option("--lock", is_flag=True, help="List every dependency with its hashes. Uses uv and the network.")
@output_option
@strict_option
@explain_option
def command(
    files: tuple[str, ...],
    resolve: bool,
    revive: str | None,
    pypi_only: bool,
    detect: bool,
    fix: int | None,
    format: str | None,
    lock: bool,
    output: str | None,
    strict: bool,
    explain: bool,
    **flags: Any,
) -> None:
    """Say what to install.

    Fills in all that the flags leave open. Exits 0 with a stack, 1 on a conflict, and 3 when the catalog cannot tell.

    \b
    Examples:
      compat solve --gpu gfx1030 --framework tensorflow
      compat solve --gpu A100 --driver 535 --framework torch -o requirements.txt
      compat solve --gpu A100 -r requirements.txt -o Dockerfile
      compat solve --gpu T4 --driver 535 -r requirements.txt --resolve -o pinned.txt
      compat solve --gpu "RTX 5090" -r requirements.txt --revive 2021-06-01 -o pinned.txt
      compat solve --gpu 7900xtx --framework torch --lock -o pylock.toml
    """
    request, given = request_from(flags), format
    format = format_for(given, output, _BY_NAME, "requirements" if lock else "text")
    if request == Request() and not files and not detect:
        raise InputError("Say what to solve for, as in: compat solve --gpu gfx1030 --framework tensorflow")
    if lock and format in ("text", "json"):
        raise InputError(f"--lock writes requirements or pylock, not {format}.")
    request, day = replace(request, pypi_only=pypi_only), None if revive is None else date_of("--revive", revive)
    whole = "A lock" if lock else "A resolved environment" if resolve or day else ""
    edited_as = None if whole else _edited_as(output, files, given)
    if not edited_as:
        _refuse_input(output, files, format, whole)
    format = edited_as or format
    answer = solve(
        request, files=files, detect=detect, fix=fix, explain=explain, resolve=resolve, revive=day, progress=tell_step
    )
    if not edited_as:
        guard(output, format)
    if format in ("text", "json") or answer.verdict != "compatible":
        report(answer, format, output, strict)
    from compatmatrix.cli import install_file

    answer = replace(answer, args=(*answer.args, *(word for file in files for word in ("-r", file))))
    if edited_as and output:
        install_file.edit(answer, edited_as, output, request, fixed=fix is not None)
    else:
        install_file.write(answer, format, output, lock)
    leave(answer, strict)


def _edited_as(output: str | None, files: Sequence[str], given: str | None) -> str | None:
    """The format of a file that both -r and -o name, if it is to stay what it is and can be edited in place."""
    if not output or output == "-" or not files:
        return None
    from pathlib import Path

    from compatmatrix.cli.destination import same_file
    from compatmatrix.writers.files import is_stream

    read_as = next((file for file in files if same_file(output, [file])), None)
    if not read_as or is_stream(Path(output)):
        return None
    format = format_for(None, read_as, _BY_NAME, "requirements")
    asked = format_for(given, output, _BY_NAME, format)
    return format if format == asked and format in ("requirements", "constraints", "uv") else None


def _refuse_input(output: str | None, files: Sequence[str], format: str, whole: str) -> None:
    """Raises InputError, with what to do instead, if -o names a file of -r that cannot be edited in place.

    `whole` names what is written, if that lists every dependency.
    """
    if not output or not files or format in ("text", "json"):
        return
    from pathlib import Path

    from compatmatrix.cli.destination import same_file

    if same_file(output, files):
        path = Path(output)
        kinds = "a requirements file, a constraints file or a pyproject.toml"
        why = f"Only {kinds} is edited in place, and only in its own format"
        why = f"{whole} is written afresh, and never in place" if whole else why
        raise InputError(
            f"{output} is an input of this command, and was left as it is. {why}. "
            f"Give -o {path.with_name(f'{path.stem}.new{path.suffix}')}, and carry over from that what you need."
        )
