import os
import sys
from typing import Any

import click

from compatmatrix.bounded import decode, read_text
from compatmatrix.cli.options import (
    explain_option,
    files_option,
    format_option,
    output_option,
    single_option,
    strict_option,
)
from compatmatrix.cli.output import format_for, guard, progress_bar, report
from compatmatrix.cli.stack import StackCommand, request_from, stack_options
from compatmatrix.diagnosis import LIMIT, doctor
from compatmatrix.errors import InputError

_STDIN = 0


@click.command("doctor", StackCommand)
@click.argument("texts", nargs=-1, metavar="[FILE|-]...", shell_complete=click.Path().shell_complete)
@stack_options
@files_option
@single_option("--venv", type=click.Path(readable=False), help="A virtual environment, conda prefix or Python to read.")
@format_option("text", "json")
@output_option
@strict_option
@explain_option
def command(
    texts: tuple[str, ...],
    files: tuple[str, ...],
    venv: str | None,
    format: str | None,
    output: str | None,
    strict: bool,
    explain: bool,
    **flags: Any,
) -> None:
    """Say whether this machine's stack works, or the one in pasted text.

    FILE holds the output of tools, a log or a whole bug report; - is standard input. Flags override what is read.
    Exits 0 when the stack works, 1 on a conflict, and 3 when the catalog cannot tell.

    \b
    Examples:
      compat doctor
      compat doctor report.txt --gpu "RTX 4090"
      python -m torch.utils.collect_env | compat doctor -
    """
    request = request_from(flags)
    guard(output, inputs=[_STDIN] if "-" in texts else [])
    sources = dict(map(_source, dict.fromkeys(texts))) or None
    with progress_bar("Reading libraries") as reading:
        answer = doctor(sources, request, files=files, explain=explain, venv=venv, reading=reading)
    report(answer, format_for(format, output), output, strict)


def _source(name: str) -> tuple[str, str]:
    if name != "-":
        if not os.path.lexists(name):
            from compatmatrix.cli.hints import as_requirement

            if flag := as_requirement(name):
                raise InputError(f"{name!r} is not a file. Did you mean {flag}?")
        return click.format_filename(name), read_text(name, limit=LIMIT)
    if sys.stdin is None:
        raise InputError("Standard input is closed.")
    data = sys.stdin.buffer.read(LIMIT + 1)
    if len(data) > LIMIT:
        raise InputError(f"Standard input is larger than the limit of {LIMIT // 2**20} MB.")
    return "stdin", decode(data)
