"""Brings an old project to this machine: the oldest framework that runs, and all the rest as near to its day as can be."""

import datetime
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from compatmatrix.judge import judge
from compatmatrix.model import Pin, Wanted
from compatmatrix.model.versions import parse
from compatmatrix.projects.agreement import Attempt, Environment
from compatmatrix.projects.installer import installers_query
from compatmatrix.projects.project import Project
from compatmatrix.projects.query import Failure, Published, Query, Resolution
from compatmatrix.projects.search import Search
from compatmatrix.projects.uv import Uv
from compatmatrix.readers.files.catalog_queries import pythons, releases

_PYTHON_SETTLES = datetime.timedelta(days=180)  # after which most packages have wheels for it
_MOST_ROUNDS = 4
_MOST_PYTHONS = 4  # on which that day's environment is looked for


class Day(NamedTuple):
    """What the project's lines installed on a past day."""

    date: datetime.date
    python: str
    releases: Mapping[str, Published]
    late: frozenset[str]  # the lines that nothing satisfied yet. Each has the first release that did

    @property
    def versions(self) -> dict[str, str]:
        return {name: release.version for name, release in self.releases.items()}


class Revived(NamedTuple):
    environment: Environment
    published: Mapping[str, Published]


def that_day(uv: Uv, project: Project, date: datetime.date) -> Day:
    """On the Python of that day which serves most of the lines."""
    days = []
    for python in _pythons_of(project, date)[:_MOST_PYTHONS]:
        days.append(_on_python(uv, installers_query(project, python, with_makers=False, before=date), date))
        if not days[-1].late and all(release.has_wheel for release in days[-1].releases.values()):
            break
    return max(days, key=lambda day: (-len(day.late), -sum(not release.has_wheel for release in day.releases.values())))


def _pythons_of(project: Project, date: datetime.date) -> list[str]:
    """Those that the request admits: the newest that had settled by then, the older ones, and then the newer."""
    component, stated = project.catalog.component("python"), (project.request.python or "").strip().removeprefix("v")
    versions = pythons(project.catalog, stated) or pythons(project.catalog)
    settled = [python for python in versions if component[python].best.date <= str(date - _PYTHON_SETTLES)]
    return [*settled[:2], *[python for python in reversed(versions) if python not in settled][:1], *settled[2:]]


def _on_python(uv: Uv, query: Query, date: datetime.date) -> Day:
    query = replace(query, lines=tuple(line for line in query.lines if not line.url))
    found = uv.look_up(query)
    in_time = replace(query, lines=tuple(line for line in query.lines if line.name in found))
    late = tuple(line for line in query.lines if line.name not in found)
    packages = uv.resolve(in_time) if in_time.lines else {}
    if not isinstance(packages, Failure):  # if the lines did not fit each other, pip installed them all the same
        found = uv.look_up(replace(query, lines=_pins(packages), constraints=()))
    first = uv.look_up(replace(query, lines=late, before=None, lowest=True))
    return Day(date, query.python, {**found, **first}, frozenset(line.name for line in late))


def _pins(packages: Resolution) -> tuple[Pin, ...]:
    return tuple(Pin(name, f"=={package.version}") for name, package in packages.items() if package.version)


def relaxed(project: Project) -> Project:
    """The project with any release for each line, and without the Python and the toolkits that its files name."""
    request, flags = project.request, project.catalog.flags
    read = (name for name in request.origins if name == "python" or (name in flags and flags[name].in_toolkit))
    loose = project.loosening(list(project.lines))
    return replace(loose, request=loose.request.stating(dict.fromkeys(read)))


def not_older(project: Project, day: Day) -> Project:
    """The project with each line as a floor at that day's release."""
    loose, floors = relaxed(project), _floors(project, day)
    since = {project.catalog.package_of(name): version for name, version in floors.items()}
    lines = (
        replace(wanted, specifier=f">={since[package]}")
        if (package := project.catalog.package_of(wanted.name)) in since and not wanted.line
        else wanted
        for wanted in loose.lines.values()
    )
    return loose.having(lines)


def revive(search: Search, project: Project, day: Day) -> Revived | Failure:
    loose, failures = relaxed(project), [Failure()]
    floors = _floors(project, day)
    frameworks = [name for name in floors if project.catalog.role_of(name) == "framework"]
    with_wheels = tuple(name for name, release in day.releases.items() if release.has_wheel)
    for python, oldest in _pythons_by_framework(loose, day, {name: floors[name] for name in frameworks}):
        search.progress(f"Resolving for Python {python}")
        attempt = Attempt(python=python, day=floors, wheels_only=with_wheels)
        outcome = _settled(search, loose, attempt, max([day.date, *oldest.values()]), tuple(oldest))
        if isinstance(outcome, Environment):
            return Revived(*search.with_wheels(outcome, lambda _, wheel: not wheel.is_pure))
        failures.append(outcome)
    return Failure.of(failures)


