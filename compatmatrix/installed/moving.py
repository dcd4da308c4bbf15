"""The fewest changes of covered packages that make an environment work, within what its other packages require."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import NamedTuple

from packaging.specifiers import SpecifierSet

from compatmatrix.explain import relaxations
from compatmatrix.explain.repairs import repairs
from compatmatrix.explain.restating import as_fix
from compatmatrix.installed.setting import Setting
from compatmatrix.model import BuildSet, Fix, Request
from compatmatrix.model.request import Stated
from compatmatrix.resolve.constraints import Constraint, assumed
from compatmatrix.resolve.problem import Problem, Stack
from compatmatrix.resolve.verdict import decide
from compatmatrix.solver.candidates import Limits
from compatmatrix.solver.provider import GaveUp

_BREAKING = 1000  # the cost of breaking another package's requirement: more than that of moving all covered ones
_LEAVING_PYPI = 3
_TRIES = 4


class Move(NamedTuple):
    fix: Fix
    stack: Stack


def as_it_is(setting: Setting, fix: Fix) -> Move | None:
    """The catalog's own fix, if it changes only packages and gives up none of the wishes."""
    before = setting.judged
    is_same_machine = all(fix.request.stated(name) in (None, *_values(before, name)) for name in setting.catalog.flags)
    decision = decide(setting.catalog, fix.request, solving=False)
    if not (fix.commands and is_same_machine and decision.solution and fix.request.env == before.env):
        return None
    stack = Stack(decision.interpretation.problem, decision.solution.stack)
    targets = {gpu.target for gpu in setting.gpus.values()}
    is_kept = all(stack.values[wish.variable] & wish.allowed for wish in _wishes(setting, stack.problem))
    return Move(fix, stack) if is_kept and set(stack.targets) == targets else None


def _values(request: Request, name: str) -> list[Stated]:
    stated = request.stated(name)
    return [stated] if isinstance(stated, str) or stated is None else [*stated, tuple(stated)]


def move(setting: Setting, request: Request, demands: Mapping[str, str]) -> Move | None:
    """`demands` are specifiers that the bytes call for, by distribution. None where no change of packages is enough."""
    try:
        interpretation = decide(setting.catalog, request, solving=False, brief=True).interpretation
        problem = interpretation.problem
        held = [
            assumed(_admitted(problem, name, specifier)) for name, specifier in demands.items() if _has(problem, name)
        ]
        problem = problem.adding(*held, *_wishes(setting, problem))
        relaxed = [_relaxed(problem, constraint) for constraint in problem.constraints]
        for rules in (problem.known | relaxations.sound_pairings(problem), problem.known):
            for changed, stack in islice(repairs(problem, relaxed, rules), _TRIES):
                stated = [constraint for constraint in changed if constraint.is_stated]
                if fix := as_fix(interpretation, stated, stack):
                    return Move(fix, stack)
    except GaveUp:
        return None
    return None


def _has(problem: Problem, name: str) -> bool:
    package = problem.catalog.distributions.get(name)
    return bool(package and problem.stated(package))


def _admitted(problem: Problem, name: str, specifier: str) -> BuildSet:
    public = ",".join(clause.partition("+")[0] for clause in specifier.replace("===", "==").split(","))
    return problem.catalog.builds(name).matching(SpecifierSet(public))


def _wishes(setting: Setting, problem: Problem) -> Iterator[Constraint]:
    """What is given up only at a cost: the requirements of packages that the catalog does not know, and PyPI."""
    packages = setting.survey.packages
    for package in packages.values():
        for name, specifier in package.requires.items() if not _has(problem, package.name) else ():
            if specifier and _has(problem, name) and setting.catalog.role_of(name) != "runtime":
                allowed = _admitted(problem, name, specifier)
                yield assumed(allowed, allowed.component.everything, _BREAKING)
    for given in setting.installed if not setting.gpus else ():  # with no GPU, nothing calls for another index
        is_pypis = any(build.from_pypi for build in given.allowed) and "+" not in packages[given.name].version
        if given.spec.role == "framework" and is_pypis and _has(problem, given.name):
            builds = given.allowed.component
            yield assumed(builds.where(lambda build: build.from_pypi), builds.everything, _LEAVING_PYPI)


def _relaxed(problem: Problem, constraint: Constraint) -> Limits:
    """An installer changes packages, and nothing else."""
    return relaxations.on_this_machine(problem, constraint) if constraint.spec.kind == "package" else constraint.limits
