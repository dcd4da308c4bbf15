"""Looks for a project's best environment: over the Pythons, with wheels, and with no package far behind."""

import datetime
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from compatmatrix.catalog.uncovered import holds_gpu_code
from compatmatrix.judge import judge
from compatmatrix.model import Level, Pin, Support, Wanted
from compatmatrix.model.versions import parse
from compatmatrix.projects.agreement import Agreement, Attempt, Environment, Outcome
from compatmatrix.projects.exact import location
from compatmatrix.projects.lag import YEAR, Lag, lags
from compatmatrix.projects.project import Project, is_exact
from compatmatrix.projects.query import Failure, Published, Query, Resolution
from compatmatrix.projects.uv import Uv
from compatmatrix.readers.files.catalog_queries import pythons

Progress = Callable[[str], None]
_SUPPORT = ("official", "unofficial", "workaround")
_LESS_STRICT: tuple[tuple[Level, ...], ...] = (("workaround", "reference"), ())
_FEW_PINS = 3
_SUPPORTED = 5 * YEAR  # for so long a Python gets fixes
_MOST_RETRIES = 3  # for packages that are far behind, on each Python


class Found(NamedTuple):
    """An environment, with what is known of its releases."""

    environment: Environment
    published: Mapping[str, Published]
    lags: Sequence[Lag]  # the furthest behind first

    @property
    def sources(self) -> list[str]:
        """The packages that have no wheel here."""
        return [name for name, release in self.published.items() if not release.has_wheel]

    @property
    def cost(self) -> tuple[int, int, int]:
        far = [lag for lag in self.lags if lag.is_far]
        return sum(lag.is_ancient for lag in far), len(self.sources), sum(lag.age.days for lag in far)


class Search:
    def __init__(self, uv: Uv, progress: Progress):
        self.uv, self.progress = uv, progress

    def best(self, project: Project) -> Found | Failure:
        """Another Python is tried only as long as it may mend something."""
        best, failures = None, [Failure()]
        for python in self._pythons(project):
            if best and not self._may_be_better(best, python):
                continue
            self.progress(f"Resolving for Python {python}")
            outcome = self.on_python(project, Attempt(python=python))
            if isinstance(outcome, Failure):
                failures.append(outcome)
            elif (found := self._caught_up(outcome)) and (not best or found.cost < best.cost):
                best = found
        return best or Failure.of(failures)

    def _pythons(self, project: Project) -> Iterator[str]:
        """Pins of years ago often install on a later Python and then fail. So the first is no later than the newest of
        them, as far as that Python still gets fixes and costs no framework a release."""
        candidates, era = list(candidate_pythons(project)), self.era(project)
        start, dates = parse(candidates[0]), project.catalog.component("python")
        older = sorted((python for python in candidates if parse(python) < start), key=parse, reverse=True)
        first = candidates[0]
        for python in older if era else ():
            is_out_of_date = dates[python].best.date < str(
                datetime.date.fromisoformat(project.catalog.date) - _SUPPORTED
            )
            if (
                dates[first].best.date <= str(era)
                or is_out_of_date
                or _frameworks_on(project, python) != _frameworks_on(project, first)
            ):
                break
            first = python
        return iter(sorted(candidates, key=lambda python: parse(python) > parse(first)))

    def era(self, project: Project, fewest: int = _FEW_PINS) -> datetime.date | None:
        """When the newest of the project's pins came out, if it has a few."""
        pins = [wanted for wanted in project.required if is_exact(wanted) and "+" not in wanted.specifier]
        if len(pins) < fewest:
            return None
        lines = tuple(Pin(wanted.name, wanted.specifier) for wanted in pins)
        query = Query(lines=lines, python=next(candidate_pythons(project)), platform="", searched=project.searched)
        return max(
            (release.date for release in self.uv.look_up(query, anywhere=True).values() if release.date), default=None
        )

    def first(self, project: Project, preferred: Mapping[str, str] | None = None) -> Outcome:
        """Any environment."""
        failures = [Failure()]
        for python in candidate_pythons(project):
            outcome = self.on_python(project, Attempt(python=python, preferred=preferred or {}))
            if isinstance(outcome, Environment):
                return outcome
            failures.append(outcome)
        return Failure.of(failures)

    def on_python(self, project: Project, attempt: Attempt) -> Outcome:
        """With the best support that resolves. Compiled packages that the catalog does not cover were built against
        PyPI's framework, so beside those PyPI's is taken wherever it works."""
        failures = []
        for soft in (attempt.soft, *_LESS_STRICT):
            outcome = Agreement(self.uv, project).reach(replace(attempt, soft=soft))
            if isinstance(outcome, Environment):
                return self._on_pypi(outcome, replace(attempt, soft=soft)) or outcome
            failures.append(outcome)
        return Failure.of(failures)

    def _on_pypi(self, environment: Environment, attempt: Attempt) -> Environment | None:
        project, others = environment.project, (Wanted(name=name) for name in environment.packages)
        if not any(map(location, environment.attempt.builds.values())):
            return None
        if not any(holds_gpu_code(wanted) for wanted in others if not project.is_covered(wanted.name)):
            return None
        on_pypi = replace(project, request=replace(project.request, pypi_only=True))
        if on_pypi.searched != project.searched or any(map(_names_a_place, project.required)):
            return None
        outcome = Agreement(self.uv, on_pypi).reach(attempt)
        return outcome if isinstance(outcome, Environment) else None

    def _caught_up(self, environment: Environment) -> Found:
        """uv lets an earlier line's newest release push a later one back by years. So that one gets its turn first."""
        found, tried = self._examined(environment), set()
        for _ in range(_MOST_RETRIES):
            behind = (lag.name for lag in found.lags if lag.is_far and lag.cause.may_give_way and lag.name not in tried)
            if not (name := next(behind, "")):
                break
            tried.add(name)
            earlier = found.environment.attempt
            attempt = Attempt(python=earlier.python, first=(*earlier.first, name))
            outcome = self.on_python(environment.project, attempt)
            if isinstance(outcome, Environment) and (other := self._examined(outcome)).cost < found.cost:
                found = other
        return found

    def _examined(self, environment: Environment) -> Found:
        environment, published = self.with_wheels(environment, _is_recent)
        return Found(environment, published, lags(self.uv, environment, published))

    def with_wheels(
        self, environment: Environment, is_worth_it: Callable[[Published, Published], bool]
    ) -> tuple[Environment, dict[str, Published]]:
        """Each source gives way to a release with a wheel that `is_worth_it`, if what requires it need not go back."""
        project, published = environment.project, self.published(environment.query, environment.packages)
        settled = {wanted.name for wanted in project.required if is_exact(wanted)}
        while name := next((name for name in published if not published[name].has_wheel and name not in settled), ""):
            settled.add(name)
            packages, attempt = environment.packages, environment.attempt
            users = {*packages[name].via, *(wanted.name for wanted in project.required)} - {name}
            floors = tuple(f"{user}>={packages[user].public_version}" for user in sorted(users & published.keys()))
            attempt = replace(attempt, wheels_only=(*attempt.wheels_only, name))
            alone = replace(environment.query, lines=(Pin(name),), wheels_only=(name,), preferred=())
            wheel = self.uv.look_up(alone).get(name)
            if not wheel or not is_worth_it(published[name], wheel):
                continue
            outcome = Agreement(self.uv, project).reach(replace(attempt, constraints=(*attempt.constraints, *floors)))
            if isinstance(outcome, Environment):
                now = self.published(outcome.query, outcome.packages)
                if name not in now or is_worth_it(published[name], now[name]):
                    environment, published = outcome, now
        return environment, published

    def published(self, query: Query, packages: Resolution) -> dict[str, Published]:
        placed = {line.name: line for line in query.lines if location(line)}
        versions = ((name, package.version) for name, package in packages.items() if package.version)
        lines = tuple(placed.get(name) or Pin(name, f"=={version}") for name, version in versions)
        return self.uv.look_up(replace(query, lines=lines, constraints=(), preferred=()))

    def _may_be_better(self, found: Found, python: str) -> bool:
        query = found.environment.query
        if parse(python) > parse(query.python):
            return False
        if any(lag.is_far and lag.cause.needs_older_python for lag in found.lags):
            return True
        lines = tuple(Pin(name, f"=={found.published[name].version}") for name in found.sources)
        there = self.uv.look_up(replace(query, lines=lines, python=python, constraints=(), preferred=()))
        return any(release.has_wheel for release in there.values())


