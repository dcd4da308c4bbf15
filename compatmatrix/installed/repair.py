"""The commands that mend an environment's conflicts, and change nothing else."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from packaging.specifiers import SpecifierSet

from compatmatrix.catalog.uncovered import is_toolkit_part
from compatmatrix.errors import listing
from compatmatrix.install.pins import split_variables
from compatmatrix.installed.installers import conda_commands, for_environment, is_condas
from compatmatrix.installed.knowledge import knowledge
from compatmatrix.installed.moving import Move, as_it_is, move
from compatmatrix.installed.problems import Finding
from compatmatrix.installed.setting import Setting
from compatmatrix.installed.survey import Fault, Overlap
from compatmatrix.installed.wording import SOURCE
from compatmatrix.model import Answer, Build, Conflict, Fix, Reason, Request
from compatmatrix.model.answer import Command
from compatmatrix.model.versions import admits, leading, parse
from compatmatrix.resolve.software import as_wanted


@dataclass
class Plan:
    """What is to be done, by the names of distributions."""

    remove: list[str] = field(default_factory=list)
    renew: list[str] = field(default_factory=list)  # installed again as they are
    install: dict[str, str] = field(default_factory=dict)  # each with its specifier
    demands: dict[str, str] = field(default_factory=dict)  # covered ones, which others may have to move with
    conda: list[str] = field(default_factory=list)  # conda's packages that are no distributions


def with_repair(setting: Setting, answer: Answer, request: Request, conflicts: Sequence[Finding]) -> Answer:
    """The answer with a first fix that an installer can carry out, if there is one. `request` is the catalog's part."""
    plan = Plan()
    left = [finding for finding in conflicts if not _add(setting, plan, finding)]
    moved = None
    if plan.demands or (answer.fixes and _takes_packages(answer.fixes[0], answer)):
        kept = [
            package for package in request.packages if as_wanted(package).name not in set(plan.remove) - {*plan.renew}
        ]
        moved = None if plan != Plan() else as_it_is(setting, answer.fixes[0])
        moved = moved or move(setting, replace(request, packages=kept), plan.demands) or _with_unlisted(setting, plan)
    if plan.demands and not moved:
        left += [finding for finding in conflicts if finding not in left and _is_by_moving(setting, finding)]
    versions = _versions_after(setting, moved)
    left = [finding for finding in left if finding.distribution not in versions]
    others = [replace(fix, commands=tuple(_localised(setting, fix.commands))) for fix in answer.fixes]
    if not (commands := list(_commands(setting, plan, moved, versions))):
        return replace(answer, fixes=tuple(others) if not left or len(answer.conflicts) > len(left) else ())
    base = moved.fix if moved else Fix("", answer.args, answer.request)
    steps = list(_steps(plan, versions))
    summary, short = ("; ".join(filter(None, (*steps, text))) for text in (base.summary, base.short_summary))
    first = replace(base, summary=summary, short_summary=short, commands=tuple(commands))
    others = [fix for fix in others if not (steps or plan.demands) and fix.summary != base.summary]
    unmended = {finding.told.reason for finding in left}
    answer = replace(answer, conflicts=tuple(_without_remedy(conflict, unmended) for conflict in answer.conflicts))
    warnings = (*_unmended(left), *_broken_requirements(setting, plan, versions), *answer.warnings)
    return replace(answer, fixes=(first, *others[:2]), repair=tuple(commands), warnings=warnings)


def _without_remedy(conflict: Conflict, unmended: set[Reason]) -> Conflict:
    """Advice in words gives way to the commands."""
    reason = conflict.reasons[0]
    is_mended = reason.source == SOURCE and reason not in unmended
    return replace(conflict, reasons=(replace(reason, remedy=""),)) if is_mended else conflict


def _takes_packages(fix: Fix, answer: Answer) -> bool:
    """A fix that only sets a variable is less than any installer could do."""
    return bool(fix.commands) or fix.request.env == answer.request.env


def _with_unlisted(setting: Setting, plan: Plan) -> Move | None:
    """Where a build that the catalog lacks is itself what has to move."""
    return move(setting, setting.judged, plan.demands) if plan.demands else None


def _is_by_moving(setting: Setting, finding: Finding) -> bool:
    plan = Plan()
    return _add(setting, plan, finding) and bool(plan.demands)


