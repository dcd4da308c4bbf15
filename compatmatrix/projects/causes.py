"""What keeps a package of an environment from a later release."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from compatmatrix.errors import listing
from compatmatrix.judge import judge
from compatmatrix.model import GPU, Answer, Conflict, Pin, Reason, Wanted
from compatmatrix.model.versions import parse
from compatmatrix.projects.agreement import Environment
from compatmatrix.projects.project import label
from compatmatrix.projects.query import Failure, Unreadable
from compatmatrix.projects.uv import Uv
from compatmatrix.readers.files.catalog_queries import releases

_MOST_NAMED = 3


class Cause(NamedTuple):
    by: str = ""  # the words that follow "held back by"
    reason: Reason | None = None  # where more is to be said than that one requires the other
    components: tuple[str, ...] = ()  # the packages and the parts of the machine that `by` names
    is_machine: bool = False  # the machine has a part in it
    may_give_way: bool = False  # the other packages could take other releases
    needs_older_python: bool = False


def by_python(environment: Environment) -> Cause:
    return Cause(f"Python {environment.attempt.python}", components=("python",))


def by_catalog(environment: Environment, name: str) -> Cause | None:
    """Why not the next series: on this machine alone, beside the user's lines, or beside the packages that were taken."""
    project, catalog = environment.project, environment.project.catalog
    taken = parse(environment.packages[name].public_version)
    own = ",".join(wanted.specifier for wanted in project.lines.values() if wanted.name == name and wanted.specifier)
    later = {
        parse(build.version)
        for build in releases(catalog, name, own)
        if parse(build.version) > taken and not build.yanked
    }
    if not (later := {version for version in later if not version.is_prerelease}):
        return Cause("the catalog, which knows no later release")
    series = min((version for version in later if version.release[:2] > taken.release[:2]), default=min(later))
    is_framework = catalog.role_of(name) == "framework" and name == catalog.package_of(name)
    asked = Wanted(name=name, specifier=f"=={series}", family=is_framework and not catalog.specs[name].backends)
    others = [
        Wanted(name=other, specifier=f"=={package.public_version}")
        for other, package in environment.packages.items()
        if catalog.role_of(other) in ("framework", "companion")
        and other in environment.answer.stack
        and package.version
        if catalog.package_of(other) != catalog.package_of(name)
    ]
    lines = [wanted for wanted in project.lines.values() if project.is_covered(wanted.name) and wanted.name != name]
    present = [Wanted(name=other) for other in environment.attempt.present if other != name]
    machine = project.having(()).request
    on_python = machine.stating({"python": environment.attempt.python})
    trials = (
        [(machine, []), (on_python, []), (on_python, [*lines, *present])] if is_framework else [(on_python, others)]
    )
    for request, beside in trials:
        answer = judge(catalog, replace(request, packages=[*beside, asked]), solving=True, fixing=False)
        if answer.conflicts:
            return _from_conflict(environment, answer, name)
        if answer.verdict == "unknown" or (is_framework and answer.support != environment.answer.support):
            by = "what is known to work" if answer.verdict == "unknown" else "its maker's support"
            return Cause(by, next((replace(warning, remedy="") for warning in answer.warnings), None))
    return None


def _from_conflict(environment: Environment, answer: Answer, name: str) -> Cause:
    project, conflict = environment.project, answer.conflicts[0]
    others = tuple(other for other in conflict.components if other != name) or ("python",)
    is_machine = any(not project.is_covered(other) and other != "python" for other in others)
    decisive = conflict.gist.decisive or conflict.reasons[0]
    is_plain = others == ("python",) or " requires " in decisive.text
    reason = None if is_plain or len(conflict.gist.reasons) != 1 else replace(decisive, error="", remedy="")
    by = listing(_in_words(environment, other) for other in others)
    is_rigid = others == ("python",) or all(map(_is_bounded, _lines(environment, others) or [Wanted(name="")]))
    return Cause(by, reason, others, is_machine or not is_rigid, may_give_way=not is_rigid)


