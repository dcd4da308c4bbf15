"""The STACK flags that several commands share. Those for the parts of a machine are declared in the catalog."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any

import click

from compatmatrix.catalog.opening import open_catalog
from compatmatrix.cli.completion import complete
from compatmatrix.cli.options import Command, catalog_option, only_value, single_option
from compatmatrix.errors import InputError, date_of
from compatmatrix.model import Catalog, ComponentSpec, Request

# Each flag, with the field of Request that it fills.
_FLAGS = (
    ("--gpu", "gpus", "GPU", "A name (RX 6800), a target (gfx1030, sm_86), a PCI id, or cpu."),
    ("--framework", "frameworks", "NAME", "A family, with or without a version: tensorflow, 'torch>=2.4'."),
    ("--package", "packages", "SPEC", "One distribution: torch==2.1.0+cu121, 'numpy<2'."),
    ("--workload", "workloads", "NAME", "Code with needs of its own: mlperf-resnet-lars."),
    ("--as-of", "as_of", "DATE", "Only what had been released by then: 2024-06-30."),
    ("--env", "env", "NAME=VALUE", "A variable that is set."),
)


class StackCommand(click.Command):
    """A command with stack_options. It takes a flag for each part of the machine too, and passes on `components`."""

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        params = super().get_params(ctx)
        place = [param.name for param in params].index("as_of")
        return [*params[:place], *_machine_options(open_catalog()), *params[place:]]


def stack_options(command: Command) -> Command:
    command = catalog_option(command)
    for flag, field, metavar, text in reversed(_FLAGS):
        settings: dict[str, Any] = {"metavar": metavar, "shell_complete": complete}
        if field == "as_of":
            command = single_option(flag, field, help=text, **settings)(command)
        else:
            command = click.option(flag, field, multiple=True, help=f"{text} Repeats.", **settings)(command)
    return command


@cache
def _machine_options(catalog: Catalog) -> list[click.Option]:
    options = []
    for spec in sorted(catalog.flags_as_read, key=lambda spec: bool(spec.vendor)):
        text = f"{spec.help} Repeats." if spec.side_by_side else spec.help
        option = partial(click.Option, multiple=True, expose_value=False, shell_complete=complete)
        options.append(option([f"--{spec.name}"], metavar=spec.metavar, help=text, callback=partial(_state, spec)))
    return options


def _state(spec: ComponentSpec, ctx: click.Context, param: click.Parameter, given: Sequence[str]) -> None:
    stated, values = ctx.params.setdefault("components", {}), tuple(dict.fromkeys(given))
    if values:
        stated[spec.name] = values if spec.side_by_side and len(values) > 1 else only_value(ctx, param, values)


def request_from(flags: Mapping[str, Any]) -> Request:
    """`flags` are the values that click passes to a StackCommand."""
    variables, as_of = _variables(flags["env"]), flags["as_of"]
    return Request(**{**flags, "env": variables, "as_of": None if as_of is None else date_of("--as-of", as_of)})


def _variables(given: Iterable[str]) -> dict[str, str]:
    variables: dict[str, str] = {}
    for text in given:
        name, equals, value = text.partition("=")
        name = name.strip()
        if not equals or not name.isidentifier():
            raise InputError(f"--env {text!r} is not NAME=VALUE, such as HSA_OVERRIDE_GFX_VERSION=10.3.0.")
        if variables.setdefault(name, value) != value:
            raise InputError(f"--env {name} takes one value, but was given {variables[name]!r} and {value!r}.")
    return variables
