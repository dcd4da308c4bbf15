"""Where a command's result goes, and the code that it exits with."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from fnmatch import fnmatch
from typing import Any, NoReturn

import click

from compatmatrix.cli.options import READS
from compatmatrix.model import Answer

Destination = str | os.PathLike[str] | None
_PROGRESS_STEPS = 1000
EXIT_CODES = {"compatible": 0, "conflict": 1, "unknown": 3}


def emit(text: str, path: Destination, format: str = "text") -> None:
    """Print `text`, or put it in a file. A file is replaced all at once or not at all, and nothing in it is lost."""
    text = text if text.endswith("\n") else text + "\n"
    if path is None or path == "-":
        click.echo(text, nl=False)
        return
    from pathlib import Path

    from compatmatrix.cli.destination import tell_copy
    from compatmatrix.writers.saving import save

    guard(path, format)
    tell_copy(Path(path), save(Path(path), click.unstyle(text)))


def emit_json(document: Any, path: Destination) -> None:
    import json

    emit(json.dumps(document, indent=2), path)


def guard(path: Destination, format: str = "text", inputs: Iterable[str | os.PathLike[str] | int] = ()) -> None:
    """Raises InputError if `path` is another tool's lock, a file that the command has read, or one of `inputs`."""
    if path is not None and path != "-":
        from pathlib import Path

        from compatmatrix.cli.destination import require_replaceable

        context = click.get_current_context(silent=True)
        require_replaceable(Path(path), format, [*inputs, *(context.meta.get(READS, ()) if context else ())])


def format_for(
    given: str | None, path: Destination, by_name: Mapping[str, str] | None = None, default: str = "text"
) -> str:
    """The format that was asked for, or else the first whose pattern fits the file's name. *.json always means json."""
    name = os.path.basename(path or "").lower()  # noqa: PTH119
    patterns = {"*.json": "json", **(by_name or {})}
    return given or next((chosen for pattern, chosen in patterns.items() if fnmatch(name, pattern)), default)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[int, int], None]]:
    """Gives a function of the steps done and the steps in all. A terminal is shown the bar, from the first to the last."""
    with ExitStack() as showing:
        bar = click.progressbar(length=_PROGRESS_STEPS, label=label, file=sys.stderr, hidden=not sys.stderr.isatty())

        def advance(done: int, total: int) -> None:
            if not bar.entered:
                showing.enter_context(bar)
            bar.update(_PROGRESS_STEPS * done // total - bar.pos)
            if done == total:
                showing.close()

        yield advance


def tell_step(text: str) -> None:
    """The progress of a search whose length is not known."""
    click.echo(f"{text}...", err=True)


def report(answer: Answer, format: str, output: Destination, strict: bool) -> NoReturn:
    """A file is written only for a stack that works. Any other answer is printed instead."""
    if format in ("text", "json"):
        guard(output)
    destination = output if answer.verdict == "compatible" else None
    if format == "json":
        emit_json(answer.to_json(), destination)
    else:
        from compatmatrix.writers.text import answer_text

        if format == "text":
            emit(answer_text(answer), destination)
        else:
            click.echo(answer_text(answer), err=True)
    if output and not destination:
        click.echo(f"{output} was not written.", err=True)
    leave(answer, strict)


def exit_code(answer: Answer, strict: bool) -> int:
    return 1 if strict and (answer.warnings or answer.verdict == "unknown") else EXIT_CODES[answer.verdict]


def leave(answer: Answer, strict: bool) -> NoReturn:
    click.get_current_context().exit(exit_code(answer, strict))
