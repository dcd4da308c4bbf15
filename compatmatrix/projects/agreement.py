"""For one Python: asks uv and the catalog in turn, until one environment satisfies both.

uv resolves within what the catalog allows of each package by itself. The catalog then holds uv's choices against each
other. Where two clash, one of them is limited and uv is asked again. Where they fit, the catalog names their builds,
and uv resolves once more with those, since each build has dependencies of its own.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from compatmatrix.install.pins import pins
from compatmatrix.judge import judge
from compatmatrix.model import GPU, PYPI, TARGET, Answer, Build, Level, Pin, Request, Wanted
from compatmatrix.model.versions import leading, parse
from compatmatrix.projects.allowed import Allowed, Limits, within
from compatmatrix.projects.exact import as_stated, location
from compatmatrix.projects.project import Project, name_in
from compatmatrix.projects.query import Failure, Query, Resolution
from compatmatrix.projects.uv import LATER_GLIBCS, Uv, platform_name
from compatmatrix.readers.files.open_builds import with_build_open
from compatmatrix.resolve.problem import SOFT, Stack
from compatmatrix.resolve.verdict import decide


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """What is settled so far, and what the search aims at."""

    python: str
    soft: tuple[Level, ...] = SOFT  # the soft rules that hold as far as the catalog alone can keep them
    day: Mapping[str, str] | None = None  # by name: a past day's version, to which each is to stay near
    preferred: Mapping[str, str] = field(default_factory=dict)
    first: tuple[str, ...] = ()  # the lines that get their newest releases before the others do
    constraints: tuple[str, ...] = ()
    wheels_only: tuple[str, ...] = ()
    glibc: str = ""  # one that some wheel needs, where the machine's is open
    present: tuple[str, ...] = ()  # the covered distributions that the others turned out to require
    unwanted: tuple[str, ...] = ()  # those of which no release works here
    limits: Limits = field(default_factory=dict)
    builds: Mapping[str, Pin] = field(default_factory=dict)  # by package


class Environment(NamedTuple):
    """Packages that uv resolved together, with the catalog's compatible answer for exactly those."""

    project: Project
    attempt: Attempt
    query: Query
    packages: Resolution
    answer: Answer


Outcome = Environment | Failure