def _add(setting: Setting, plan: Plan, finding: Finding) -> bool:
    """Adds what mends one conflict, and gives whether an installer can do that."""
    cause = finding.cause
    if isinstance(cause, Overlap):
        keeper = _keeper(setting, cause)
        if can_renew := _source_of(setting, keeper) is not None:
            plan.remove += [cause.loser, cause.winner]
            plan.renew.append(keeper)
        return can_renew
    if not isinstance(cause, Fault) or cause.by_variable:
        return False
    if cause.kind in ("damaged", "gone", "python") or (cause.kind == "library" and cause.supplier and not cause.found):
        name = cause.supplier if cause.lacks and cause.kind != "python" else cause.distribution
        if can_renew := bool(name) and _source_of(setting, name) is not None:
            plan.renew.append(name)
        return can_renew
    if cause.kind == "version" and cause.found.startswith(f"{setting.python.prefix}/") and not cause.supplier:
        names = [name for soname, name in knowledge("conda")["libraries"].items() if cause.found.endswith(f"/{soname}")]
        plan.conda += names
        return bool(names)
    needs = dict(_needs(setting, cause))
    for name, specifier in needs.items():
        is_solved = name in setting.survey.packages and setting.catalog.role_of(name) not in ("", "runtime")
        chosen = plan.demands if is_solved and not is_condas(setting, name) else plan.install
        chosen[name] = ",".join(filter(None, (chosen.get(name), specifier)))
    return bool(needs)


def _keeper(setting: Setting, overlap: Overlap) -> str:
    """The GPU's build. Of two, the one that a framework requires."""
    frameworks = [name for name in setting.survey.packages if setting.catalog.role_of(name) == "framework"]
    needed = setting.survey.closure(frameworks)
    is_winners = overlap.winner_is_for_gpu and overlap.winner in needed and overlap.loser not in needed
    return overlap.winner if is_winners else overlap.loser


def _needs(setting: Setting, fault: Fault) -> Iterator[tuple[str, str]]:
    """The releases of other distributions with which a library would load."""
    survey, package = setting.survey, setting.survey.packages[fault.distribution]
    if fault.kind == "numpy":
        yield fault.supplier, knowledge("numpy_abi")["works"]
        return
    if {package.name, fault.supplier} <= _solved(setting):
        return  # the catalog knows which of the two is the cheaper to move
    stem = re.sub(r"^lib|[._].*", "", fault.lacks).lower()
    stem = knowledge("wheel_names").get(stem, stem)
    is_by_name = fault.kind == "library" and not fault.supplier
    for user in survey.closure([package.name]).values():
        for name, specifier in (user.optional | user.requires).items():
            is_it = f"-{stem}-" in f"-{name}-" if is_by_name else name == fault.supplier
            if is_it and not (name in survey.packages and _admits(specifier, survey.packages[name].version)):
                yield name, _with_symbols(specifier, package.built_for)
                return
    if fault.kind == "symbol" and package.built_for and fault.supplier:
        specifier = _with_symbols(package.requires.get(fault.supplier, ""), package.built_for)
        if not _admits(specifier, survey.packages[fault.supplier].version):
            yield fault.supplier, specifier


def _solved(setting: Setting) -> set[str]:
    return {given.name for given in setting.installed if given.spec.role != "runtime" and not given.doubt}


def _with_symbols(specifier: str, built_for: Sequence[str]) -> str:
    """The specifier, kept to the series whose symbols a package takes, unless it names one release anyway."""
    if not built_for or specifier.startswith("=="):
        return specifier
    first, last = built_for
    beyond = parse(last).release if last else ()
    return ",".join(filter(None, (specifier, f">={first}", f"<{beyond[0]}.{beyond[1] + 1}" if beyond else "")))


def _admits(specifier: str, version: str) -> bool:
    return admits(SpecifierSet(specifier), version)


def _source_of(setting: Setting, name: str) -> list[str] | None:
    """The options with which pip finds the installed build again. None where that is not known."""
    package = setting.survey.packages[name]
    if is_condas(setting, name) or (package.is_from_index and "+" not in package.version):
        return []
    for build in (given.allowed.best for given in setting.installed if given.name == name and not given.doubt):
        if build.location:
            return ["--index-url" if build.index_url else "--find-links", build.location]
    return None


def _versions_after(setting: Setting, moved: Move | None) -> dict[str, str]:
    """The new version of each distribution that the catalog's fix installs."""
    words = [word for command in (moved.fix.commands if moved else ()) if "install" in command for word in command]
    names = {re.split(r"[\[=<>!~ ]", word)[0] for word in words}
    builds = (build for _, build in moved.stack.packages) if moved else ()
    return {build.distribution: build.full_version for build in builds if build.distribution in names}


