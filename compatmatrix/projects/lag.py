"""Which of the user's packages are older than the newest that their lines admit, and what holds each back."""

import datetime
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from compatmatrix.errors import listing
from compatmatrix.judge import judge
from compatmatrix.model import Answer, Conflict, Pin, Reason, Wanted
from compatmatrix.model.versions import parse
from compatmatrix.projects.agreement import Environment
from compatmatrix.projects.project import is_exact, label
from compatmatrix.projects.query import Failure, Published, Unreadable
from compatmatrix.projects.uv import Uv

YEAR = datetime.timedelta(days=365)
_MOST_EXPLAINED = 4
_OLDER_PYTHON = 3  # minor versions: how far back to look for wheels of a newer release
_NO_AGE = datetime.timedelta()


class Cause(NamedTuple):
    """What keeps a package from its newest release."""

    reason: Reason | None = None  # its text is a whole sentence
    lines: tuple[Wanted, ...] = ()  # the user's own that have a part in it
    is_machine: bool = False
    needs_older_python: bool = False


class Lag(NamedTuple):
    wanted: Wanted
    version: str
    newest: str
    age: datetime.timedelta  # from the release that was taken to the newest; none where the index gives no dates
    cause: Cause = Cause()
    is_far: bool = False
    is_ancient: bool = False

    @property
    def name(self) -> str:
        return self.wanted.name

    @property
    def may_catch_up(self) -> bool:
        """Whether some other package could give way to it."""
        return self.cause.is_machine or not all(map(is_exact, self.cause.lines))

    @property
    def needs_older_python(self) -> bool:
        return self.cause.needs_older_python


def lags(uv: Uv, environment: Environment, published: Mapping[str, Published]) -> list[Lag]:
    """The frameworks first, and then the furthest behind. Only the first few, and those far behind, have a cause."""
    project, found = environment.project, []
    lines = _open_lines(environment)
    newest = _newest(uv, environment, lines)
    for name in lines.keys() & newest.keys() & published.keys():
        taken, latest = published[name], newest[name]
        if parse(latest.version) > parse(environment.packages[name].public_version):
            age = max(latest.date - taken.date, _NO_AGE) if latest.date and taken.date else _NO_AGE
            is_far = age > YEAR and _counts(environment, name) and not _is_next_series(taken.version, latest.version)
            found.append(
                Lag(lines[name], environment.packages[name].public_version, latest.version, age, is_far=is_far)
            )
    found.sort(key=lambda lag: (project.catalog.role_of(lag.name) != "framework", not lag.is_far, -lag.age, lag.name))
    for position, lag in enumerate(found):
        if position < _MOST_EXPLAINED or (lag.is_far and lag.age > 2 * YEAR):
            cause = _by_catalog(environment, lag) or _by_uv(uv, environment, lag)
            is_ancient = lag.is_far and lag.age > 2 * YEAR and _is_out_of_its_time(environment, published, lag, cause)
            found[position] = lag._replace(cause=cause, is_ancient=is_ancient)
    return found


def _open_lines(environment: Environment) -> dict[str, Wanted]:
    """By distribution, each with all that the user's lines say of it. A framework counts even if no line names it."""
    project, catalog = environment.project, environment.project.catalog
    lines = {name: Wanted(name=name) for name in environment.packages if catalog.role_of(name) == "framework"}
    lines |= {wanted.name: wanted for wanted in project.required if wanted.name in environment.packages}
    for name, wanted in lines.items():
        specifiers = (line.specifier for line in project.lines.values() if line.name == name and line.specifier)
        lines[name] = replace(wanted, specifier=",".join(dict.fromkeys(specifiers)))
    return {name: wanted for name, wanted in lines.items() if not is_exact(wanted)}


def _newest(uv: Uv, environment: Environment, lines: Mapping[str, Wanted]) -> dict[str, Published]:
    """uv sees only the wheels of the Python that it is given and of later ones, so an older one is asked about too."""
    indexes = {line.name: line.index for line in environment.project.long_tail}
    pins = tuple(Pin(name, wanted.specifier, index=indexes.get(name, "")) for name, wanted in lines.items())
    query = replace(environment.query, lines=pins, constraints=(), preferred=(), wheels_only=(), lowest=False)
    newest, minor = uv.look_up(query, anywhere=True), parse(query.python).minor
    today = datetime.date.fromisoformat(environment.project.catalog.date)
    stale = tuple(pin for pin in pins if pin.name in newest and (newest[pin.name].date or today) < today - YEAR)
    older = uv.look_up(replace(query, lines=stale, python=f"3.{max(minor - _OLDER_PYTHON, 6)}"), anywhere=True)
    return newest | {name: other for name, other in older.items() if parse(other.version) > parse(newest[name].version)}


def _counts(environment: Environment, name: str) -> bool:
    """An old framework is what an old GPU calls for, and the libraries follow the framework."""
    return environment.project.catalog.role_of(name) in ("", "companion")


def _is_next_series(version: str, newest: str) -> bool:
    """Whether the two are neighbours, however many years lie between them."""
    (major, minor), (next_major, next_minor) = ((*parse(text).release, 0)[:2] for text in (version, newest))
    return major == next_major and next_minor - minor <= 1