def _floors(project: Project, day: Day) -> dict[str, str]:
    """That day's versions. A line that no index could satisfy counts as it is written, and a framework that has to
    move goes no lower than the newest of that day."""
    catalog, floors = project.catalog, day.versions
    for wanted in project.required:
        if wanted.name not in floors and (known := releases(catalog, wanted.name, wanted.specifier)):
            in_time = [build.version for build in known if "" < build.date <= str(day.date)]
            floors[wanted.name] = (
                max(in_time, key=parse) if in_time else min((build.version for build in known), key=parse)
            )
    machine = relaxed(project).having(())
    for name in [name for name in floors if catalog.role_of(name) == "framework"]:
        package = catalog.package_of(name)
        asked = replace(machine.request, packages=[Wanted(name=package, specifier=f"=={floors[name]}", family=True)])
        if not judge(catalog, asked, solving=True, brief=True).support:
            in_time = [build.version for build in releases(catalog, package) if "" < build.date <= str(day.date)]
            floors[name] = max([floors[name], *in_time], key=parse)
    return floors


def _pythons_by_framework(
    project: Project, day: Day, floors: Mapping[str, str]
) -> list[tuple[str, dict[Pin, datetime.date]]]:
    """Each Python that the catalog allows, with its oldest working frameworks and their dates. That which allows the
    oldest goes first, and of equals the nearest to that day's."""
    stated = (project.request.python or "").strip().removeprefix("v")
    is_one = "." in stated and stated.replace(".", "").isdigit()
    covered = project.having(line for line, wanted in project.lines.items() if project.is_covered(wanted.name))
    ranked = []
    for python in [stated] if is_one else pythons(project.catalog, stated):
        if (
            judge(project.catalog, covered.request.stating({"python": python}), solving=True, brief=True).verdict
            != "conflict"
        ):
            oldest = dict(_oldest(covered, python, floors))
            if len(oldest) == len(floors):
                distance = parse(python).minor - parse(day.python).minor
                versions = [parse(pin.specifier.lstrip("=")) for pin in oldest]
                ranked.append(((versions, distance < 0, abs(distance)), python, oldest))
    return [(python, oldest) for _, python, oldest in sorted(ranked, key=lambda entry: entry[0])]


def _oldest(project: Project, python: str, floors: Mapping[str, str]) -> Iterator[tuple[Pin, datetime.date]]:
    catalog = project.catalog
    for name, floor in floors.items():
        package = catalog.builds(name)
        for version in sorted(
            (version for version in package.listed.names if parse(version) >= parse(floor)), key=parse
        ):
            wanted = Wanted(
                name=package.name, specifier=f"=={version}", family=catalog.specs[package.name].plain == name
            )
            wanted = wanted if wanted in project.lines.values() else replace(wanted, family=not package.spec.backends)
            request = replace(project.request, packages=[*project.request.packages, wanted]).stating({"python": python})
            if judge(catalog, request, solving=True, brief=True).support:
                date = package[version].where(lambda build: build.date).best.date or catalog.date
                yield Pin(package.name, f"=={version}"), datetime.date.fromisoformat(date)
                break


def _settled(
    search: Search, project: Project, attempt: Attempt, later: datetime.date, frameworks: tuple[Pin, ...]
) -> Environment | Failure:
    """What was not there on that day takes its release of the `later` one, on which the framework came out."""
    query = replace(installers_query(project, attempt.python, with_makers=False, before=later), lines=frameworks)
    beside = search.uv.resolve(query) if frameworks else {}
    preferred = {} if isinstance(beside, Failure) else {name: package.version for name, package in beside.items()}
    for _ in range(_MOST_ROUNDS):
        outcome = search.on_python(project, replace(attempt, preferred=preferred))
        if isinstance(outcome, Failure):
            break
        known = {*preferred, *(attempt.day or ())}
        new = tuple(Pin(name) for name, package in outcome.packages.items() if package.version and name not in known)
        found = search.uv.look_up(replace(query, lines=new))
        if all(outcome.packages[name].version == release.version for name, release in found.items()):
            break
        preferred = preferred | {name: release.version for name, release in found.items()}
    return outcome