def candidate_pythons(project: Project) -> Iterator[str]:
    """Those that the catalog allows: the one that it would choose, then the older ones, then the newer."""
    catalog, request = project.catalog, project.request
    stated = (request.python or "").strip().removeprefix("v")
    if stated.replace(".", "").isdigit() and "." in stated:
        yield stated
        return
    covered = project.having(line for line, wanted in project.lines.items() if project.is_covered(wanted.name))
    planned = judge(catalog, covered.request, solving=True, fixing=False).stack.get("python")
    versions = pythons(catalog, stated)
    start = parse(planned or mature_python(project, versions))
    yield str(start)
    others = sorted(
        set(versions) - {str(start)}, key=lambda python: (parse(python) > start, abs(parse(python).minor - start.minor))
    )
    answers = {
        python: judge(catalog, covered.request.stating({"python": python}), solving=True, brief=True)
        for python in others
    }
    working = (python for python in others if answers[python].support)
    yield from sorted(working, key=lambda python: _SUPPORT.index(answers[python].support or ""))


def _frameworks_on(project: Project, python: str) -> tuple[Support | None, dict[str, str]]:
    """What the catalog chooses there."""
    catalog, request = project.catalog, project.request.stating({"python": python})
    answer = judge(catalog, request, solving=True, fixing=False)
    return answer.support, {
        name: version for name, version in answer.stack.items() if catalog.role_of(name) == "framework"
    }


def mature_python(project: Project, versions: Sequence[str], day: datetime.date | None = None) -> str:
    """The newest that had been out for a year, or else the oldest."""
    day = day or project.request.as_of or datetime.date.fromisoformat(project.catalog.date)
    releases = project.catalog.component("python")
    return next((python for python in versions if releases[python].best.date <= str(day - YEAR)), versions[-1])


def _names_a_place(wanted: Wanted) -> bool:
    return "+" in wanted.specifier or any("://" in index for index in wanted.indexes or ())


def _is_recent(source: Published, wheel: Published) -> bool:
    """Where the index gives no dates, a release of the major version before still counts as recent."""
    if source.date and wheel.date:
        return wheel.date >= source.date - YEAR
    return parse(wheel.version).major >= parse(source.version).major - 1