def _stale_runtimes(setting: Setting, moved: Move) -> list[str]:
    """The wheels of a toolkit that a framework leaves. Those of the next own the same files."""
    before = {given.variable: given for given in setting.installed if given.spec.role == "framework"}
    leaving = [
        before[package.name].name
        for package, build in moved.stack.packages
        if package.name in before and _flavour(build) != _flavour(before[package.name].allowed.best)
    ]
    survey, catalog = setting.survey, setting.catalog
    theirs = survey.closure(name for name in leaving if name in survey.packages)
    needed = survey.closure(survey.packages.keys() - theirs, without=leaving)
    return sorted(
        name for name in theirs.keys() - needed if catalog.role_of(name) == "runtime" or is_toolkit_part(name)
    )


def _flavour(build: Build) -> tuple[str, str]:
    return build.vendor, leading(build.toolkit_version, 1) if build.toolkit_version else ""


def _commands(setting: Setting, plan: Plan, moved: Move | None, versions: dict[str, str]) -> Iterator[Command]:
    packages, commands = setting.survey.packages, list(moved.fix.commands if moved else ())
    if any(is_condas(setting, name) and "+" in version for name, version in versions.items()):
        return  # pip's build would be laid over conda's
    removed = [name for command in commands if command[1] == "uninstall" for name in command[3:]]
    stale = _stale_runtimes(setting, moved) if moved else []
    removed = [name for name in dict.fromkeys((*plan.remove, *removed, *stale)) if name in packages]
    pins = {name: f"{name}=={packages[name].version}" for name in plan.renew if name not in {*versions, *stale}}
    wanted = {name: name + specifier for name, specifier in plan.install.items() if name not in {*versions, *stale}}
    if by_conda := [name for name in versions if is_condas(setting, name)]:
        wanted |= {name: f"{name}=={version}" for name, version in versions.items()}
        commands = []
    conda = [*plan.conda, *(line for name, line in wanted.items() if is_condas(setting, name))]
    yield from conda_commands(setting, conda, [line for name, line in pins.items() if is_condas(setting, name)])
    for_pip: list[Sequence[str]] = [["pip", "uninstall", "-y", *removed]] if removed and not by_conda else []
    by_source: dict[tuple[str, ...], list[str]] = {}
    for name in (name for name in pins if not is_condas(setting, name)):
        by_source.setdefault(tuple(_source_of(setting, name) or ()), []).append(pins[name])
    for_pip += [
        ["pip", "install", "--force-reinstall", "--no-deps", *source, *lines] for source, lines in by_source.items()
    ]
    if lines := [line for name, line in wanted.items() if not is_condas(setting, name)]:
        for_pip.append(["pip", "install", *lines])
    yield from _localised(
        setting, [*for_pip, *(words for words in commands if split_variables(words)[1][1] == "install")]
    )


def _localised(setting: Setting, commands: Sequence[Sequence[str]]) -> Iterator[Command]:
    return (for_environment(setting, command) for command in commands)


def _steps(plan: Plan, versions: dict[str, str]) -> Iterator[str]:
    """What the plan does beside the catalog's fix, in words."""
    if gone := [name for name in dict.fromkeys(plan.remove) if name not in plan.renew]:
        yield f"uninstall {listing(gone)}"
    if again := [name for name in dict.fromkeys(plan.renew) if name not in versions]:
        yield f"install {listing(again)} again"
    if new := [name + specifier for name, specifier in plan.install.items() if name not in versions]:
        yield f"install {listing(new)}"
    if plan.conda:
        yield f"update {listing(dict.fromkeys(plan.conda))}"


def _unmended(left: Sequence[Finding]) -> Iterator[Reason]:
    for finding in left:
        text = f"The repair does not mend {finding.distribution}."
        yield Reason("not-repaired", text, remedy=finding.told.reason.remedy, headline="not all")


def _broken_requirements(setting: Setting, plan: Plan, versions: dict[str, str]) -> Iterator[Reason]:
    """What the packages that stay require, and will not have."""
    gone = set(plan.remove) - set(plan.renew)
    for package in setting.survey.packages.values():
        for name, specifier in package.requires.items() if package.name not in {*versions, *gone} else ():
            if name in gone:
                text = f"{setting.label(package.name)} requires {name}, so installing it again would undo the repair."
            elif name in versions and not _admits(specifier, versions[name]):
                text = f"{setting.label(package.name)} requires {name}{specifier}, which the repair cannot keep to."
            else:
                continue
            yield Reason("repair-breaks-requirement", text, "measured", f"pkg:pypi/{package.name}", headline="not all")