class Agreement:
    def __init__(self, uv: Uv, project: Project):
        self.uv, self.project, self.catalog = uv, project, project.catalog

    def reach(self, attempt: Attempt) -> Outcome:
        """Raises Unreadable for a line with an address."""
        if not (allowed := self.allowed(attempt)):
            return Failure(ruled_out=(*attempt.present, *attempt.limits))
        if forced := self._unmet(attempt, (pin for pin in pins(allowed.plan, ()) if self._is_forced(allowed, pin))):
            return self._with_builds(attempt, allowed.plan, forced)
        query = self._query(attempt, allowed)
        packages = self.uv.resolve(query)
        if isinstance(packages, Failure):
            return self._with_later_glibc(attempt, query, packages)
        if newcomers := self._newcomers(attempt, allowed, packages):
            return self.reach(self._with_present(attempt, newcomers))
        return self._held_against_catalog(attempt, allowed, query, packages)

    def _held_against_catalog(self, attempt: Attempt, allowed: Allowed, query: Query, packages: Resolution) -> Outcome:
        """The runtime wheels, and the libraries that no metadata asks for, follow from the builds. So they come last."""
        chosen, specs = allowed.chosen_in(packages), self.catalog.specs
        for is_last in (False, True):
            held = {name: builds for name, builds in chosen.items() if is_last or specs[name].role != "runtime"}
            candidates, clashes = allowed.fit(held)
            if clashes:
                return self._first_of(_limited(attempt, limits) for limits in allowed.ways_out(clashes))
            stack = allowed.best(candidates)
            needed = (pin for pin in pins(stack, ()) if is_last or not self._is_dependency(pin.name))
            needed = (pin for pin in needed if pin.name in packages or pin.name not in attempt.present)  # it left again
            if lacking := self._unmet(attempt, (pin for pin in needed if not self._has(packages, pin))):
                return self._with_builds(attempt, stack, lacking)
        stated = as_stated(self.project, packages, attempt.builds.values())
        request = replace(self._request(attempt), frameworks=(), packages=stated)
        answer = judge(self.catalog, request, solving=True, fixing=False)
        if answer.verdict == "compatible" or not chosen:
            return Environment(self.project, attempt, query, packages, answer)
        blamed = [self.catalog.package_of(name) for conflict in answer.conflicts for name in conflict.components]
        last = next((name for name in reversed(chosen) if name in blamed), "")
        return (
            self.reach(_limited(attempt, {last: chosen[last].complement()})) if last else Failure(ruled_out=(*chosen,))
        )

    def _first_of(self, attempts: Iterable[Attempt]) -> Outcome:
        failures = []
        for outcome in map(self.reach, attempts):
            if isinstance(outcome, Environment):
                return outcome
            failures.append(outcome)
        return Failure.of(failures)

    def _request(self, attempt: Attempt) -> Request:
        request = self.project.request
        required = [Wanted(name=name, indexes=(PYPI,), optional=self._follows(name)) for name in attempt.present]
        everything = [*self.project.lines.values(), *required]
        opened = (with_build_open(self.catalog, wanted, everything) for wanted in required)
        return replace(request, packages=[*request.packages, *opened]).stating({"python": attempt.python})

    def allowed(self, attempt: Attempt) -> Allowed | None:
        """None if the catalog has no stack for it."""
        request = self._request(attempt)
        if not attempt.present and not any(self.project.is_covered(line.name) for line in self.project.required):
            request = replace(request, packages=())  # the machine alone, until uv shows what is needed
        decision = decide(self.catalog, request, solving=True, brief=True)
        if not decision.solution:
            return None
        problem = decision.interpretation.problem
        soft = [problem.rules.at_level(level) for level in attempt.soft]
        if attempt.day is not None:  # what runs on the GPU will do, though its maker does not support it
            soft = [rules - rules.at_level("unofficial").on(GPU, TARGET) for rules in soft]
        solution = problem.candidates().best_stack(problem.known, soft, any_will_do=True)
        candidates = within(problem.candidates(), attempt.limits)
        if not solution or candidates.any_empty or not candidates.has_stack(solution.kept):
            return None
        near = {self.catalog.package_of(name): version for name, version in (attempt.day or {}).items()}
        return Allowed(problem, candidates, solution.kept, near)

    def _query(self, attempt: Attempt, allowed: Allowed) -> Query:
        """The long tail goes first, since a package that follows its framework may fall back by years. In a revival it
        is the framework that must move least."""
        covered, builds = list(self._covered_lines(attempt, allowed)), attempt.builds.values()
        added = [pin for pin in builds if all(self._package(pin) != self._package(line) for line in covered)]
        for_uv = [line for pin in (*covered, *added) if (line := self._for_uv(pin))]
        lines = [*self.project.long_tail, *sorted(for_uv, key=self._place_among_lines)]
        lines = lines if attempt.day is None else [*for_uv, *self.project.long_tail]
        lines.sort(key=lambda line: line.name not in attempt.first)
        planned = {build.distribution: build.version for _, build in allowed.plan.packages if build.version}
        if attempt.day is None:
            planned = {name: version for name, version in planned.items() if self._follows_plan(name)}
        floors = (f"{name}>={day}" for name, day in (attempt.day or {}).items() if not self.project.is_covered(name))
        unwanted = (f"{name}<0" for name in attempt.unwanted)
        ours = (*self._constraints(attempt, allowed), *unwanted, *floors, *attempt.constraints)
        aside = (*map(name_in, self.project.set_aside), *(pin.name for pin in builds if not self._for_uv(pin)))
        return Query(
            lines=tuple(lines),
            python=attempt.python,
            platform=platform_of(self.project.request, allowed.plan, attempt.glibc),
            constraints=(*self.project.constraints, *ours),
            overrides=self.project.overrides,
            excluded=tuple(filter(None, aside)),
            wheels_only=attempt.wheels_only,
            preferred=tuple({**attempt.preferred, **(attempt.day or {}), **planned}.items()),
            searched=self.project.searched,
            before=self.project.request.as_of,
            lowest=attempt.day is not None,
        )

    def _follows_plan(self, name: str) -> bool:
        """uv would take the newest of a framework and of an add-on, where the catalog takes a pair that fits best."""
        spec = self.catalog.specs[self.catalog.package_of(name)]
        return spec.role == "framework" or spec.is_addon

    def _place_among_lines(self, line: Pin) -> tuple[bool, bool]:
        return self._follows(line.name), self.catalog.role_of(line.name) == "framework"

    def _follows(self, name: str) -> bool:
        """Whether its release is for the packages that require it to decide."""
        spec = self.catalog.specs.get(self.catalog.distributions.get(name, ""))
        return bool(spec and (spec.is_dependency or spec.comes_along))

    def _covered_lines(self, attempt: Attempt, allowed: Allowed) -> Iterator[Pin]:
        """Each takes the distribution that the catalog chose. Its versions are among the constraints."""
        asked: dict[str, list[str]] = {}
        for wanted in self.project.required:
            asked.setdefault(self.catalog.package_of(wanted.name), []).extend(wanted.extras)
        for name in allowed.packages:
            if name in asked and isinstance(build := allowed.plan.chosen.get(name), Build):
                yield attempt.builds.get(name) or Pin(build.distribution, extras=tuple(dict.fromkeys(asked[name])))

    def _for_uv(self, pin: Pin) -> Pin | None:
        """A file that is no index's has the dependencies of PyPI's release. A repository tells of none."""
        if not pin.url:
            return self.project.mirrored(pin, self.uv.known_indexes)
        version = pin.specifier.lstrip("=").partition("+")[0]
        if any(build.from_pypi for build in self.catalog.builds(pin.name)[version]):
            return Pin(pin.name, f"=={version}", pin.extras)
        return Pin(pin.name, extras=pin.extras, url=pin.url) if pin.url.endswith(".whl") else None

    def _constraints(self, attempt: Attempt, allowed: Allowed) -> Iterator[str]:
        """A runtime wheel is limited only once it has clashed: PyPI's build, which stands in at first, has its own."""
        for name in allowed.packages:
            spec, left = self.catalog.specs[name], allowed.left[name]
            if not left.names or (spec.role == "runtime" and name not in attempt.limits):
                continue
            if name in attempt.builds and not spec.is_dependency:
                pin = attempt.builds[name]
                if pin.name != name and name in self.catalog.distributions:  # others may still require the plain one
                    yield f"{name}=={leading(allowed.plan.chosen[name].version, 2)}.*"
                continue
            for distribution in dict.fromkeys(build.distribution for build in left if build.version):
                yield distribution + allowed.specifier(name, distribution)

    def _is_forced(self, allowed: Allowed, pin: Pin) -> bool:
        """Whether uv must be given this very build at once, since PyPI has none to stand in or there is no choice."""
        if not (location(pin) or pin.url) or (name := self._package(pin)) not in allowed.packages:
            return False
        build, left = allowed.plan.chosen[name], allowed.left[name]
        alike = (other for other in left.component[build.version] if other.distribution == build.distribution)
        is_needed = allowed.problem.stated(name) or not left.may_be_absent
        return bool(is_needed) and (len(left.names) == 1 or not any(other.from_pypi for other in alike))

    def _has(self, packages: Resolution, pin: Pin) -> bool:
        if not (package := packages.get(pin.name)) or location(pin) or pin.url:
            return False
        return set(pin.extras) <= set(package.extras)

    def _unmet(self, attempt: Attempt, needed: Iterable[Pin]) -> list[Pin]:
        return [pin for pin in needed if self._package(pin) not in attempt.builds]

    def _with_builds(self, attempt: Attempt, stack: Stack, needed: Sequence[Pin]) -> Outcome:
        """With these very builds, or else without the release of the first that uv fails on."""
        builds = {self._package(pin): Pin(pin.name) if self._is_dependency(pin.name) else pin for pin in needed}
        exact = {name: stack.values[name] for name in builds if name in stack.chosen and not self._is_dependency(name)}
        outcome = self.reach(replace(_limited(attempt, exact), builds={**attempt.builds, **builds}))
        if isinstance(outcome, Environment):
            return outcome
        failing = [name for name in exact if outcome.naming([name, builds[name].name])]
        if not failing:
            return outcome
        release = exact[failing[0]].component[exact[failing[0]].best.version]
        other = self.reach(_limited(attempt, {failing[0]: release.complement()}))
        return other if isinstance(other, Environment) else Failure.of([outcome, other])

    def _newcomers(self, attempt: Attempt, allowed: Allowed, packages: Resolution) -> list[str]:
        """The covered packages that came in unasked. A framework that only the catalog's own packages require is left to
        their rules, which know whether it has to use the GPU."""
        asked = {self.catalog.package_of(name) for name in (*attempt.present, *attempt.builds)}
        asked |= {self.catalog.package_of(wanted.name) for wanted in self.project.required}
        newcomers = []
        for name, package in packages.items():
            if name in self.catalog.distributions and (component := self.catalog.package_of(name)) not in asked:
                is_ruled = self._follows(name) or all(map(self.project.is_covered, package.via))
                if self.catalog.role_of(name) != "runtime" and not (is_ruled and component in allowed.packages):
                    newcomers.append(name)
        return sorted(newcomers, key=lambda name: self.catalog.role_of(name) != "framework")

    def _with_present(self, attempt: Attempt, newcomers: Sequence[str]) -> Attempt:
        """uv is told to do without any of them that cannot work here."""
        if self.allowed(with_all := replace(attempt, present=(*attempt.present, *newcomers))):
            return with_all
        for name in newcomers:
            more = replace(attempt, present=(*attempt.present, name))
            attempt = more if self.allowed(more) else replace(attempt, unwanted=(*attempt.unwanted, name))
        return attempt

    def _with_later_glibc(self, attempt: Attempt, query: Query, failure: Failure) -> Outcome:
        tried = query.platform.partition("manylinux_")[2].replace("_", ".")
        later = [glibc for glibc in LATER_GLIBCS if tried and parse(glibc) > parse(tried)]
        if (
            later
            and "manylinux_2_" in failure.text
            and failure.is_about_platform
            and is_glibc_open(self.project.request)
        ):
            return self.reach(replace(attempt, glibc=later[0]))
        return failure

    def _package(self, pin: Pin) -> str:
        return self.catalog.package_of(pin.name)

    def _is_dependency(self, name: str) -> bool:
        return self.catalog.role_of(name) in ("library", "runtime")


def _limited(attempt: Attempt, limits: Limits) -> Attempt:
    narrowed = {name: releases & attempt.limits.get(name, releases) for name, releases in limits.items()}
    return replace(attempt, limits={**attempt.limits, **narrowed})


def is_glibc_open(request: Request) -> bool:
    return not request.glibc and (request.os or "linux").strip().lower() in ("linux", "wsl", "wsl2")


def platform_of(request: Request, stack: Stack, glibc: str = "") -> str:
    own = stack.chosen["glibc"].version if "glibc" in stack.chosen else "2.0"
    system, arch = stack.chosen["os"].system, stack.chosen["arch"].version
    return platform_name(system, arch, max(own, glibc or own, key=parse), is_floor=is_glibc_open(request))
