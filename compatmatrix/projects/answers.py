"""The answers of solve and check for a whole project."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from compatmatrix.errors import listing
from compatmatrix.install.pins import located
from compatmatrix.judge import judge
from compatmatrix.model import Answer, Conflict, Fix, Part, Reason, Wanted
from compatmatrix.model.versions import parse
from compatmatrix.projects import blame, fixes, notes
from compatmatrix.projects.agreement import Environment, is_glibc_open
from compatmatrix.projects.exact import displaced
from compatmatrix.projects.installer import Taken, taken, with_helpers_told
from compatmatrix.projects.lag import Lag
from compatmatrix.projects.moves import moves
from compatmatrix.projects.project import Line, Project, is_makers, is_users, name_in
from compatmatrix.projects.query import Failure, Query, Resolution, TooManyCalls, Unreadable
from compatmatrix.projects.revival import not_older, relaxed, revive, that_day
from compatmatrix.projects.search import Progress, Search
from compatmatrix.projects.uv import MOST_CALLS, running_uv

Answering = Callable[[Search, Project], Answer]


@contextmanager
def searching(project: Project, progress: Progress) -> Iterator[Search]:
    pypi_only = project.request.pypi_only
    advice = (
        "Check the network and uv's settings."
        if pypi_only
        else "With --pypi-only, only PyPI or your mirror of it is asked."
    )
    with running_uv(partial(is_users, project.catalog), advice) as uv:
        yield Search(uv, progress)


def within_limits(search: Search, project: Project, answering: Answering) -> Answer:
    """A line whose address cannot be read is set aside. Any other limit makes the verdict unknown."""
    try:
        return answering(search, project)
    except TooManyCalls:
        text = f"uv was asked {MOST_CALLS} times, which is the limit, and no environment was settled."
        return _unknown(project, Reason("search-limit", text, remedy="State --python, or pin the framework."))
    except Unreadable as source:
        if source.name in map(name_in, project.addressed) and source.name not in project.unreadable:
            return within_limits(search, replace(project, unreadable=project.unreadable | {source.name}), answering)
        text = f"The dependencies of {source.name} cannot be fetched, or read without running its code."
        return _unknown(project, Reason("not-readable", text), blame.uvs_words(Failure(source.text), most=400))


def solved(search: Search, project: Project) -> Answer:
    project = with_helpers_told(search.uv, project)
    plain = _plain(project, fixing=True)
    if plain.verdict == "conflict":
        return replace(plain, fixes=fixes.that_resolve(search, project, plain.fixes), resolved=True)
    if plain.verdict == "unknown" and _names_covered(project):
        return plain
    found = search.best(project)
    if isinstance(found, Failure):
        return _failed(search, project, found)
    if ancient := [lag for lag in found.lags if lag.is_ancient]:
        return _too_old(search, project, found.environment, ancient)
    return _with_environment(
        project,
        found.environment,
        [
            *notes.held_back(found.lags),
            *notes.older_python(found.environment, found.lags),
            *notes.from_source(found.published, search.uv.unread),
        ],
    )


def revived(date: datetime.date, search: Search, project: Project) -> Answer:
    search.progress(f"Resolving as of {date}")
    project = with_helpers_told(search.uv, project)
    day, loose = that_day(search.uv, project, date), relaxed(project)
    found = revive(search, project, day)
    asked = replace(
        project,
        request=replace(loose.request, frameworks=project.request.frameworks, packages=project.request.packages),
    )
    if isinstance(found, Failure):
        later = solved(search, not_older(project, day))
        note = Reason("not-revived", f"Nothing nearer to {date} was found, so these are the newest releases that work.")
        return replace(later, warnings=(note, *later.warnings)) if later.verdict == "compatible" else later
    told = [
        *moves(search.uv, project, day, found.environment),
        *notes.from_source(found.published, search.uv.unread),
    ]
    return _with_environment(asked, found.environment, told)


def checked(search: Search, project: Project) -> Answer:
    """Whether what an installer would take works."""
    plain = judge(project.catalog, project.request, solving=False)
    if plain.verdict == "conflict":
        return plain
    search.progress("Resolving as an installer would")
    installed = taken(search.uv, project, any_build=False)
    if isinstance(installed, Failure):
        at_fault = blame.lines_at_fault(
            project, installed, lambda part: isinstance(taken(search.uv, part, any_build=False), Failure)
        )
        failure = taken(search.uv, project.having(at_fault), any_build=False)
        conflict = blame.among_themselves(
            project.having(at_fault), failure if isinstance(failure, Failure) else installed
        )
        return _conflict(project, [conflict], _fixes(search, project, at_fault, None))
    answer = _with_all_parts(project, installed.answer, installed.query, installed.packages)
    assumed = () if project.request.python else (f"Python {installed.query.python} (give --python for another)",)
    answer = replace(answer, assumptions=(*answer.assumptions, *assumed), args=plain.args, request=plain.request)
    if answer.verdict == "compatible":
        sources = notes.from_source(search.published(installed.query, installed.packages), search.uv.unread)
        return replace(answer, warnings=(*answer.warnings, *sources, *notes.not_resolved(project)))
    opening = "what an installer would take does not work: "
    conflicts = tuple(replace(conflict, summary=opening + conflict.summary) for conflict in answer.conflicts[:1])
    return replace(
        answer,
        conflicts=(*conflicts, *answer.conflicts[1:]),
        fixes=fixes.first_few(_by_pinning(search, project, installed)),
    )


def _by_pinning(search: Search, project: Project, installed: Taken) -> Iterator[Fix | None]:
    """The pins that make an installer take what works: from the same places if that can be, or else any."""
    catalog, request = project.catalog, project.request
    has_makers = any(is_makers(catalog, url) for _, url in installed.query.searched)
    same_places = replace(project, request=replace(request, pypi_only=request.pypi_only or not has_makers))
    outcome = search.first(same_places)
    if isinstance(outcome, Environment):
        blamed = blame.components_of(installed.answer.conflicts)
        changed = [
            pin
            for pin in outcome.answer.pins
            if pin.name in blamed or catalog.role_of(pin.name) == "framework" or pin.name in outcome.attempt.builds
            if (old := installed.packages.get(pin.name)) is None
            or pin.specifier.lstrip("=") != old.version
            or not set(pin.extras) <= set(old.extras)
        ]
        answer = replace(outcome.answer, request=replace(outcome.answer.request, pypi_only=request.pypi_only))
        summary = f"require {listing(map(str, changed))}, or let compat solve --resolve pin it all" if changed else ""
        yield fixes.as_fix(project, answer, summary)
    opened = taken(search.uv, project, any_build=True)
    if isinstance(opened, Taken):
        builds = [
            f"{pin.name} {opened.answer.stack[pin.name]}"
            for pin in opened.answer.pins
            if (pin.index or pin.links) and pin.name in opened.answer.stack
        ]
        yield fixes.as_fix(project, opened.answer, f"use {listing(builds)}" if builds else "")
        yield from fixes.by_other_machine(project, opened)
    if not isinstance(outcome, Environment):
        at_fault = blame.lines_at_fault(same_places, outcome, lambda part: isinstance(search.first(part), Failure))
        yield from fixes.by_other_releases(search, same_places, at_fault)


def _plain(project: Project, *, fixing: bool = False) -> Answer:
    return judge(project.catalog, project.request, solving=True, fixing=fixing)


def _names_covered(project: Project) -> bool:
    return any(project.is_covered(wanted.name) for wanted in project.required)


def _without_stack(project: Project) -> Answer:
    plain = _plain(project)
    kept = ("catalog_date", "gpus", "gpu_labels", "args", "request", "assumptions")
    return Answer(verdict="unknown", **{name: getattr(plain, name) for name in kept})


def _unknown(project: Project, *warnings: Reason) -> Answer:
    return replace(_without_stack(project), warnings=warnings, not_judged=_plain(project).not_judged)


def _conflict(project: Project, conflicts: Sequence[Conflict], offered: Iterable[Fix | None]) -> Answer:
    return replace(
        _without_stack(project), verdict="conflict", conflicts=tuple(conflicts), fixes=fixes.first_few(offered)
    )


def _failed(search: Search, project: Project, failure: Failure) -> Answer:
    search.progress("Finding the lines at fault")
    at_fault = blame.lines_at_fault(project, failure, lambda part: isinstance(search.first(part), Failure))
    faulty = project.having(at_fault)
    best = taken(search.uv, faulty, any_build=True)
    if isinstance(best, Failure):
        return _conflict(project, [blame.among_themselves(faulty, best)], _fixes(search, project, at_fault, None))
    if best.answer.verdict == "conflict":
        own = search.first(faulty)
        conflict = blame.on_this_machine(faulty, best, own if isinstance(own, Failure) else failure)
        whole = taken(search.uv, project, any_build=True)
        return _conflict(
            project, [conflict], _fixes(search, project, at_fault, whole if isinstance(whole, Taken) else None)
        )
    lines = listing(str(faulty.lines[line]) for line in at_fault)
    doubt = best.answer.warnings[:1] if best.answer.verdict == "unknown" else ()
    text = f"No environment that is known to work was found for {lines}. {''.join(reason.text for reason in doubt)}"
    answer = _unknown(project, Reason("not-judged", text.strip()), blame.uvs_words(failure, most=400))
    return replace(answer, fixes=fixes.first_few(fixes.by_other_releases(search, project, at_fault)))


def _fixes(search: Search, project: Project, at_fault: Sequence[Line], best: Taken | None) -> Iterator[Fix | None]:
    search.progress("Trying fixes")
    yield fixes.by_other_python(search, project)
    yield from fixes.by_other_releases(search, project, at_fault)
    yield from fixes.by_other_machine(project, best) if best else ()
    yield from fixes.by_dropping(search, project, at_fault)


def _too_old(search: Search, project: Project, environment: Environment, ancient: Sequence[Lag]) -> Answer:
    """The fixes are those that give the newest release, and last the old one, which a pin then asks for by name."""
    lag = ancient[0]
    recent = project.having([*project.lines, Wanted(name=lag.name, specifier=f">={lag.newest}")])
    old = [Wanted(name=other.name, specifier=f"=={other.version}") for other in ancient]

    def offered() -> Iterator[Fix | None]:
        causes = [line for line, wanted in project.lines.items() if wanted.name in lag.cause.components]
        yield from fixes.by_other_releases(search, recent, causes, all_if_need_be=False)
        best = taken(search.uv, recent, any_build=True)
        yield from fixes.by_other_machine(recent, best) if isinstance(best, Taken) else ()
        yield from fixes.by_dropping(
            search, project, [line for line, wanted in project.lines.items() if wanted.name == lag.name]
        )

    summary = f"if so old a release will do, ask for {listing(map(str, old))}"
    by_name = fixes.as_fix(project.having([*project.lines, *old]), environment.answer, summary)
    return _conflict(project, list(map(blame.too_old, ancient)), [*fixes.first_few(offered())[:2], by_name])


def _with_environment(project: Project, environment: Environment, told: Sequence[Reason]) -> Answer:
    """`project` is what was asked, and the environment may be of a looser one."""
    plain, answer = _plain(project), environment.answer
    if answer.verdict != "compatible":
        return replace(answer, args=plain.args, request=plain.request)
    answer = _with_all_parts(project, answer, environment.query, environment.packages)
    no_deps = list(notes.without_dependencies(environment))
    indexes = {line.name: line.index for line in environment.query.lines if line.index}
    own = [("--extra-index-url", line.index) for line in project.long_tail if line.index]
    pins = (replace(located(pin), index=pin.index and indexes.get(pin.name, pin.index)) for pin in answer.pins)
    searched = tuple(dict.fromkeys((*project.searched, *own)))
    pins = (replace(pin, resolved=True, no_deps=bool(no_deps), searched=searched) for pin in pins)
    warnings = (*no_deps, *notes.not_resolved(environment.project), *answer.warnings, *told)
    return replace(answer, pins=tuple(pins), warnings=warnings, args=plain.args, request=plain.request)


def _with_all_parts(project: Project, answer: Answer, query: Query, packages: Resolution) -> Answer:
    """Every package is a part, and only the frameworks and the covered ones that were asked for are shown in the text."""
    if answer.verdict != "compatible":
        return replace(answer, resolved=True)
    catalog, asked = project.catalog, {wanted.name for wanted in project.required}
    asked |= {name for name in catalog.distributions if catalog.role_of(name) == "framework"}
    parts = [
        replace(part, minor=True) if part.name in packages and part.name not in asked else part for part in answer.parts
    ]
    parts.sort(key=lambda part: ("", "framework", "companion", "library", "runtime").index(catalog.role_of(part.name)))
    floor = query.platform.partition("manylinux_")[2].replace("_", ".")
    for position, part in enumerate(parts):
        if part.name == "glibc" and floor and is_glibc_open(project.request) and parse(floor) > parse(part.version):
            parts[position] = replace(
                part, version=floor, minor=parse(floor) <= parse(catalog.specs["glibc"].unremarkable)
            )
    named = {part.name for part in parts} | set(displaced(project, packages))
    others = (package for name, package in packages.items() if package.version and name not in named)
    parts += [Part(package.name, package.version, package.name, minor=True, installable=True) for package in others]
    return replace(answer, parts=tuple(parts), resolved=True)