def _by_catalog(environment: Environment, lag: Lag) -> Cause | None:
    """With the user's lines alone, and then beside the other covered packages that were taken."""
    project, catalog = environment.project, environment.project.catalog
    if lag.name not in catalog.distributions:
        return None
    newest = Wanted(name=lag.name, specifier=f"=={lag.newest}", family=lag.name in catalog.names(role="framework"))
    kept = (
        line for line, wanted in project.lines.items() if project.is_covered(wanted.name) and wanted.name != lag.name
    )
    taken = [
        Wanted(name=name, specifier=f"=={package.public_version}")
        for name, package in environment.packages.items()
        if catalog.role_of(name) in ("framework", "companion") and catalog.role_of(lag.name) != "framework"
        if name != lag.name and not catalog.specs[catalog.package_of(name)].comes_along
    ]
    request = project.having(kept).request
    for beside in ([], taken):
        asked = replace(request, packages=[*request.packages, *beside, newest])
        answer = judge(catalog, asked, solving=True, fixing=False)
        if answer.verdict != "compatible" or answer.support != environment.answer.support:
            return _from_answer(environment, answer, lag)
    return None


def _from_answer(environment: Environment, answer: Answer, lag: Lag) -> Cause | None:
    if not answer.conflicts:
        return Cause(answer.warnings[0], is_machine=answer.verdict == "unknown") if answer.warnings else None
    conflict, catalog = answer.conflicts[0], environment.project.catalog
    others = [name for name in conflict.components if name != lag.name]
    lines = tuple(wanted for wanted in environment.project.required if wanted.name in others)
    is_machine = any(name not in catalog.distributions and name != "python" for name in others)
    return Cause(decisive_reason(conflict), lines, is_machine or not all(map(is_exact, lines)))


def decisive_reason(conflict: Conflict) -> Reason:
    """The conflict in a sentence or two. One step of a longer chain would mislead, so that is summed up."""
    steps = conflict.gist.reasons or conflict.reasons
    text = " ".join(step.text for step in steps) if len(steps) <= 2 else conflict.summary
    return replace(conflict.gist.decisive or steps[0], text=text, error="", remedy="")


def _by_uv(uv: Uv, environment: Environment, lag: Lag) -> Cause:
    """Asks for the newest release beside the user's other lines, and reads who is in the way."""
    project, query = environment.project, environment.query
    newest = f"{lag.name}>={lag.newest}"
    own = re.compile(rf"{re.escape(lag.name)}[<>=!]")
    constraints = (newest, *(constraint for constraint in query.constraints if not own.match(constraint)))
    versions = tuple((name, package.version) for name, package in environment.packages.items() if package.version)
    lines = tuple(line for line in query.lines if line.name != lag.name)
    asked = Pin(lag.name, extras=lag.wanted.extras)
    try:
        outcome = uv.resolve(replace(query, lines=(asked, *lines), constraints=constraints, preferred=versions))
    except Unreadable:
        return Cause(_said(f"The dependencies of {lag.newest} cannot be read without running its code."))
    others = {wanted.name: wanted for wanted in project.lines.values() if wanted.name != lag.name}
    if not isinstance(outcome, Failure):
        lowered = [name for name, version in versions if name in outcome and _is_older(outcome[name].version, version)]
        names = [name for name in lowered if name in others] or lowered[:2]
        text = f"{lag.newest} would hold back {listing(names)}." if names else ""
        return Cause(_said(text) if text else None, tuple(others[name] for name in names if name in others))
    if outcome.is_about_platform:
        return Cause(_said(f"{lag.newest}, or what it needs, has no wheel for {query.platform}."))
    if outcome.is_about_python:
        text = f"{lag.newest}, or what it needs, does not install on Python {query.python}."
        return Cause(_said(text), needs_older_python="ABI" in outcome.text or "implementation tag" in outcome.text)
    limited = [name for name in outcome.naming(project.catalog.distributions) if name != lag.name]
    by_machine = [
        name for name in limited if _counts(environment, name) or project.catalog.role_of(name) == "framework"
    ]
    named = [others[name] for name in outcome.naming(others) if others[name].specifier or name not in limited]
    if named:
        return Cause(_said(f"{lag.newest} does not fit {listing(map(label, named[:3]))}."), tuple(named))
    if limited:
        text = f"{lag.newest} needs a release of {(by_machine or limited)[0]} that does not work here."
        return Cause(_said(text), is_machine=True)
    if lag.name in query.wheels_only:
        return Cause(_said(f"{lag.newest} has no wheel here, and would be built from source."))
    return Cause(_said(f"What {lag.newest} needs cannot be installed."))


def _is_older(version: str, other: str) -> bool:
    return bool(version) and parse(version) < parse(other)


def _said(text: str) -> Reason:
    return Reason("held-back", text)


def _is_out_of_its_time(environment: Environment, published: Mapping[str, Published], lag: Lag, cause: Cause) -> bool:
    """A release is ancient if it is also a year older than what holds it back. One of the same age is what the user's
    old pin, or old GPU, always had beside it."""
    dates = [published[wanted.name].date for wanted in cause.lines if wanted.name in published]
    dates += _newest_frameworks(environment) if cause.is_machine else []
    known, taken = [date for date in dates if date], published[lag.name].date
    return bool(known and taken and taken < min(known) - YEAR)


def _newest_frameworks(environment: Environment) -> Iterator[datetime.date]:
    """When the releases came out that this machine and the user's own lines would allow of each framework."""
    project, catalog = environment.project, environment.project.catalog
    for name in {catalog.package_of(name) for name in environment.packages if catalog.role_of(name) == "framework"}:
        own = project.having(line for line, wanted in project.lines.items() if catalog.package_of(wanted.name) == name)
        request = replace(own.request, packages=[*own.request.packages, Wanted(name=name, family=True)])
        for part in judge(catalog, request, solving=True, fixing=False).parts:
            if catalog.package_of(part.name) == name:
                dated = catalog.builds(name)[part.version.partition("+")[0]].where(lambda build: build.date)
                yield from [datetime.date.fromisoformat(dated.best.date)] if dated else ()
