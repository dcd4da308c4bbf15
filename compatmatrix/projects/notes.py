"""What is said of an environment beside its pins: what was held back, what moved, and what is built from source."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from compatmatrix.errors import listing
from compatmatrix.judge import judge
from compatmatrix.model import Pin, Reason, Wanted
from compatmatrix.model.versions import parse
from compatmatrix.projects.agreement import Environment
from compatmatrix.projects.causes import decisive_reason
from compatmatrix.projects.exact import displaced
from compatmatrix.projects.lag import Lag
from compatmatrix.projects.project import Project, label
from compatmatrix.projects.query import Published
from compatmatrix.projects.revival import Day
from compatmatrix.projects.uv import Uv
from compatmatrix.readers.files.catalog_queries import pythons


def held_back(lags: Sequence[Lag]) -> Iterator[Reason]:
    """One for each cause."""
    for by in sorted(dict.fromkeys(lag.cause.by for lag in lags), key=lambda by: not by):
        held = [lag for lag in lags if lag.cause.by == by]
        names = ", ".join(f"{lag.name} {lag.version} (not {lag.newest})" for lag in held)
        why = next(filter(None, (lag.cause.reason for lag in held)), Reason("", ""))
        text = f"Held back {f'by {by}' if by else 'to fit the rest'}: {names}. {why.text}"
        yield Reason("held-back", text.strip(), why.evidence, why.source)


def older_python(environment: Environment, lags: Sequence[Lag]) -> Iterator[Reason]:
    """Which of the user's lines allow no later Python, where that holds packages back."""
    project, python = environment.project, environment.attempt.python
    later = [other for other in pythons(project.catalog, project.request.python) if parse(other) > parse(python)]
    if later and any("python" in lag.cause.components for lag in lags):
        answer = judge(project.catalog, project.request.stating({"python": later[-1]}), solving=True, fixing=False)
        names = answer.conflicts[0].components if answer.conflicts else ()
        if lines := [label(wanted) for wanted in project.required if wanted.name in names and wanted.specifier]:
            yield Reason("held-back", f"Held back by {listing(lines)}: Python {python}.")


def from_source(published: Mapping[str, Published], unread: Collection[tuple[str, str]]) -> Iterator[Reason]:
    sources = [(name, release.version) for name, release in published.items() if not release.has_wheel]
    if sources:
        names = ", ".join(map(" ".join, sources))
        yield Reason("from-source", f"Built from source at install, and compiled if need be: {names}.")
    if silent := [" ".join(source) for source in sources if source in unread]:
        text = f"Only running {listing(silent)} would tell what it requires, so that was not resolved."
        yield Reason("not-resolved", text)


def not_resolved(project: Project) -> Iterator[Reason]:
    if lines := [label(wanted) for wanted in project.set_aside if wanted not in project.expanded]:
        text = (
            f"Kept as written, with dependencies that were not resolved and may not fit these pins: {', '.join(lines)}."
        )
        yield Reason("not-resolved", text)


def without_dependencies(environment: Environment) -> Iterator[Reason]:
    catalog, packages = environment.project.catalog, environment.packages
    remedy = "So give pip --no-deps for these pins."
    for name in displaced(environment.project, packages):
        other = next(other for other in packages if other != name and catalog.package_of(other) == name)
        users = listing(packages[name].via or ["A package"])
        text = f"{other} takes the place of {name}, which {users} would install over it."
        yield Reason("no-deps", text, remedy=remedy)
    lines = environment.project.lines.values()
    if names := dict.fromkeys(wanted.name for wanted in lines if wanted.overrides and wanted.name in packages):
        yield Reason(
            "no-deps", f"The project overrides what other packages require of {listing(names)}.", remedy=remedy
        )


def moves(uv: Uv, project: Project, day: Day, environment: Environment) -> Iterator[Reason]:
    """What is not as it was on that day, and why. Packages that moved for one reason share a note."""
    catalog, python, stack = project.catalog, environment.attempt.python, environment.answer.stack
    now = {catalog.package_of(name): name for name in sorted(environment.packages, key=lambda name: name in stack)}
    then = {**(environment.attempt.day or {}), **day.versions}
    moved = {name: version for name, version in then.items() if catalog.package_of(name) in now}
    taken = {name: environment.packages[now[catalog.package_of(name)]] for name in moved}
    moved = {
        name: version
        for name, version in moved.items()
        if taken[name].version and parse(taken[name].public_version) != parse(version)
    }
    old = tuple(Pin(name, f"=={version}") for name, version in moved.items())
    there = uv.look_up(replace(environment.query, lines=old, constraints=(), preferred=(), wheels_only=()))
    groups: dict[str, list[str]] = {}
    for name in sorted(moved, key=lambda name: (catalog.role_of(name) != "framework", name)):
        package = taken[name]
        change = f"{name} {moved[name]} to {package.name + ' ' if package.name != name else ''}{package.version}"
        users = [user for user in package.via if user in moved or user not in then]
        has_wheel = name in there and (there[name].has_wheel or name not in environment.query.wheels_only)
        why = _by_catalog(environment, name, moved[name]) if has_wheel or catalog.role_of(name) == "framework" else None
        if why:
            yield Reason("moved", f"Moved {change}. {why.text}", why.evidence, why.source)
        elif has_wheel:
            groups.setdefault(f"as {listing(users[:3])} required" if users else "to fit the rest", []).append(change)
        else:
            groups.setdefault(f"for a wheel for Python {python}", []).append(change)
    yield from (Reason("moved", f"Moved {why}: {', '.join(changes)}.") for why, changes in groups.items())
    if parse(python).release[:2] != parse(day.python).release[:2] and not environment.project.request.python:
        yield Reason("moved", f"Moved Python {day.python} to {python}, the nearest on which all this installs.")
    if late := [str(wanted) for wanted in project.required if wanted.name in day.late]:
        yield Reason("moved", f"{listing(late)} could not be had on {day.date}, so the nearest release was taken.")


def _by_catalog(environment: Environment, name: str, version: str) -> Reason | None:
    """Why the catalog refuses that day's release: by itself, or beside the frameworks that were taken."""
    catalog, machine = environment.project.catalog, environment.project.having(()).request
    if name not in catalog.distributions:
        return None
    package = catalog.package_of(name)
    is_family = catalog.role_of(name) == "framework" and not catalog.specs[package].backends
    old = Wanted(name=package if is_family else name, specifier=f"=={version}", family=is_family)
    frameworks = [
        Wanted(name=other, specifier=f"=={taken.public_version}")
        for other, taken in environment.packages.items()
        if catalog.role_of(other) == "framework"
        and catalog.package_of(other) != package
        and other in environment.answer.stack
    ]
    for beside in ([], frameworks) if is_family else (frameworks,):
        answer = judge(catalog, replace(machine, packages=[*beside, old]), solving=True, fixing=False)
        if answer.conflicts:
            return decisive_reason(answer.conflicts[0])
        if answer.verdict == "unknown":
            return replace(answer.warnings[0], remedy="")
    return None
