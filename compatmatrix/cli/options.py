"""Options that several commands share, other than the STACK."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

import click

from compatmatrix.errors import listing

Command = TypeVar("Command", bound=Callable[..., Any])
READS = "reads"  # a key of the context's meta


def single_option(*names: str, **settings: Any) -> Callable[[Command], Command]:
    """An option of one value. Given two, click's own would keep the last and say nothing."""
    return click.option(*names, multiple=True, callback=only_value, **settings)


def only_value(ctx: click.Context, param: click.Parameter, given: Sequence[str]) -> str | None:
    values = list(dict.fromkeys(given))
    if len(values) > 1:
        raise click.UsageError(f"{param.opts[0]} takes one value, but was given {listing(map(repr, values))}.")
    return values[0] if values else None


def format_option(*formats: str, help: str = "Default: text.") -> Callable[[Command], Command]:
    return single_option("--format", type=click.Choice(formats), help=help)


def _output(ctx: click.Context, param: click.Parameter, given: Sequence[str]) -> str | None:
    """With a file to write, the files that the command goes on to read are noted under READS."""
    if given:
        from compatmatrix.bounded import recorded_reads

        ctx.meta[READS] = ctx.with_resource(recorded_reads())
    return only_value(ctx, param, given)


_OUTPUT_HELP = "Write there. The name sets the format."
output_option = click.option("-o", "--output", multiple=True, callback=_output, metavar="FILE", help=_OUTPUT_HELP)
strict_option = click.option("--strict", is_flag=True, help="Exit 1 on a warning, and on unknown.")
explain_option = click.option("--explain", is_flag=True, help="Give the whole reasoning, with every source.")
resolve_option = click.option(
    "--resolve", is_flag=True, help="Resolve all other packages too, with uv and the network."
)
pypi_only_option = click.option("--pypi-only", is_flag=True, help="Only builds that PyPI has. No other index is asked.")
_repeated_option = partial(click.option, multiple=True)
_CATALOG_HELP = "A team's own workloads and rules. Repeats."
_FILES_HELP = "A dependency file, a lock, a notebook, or a project's folder. Repeats."
_FOLDER, _FILE = click.Path(file_okay=False).shell_complete, click.Path(readable=False)
catalog_option = _repeated_option("--catalog", "catalogs", metavar="DIR", help=_CATALOG_HELP, shell_complete=_FOLDER)
files_option = _repeated_option("-r", "--requirement", "files", type=_FILE, metavar="FILE", help=_FILES_HELP)