def _in_words(environment: Environment, component: str) -> str:
    """A bounded line as the user wrote it, any other package as it was taken, and a part of the machine as stated."""
    project, request = environment.project, environment.project.request
    if bounded := [wanted for wanted in _lines(environment, [component]) if _is_bounded(wanted)]:
        return label(bounded[0])
    if component in environment.packages:
        return f"{component} {environment.packages[component].version}"
    if component == GPU:
        return listing(environment.answer.gpu_labels or ["the GPU"])
    if component == "python":
        return f"Python {environment.attempt.python}"
    if spec := project.catalog.flags.get(component):
        stated = request.stated(component) or ""
        return f"{spec.title} {stated if isinstance(stated, str) else listing(stated)}".strip()
    return f"--{component}" if component in ("pypi-only", "as-of") else component


def _lines(environment: Environment, names: Iterable[str]) -> list[Wanted]:
    return [wanted for name in names for wanted in environment.project.lines.values() if wanted.name == name]


def _is_bounded(wanted: Wanted) -> bool:
    return bool(re.search("<|==|~=", wanted.specifier))


def by_uv(uv: Uv, environment: Environment, wanted: Wanted, newest: str) -> Cause:
    """Asks for the newest release beside the user's other lines, and reads who is in the way."""
    project, query, packages = environment.project, environment.query, environment.packages
    own = re.compile(rf"{re.escape(wanted.name)}[<>=!]")
    if project.is_covered(wanted.name):  # any later release that works here would do
        constraints = (f"{wanted.name}>{packages[wanted.name].public_version}", *query.constraints)
    else:
        constraints = (f"{wanted.name}>={newest}", *(limit for limit in query.constraints if not own.match(limit)))
    versions = tuple((name, package.version) for name, package in packages.items() if package.version)
    lines = (Pin(wanted.name, extras=wanted.extras), *(line for line in query.lines if line.name != wanted.name))
    try:
        outcome = uv.resolve(replace(query, lines=lines, constraints=constraints, preferred=versions))
    except Unreadable:
        return Cause()
    asked = {line.name for line in project.lines.values()} - {wanted.name}
    if not isinstance(outcome, Failure):
        lowered = [name for name, version in versions if name in outcome and _is_older(outcome[name].version, version)]
        names = [name for name in lowered if name in asked or project.catalog.role_of(name) == "framework"] or lowered
        return _by_packages(environment, names, may_give_way=True)
    if outcome.is_about_platform:
        return Cause(f"the wheels for {query.platform}", components=("os",))
    if outcome.is_about_python:
        return by_python(environment)._replace(needs_older_python="matching Python" in " ".join(outcome.text.split()))
    limited = [
        name for name in outcome.naming(project.catalog.distributions) if name != wanted.name and name in packages
    ]
    lines_named = outcome.naming(sorted(asked))
    if bounded := [name for name in lines_named if any(map(_is_bounded, _lines(environment, [name])))]:
        return _by_packages(environment, bounded)
    if open_lines := [name for name in lines_named if name not in limited and name in packages]:
        return _by_packages(environment, open_lines, may_give_way=True)
    if limited:
        by_role = sorted(limited, key=lambda name: project.catalog.role_of(name) != "framework")
        return _by_packages(environment, by_role[:1], may_give_way=True)._replace(is_machine=True)
    return (
        Cause("the lack of a later wheel")
        if wanted.name in query.wheels_only
        else Cause("what its later releases need")
    )


def _by_packages(environment: Environment, names: Sequence[str], *, may_give_way: bool = False) -> Cause:
    words = [_in_words(environment, name) for name in names[:_MOST_NAMED]]
    return Cause(listing(words) if words else "", components=tuple(names), may_give_way=may_give_way)


def _is_older(version: str, other: str) -> bool:
    return bool(version) and parse(version) < parse(other)


def decisive_reason(conflict: Conflict) -> Reason:
    """The conflict in a sentence or two. One step of a longer chain would mislead, so that is summed up."""
    steps = conflict.gist.reasons or conflict.reasons
    text = " ".join(step.text for step in steps) if len(steps) <= 2 else conflict.summary
    return replace(conflict.gist.decisive or steps[0], text=text, error="", remedy="")
