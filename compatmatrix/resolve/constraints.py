"""One thing that a request states or that is assumed for it, as limits on the solver's variables."""

from collections.abc import Iterable
from enum import Enum
from itertools import chain
from typing import Any, NamedTuple

from compatmatrix.model import ComponentSpec, ReleaseSet, Request, Wanted
from compatmatrix.solver.candidates import Limits

# What it costs a user to change a thing. That of a part of the machine is declared with it.
# All the libraries together cost less than a framework, and a framework with all its companions less than Python.
PACKAGE_COSTS = {"runtime": 1, "library": 5, "companion": 50, "framework": 60}
VARIABLE_COST = 10
LAST_RESORT = 200_000

_NO_COMPONENT = ComponentSpec("", "name", "")


class About(Enum):
    """What a constraint is about. The value is the field of Request that states it."""

    GPU = "gpus"
    FRAMEWORK = "frameworks"
    PACKAGE = "packages"
    WORKLOAD = "workloads"
    MACHINE = "components"
    VARIABLE = "env"
    DATE = "as_of"
    PYPI_ONLY = "pypi_only"
    CATALOG = "catalogs"
    ASSUMPTION = ""  # nothing states it, and it is never blamed

    def flag(self, component: str = "") -> str:
        return f"--{component if self is About.MACHINE else self.value.removesuffix('s').replace('_', '-')}"


class Statement(NamedTuple):
    """One value of a request. `component` names the part of the machine that it is of, if any."""

    about: About
    value: str
    component: str = ""

    @property
    def words(self) -> tuple[str, ...]:
        flag = self.about.flag(self.component)
        return (flag,) if self.about is About.PYPI_ONLY else (flag, self.value)


class Constraint(NamedTuple):
    about: About
    variable: str  # the one that it is mainly on; empty for a date and for --pypi-only
    name: str  # in a conflict's components
    label: str  # in sentences
    value: str  # as it was typed; empty if no one value of a request would state it
    limits: Limits
    relaxed: Limits  # what still holds when a fix changes it
    cost: int
    vendor: str = ""  # whose GPU it implies
    doubt: str = ""  # why the catalog cannot judge it
    origin: str = ""
    wanted: Wanted | None = None
    on_cpu: bool = False  # its package need not use the GPU

    @property
    def is_stated(self) -> bool:
        return self.about is not About.ASSUMPTION

    @property
    def allowed(self) -> ReleaseSet[Any]:
        """The releases that it leaves its variable."""
        return self.limits[self.variable]

    @property
    def spec(self) -> ComponentSpec:
        return self.allowed.component.spec if self.variable else _NO_COMPONENT

    @property
    def demands_presence(self) -> bool:
        return bool(self.variable) and not self.allowed.may_be_absent

    @property
    def statement(self) -> Statement:
        value = self.value or str(self.wanted or "")
        return Statement(self.about, value, self.name if self.about is About.MACHINE else "")

    def limited(self, limits: Limits) -> "Constraint":
        """The same, with these limits in place of any on the same variables."""
        return self._replace(limits={**self.limits, **limits})


def assumed(allowed: ReleaseSet[Any], relaxed: ReleaseSet[Any] | None = None, cost: int = LAST_RESORT) -> Constraint:
    """An assumption. It stays as it is in a fix, unless `relaxed` says what it may become."""
    name = allowed.component.name
    return Constraint(About.ASSUMPTION, name, name, "", "", {name: allowed}, {name: relaxed or allowed}, cost)


def nth(name: str, position: int) -> str:
    """The variable of a component that a stack has one of for each GPU."""
    return f"{name}#{position + 1}" if position else name


def as_args(statements: Iterable[Statement]) -> tuple[str, ...]:
    """The words of a command line that makes these statements."""
    return tuple(chain.from_iterable(statement.words for statement in dict.fromkeys(statements)))


def as_request(statements: Iterable[Statement], original: Request) -> Request:
    """The request that makes these statements. Its catalogs, and its date if it has one, are the original's."""
    fields: dict[str, Any] = {"components": {}, "env": {}, "catalogs": original.catalogs}
    for about, value, component in dict.fromkeys(statements):
        if about is About.MACHINE:
            earlier = fields["components"].get(component, ())
            values = (earlier, value) if isinstance(earlier, str) else (*earlier, value)
            fields["components"][component] = values if earlier else value
        elif about is About.VARIABLE:
            fields["env"].update([value.split("=", 1)])
        elif about in (About.DATE, About.PYPI_ONLY):
            fields[about.value] = getattr(original, about.value)
        elif about is not About.CATALOG:
            fields.setdefault(about.value, []).append(value)
    return Request(**fields)
