"""The bytes overrule the catalog: what they show to work is no conflict, and what they show is not unknown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from packaging.specifiers import SpecifierSet

from compatmatrix.errors import listing
from compatmatrix.installed.knowledge import knowledge
from compatmatrix.installed.problems import Finding, fit, is_open
from compatmatrix.installed.setting import Setting
from compatmatrix.installed.wording import SOURCE
from compatmatrix.judge import judge
from compatmatrix.model import Answer, Reason, Request, Wanted
from compatmatrix.model.versions import admits
from compatmatrix.resolve.software import as_wanted, software_constraints
from compatmatrix.resolve.verdict import decide


def seen_to_load(setting: Setting, found: Sequence[Finding]) -> set[str]:
    """The distributions that have libraries, and in whose loading no fault was found or left open."""
    survey = setting.survey
    failing = {finding.distribution for finding in found if finding.is_conflict}
    failing |= {fault.distribution for fault in survey.faults if fault.kind == "unreadable" or is_open(setting, fault)}
    names = (name for name, package in survey.packages.items() if package.libraries and setting.is_judged(name))
    return set(names) - failing


def by_catalog(setting: Setting, loading: set[str], by_bytes: set[str]) -> tuple[Answer, Request]:
    """The catalog's answer on what the bytes leave open, and the request from which its fixes begin.

    A fix moves to builds that nobody has read, so a conflict is worked out with every check.
    """
    catalog, unlisted = setting.catalog, [name for name in _unlisted(setting) if name in by_bytes]
    request, gone = _without(setting, [*unlisted, *_unused(setting)])
    if by_bytes and not software_constraints(catalog, request)[0]:  # only the machine is left for the catalog
        request, gone = replace(request, packages=()), {as_wanted(package).name for package in setting.judged.packages}
    spared = _spared(setting, request, loading)
    is_enough = decide(catalog, spared, solving=False, brief=True).verdict == "compatible"
    answer = judge(catalog, spared if is_enough else request, solving=False)
    others = (wanted for wanted in map(as_wanted, setting.judged.packages) if wanted.name in gone)
    lines = (str(wanted) for wanted in others if catalog.role_of(wanted.name) != "runtime")
    notes = []
    if unlisted:
        text = f"The catalog lacks {listing(map(setting.label, unlisted))}, so only the installed files were judged."
        notes.append(Reason("judged-by-bytes", text, "measured", SOURCE))
    return replace(answer, not_judged=(*answer.not_judged, *lines), warnings=(*notes, *answer.warnings)), request


def _spared(setting: Setting, request: Request, loading: set[str]) -> Request:
    """Each installed package is spared the checks that its bytes have passed, unless flags move it to another Python."""
    if setting.flags.python or setting.flags.arch:
        return request

    def spared(package: str | Wanted) -> str | Wanted:
        if isinstance(package, str) or package.name not in loading:
            return package
        code = setting.survey.code.get(package.name)
        runs = code and setting.gpus and all(fit(gpu, code) == "native" for gpu in setting.gpus.values())
        checks = knowledge("overruled")
        return replace(package, passed=(*checks["loading"], *(checks["code"] if runs else ())))

    return replace(request, packages=list(map(spared, request.packages)))


def _unlisted(setting: Setting) -> list[str]:
    """The installed builds that the catalog lacks, such as a nightly."""
    return [given.name for given in setting.installed if given.doubt]


def _unused(setting: Setting) -> Iterator[str]:
    packages = setting.survey.packages
    for entry in knowledge("unused"):
        is_beside = entry["beside"] in packages and admits(
            SpecifierSet(entry["versions"]), packages[entry["beside"]].version
        )
        if is_beside and entry["name"] in packages and setting.survey.users_of(entry["name"]) == [entry["brought_by"]]:
            yield entry["name"]


def _without(setting: Setting, names: Sequence[str]) -> tuple[Request, set[str]]:
    """The request without these packages and those that the catalog judges by them, with the names of all that went."""
    survey, catalog, request, gone = setting.survey, setting.catalog, setting.judged, list(names)
    for name in gone:
        users = (user for user in survey.packages if _goes_with(setting, user, name))
        own = survey.closure([name]) if catalog.role_of(name) == "framework" else {}
        runtimes = (other for other in own if catalog.role_of(other) == "runtime")
        is_runtime = catalog.role_of(name) == "runtime"
        gone += [other for other in (() if is_runtime else (*users, *runtimes)) if other not in gone]
    kept = [package for package in request.packages if as_wanted(package).name not in gone]
    return replace(request, packages=kept), set(gone)


def _goes_with(setting: Setting, user: str, name: str) -> bool:
    catalog = setting.catalog
    if user not in catalog.distributions or catalog.role_of(name) == "library":
        return False
    extended = catalog.specs[catalog.package_of(user)].extends
    return name in setting.survey.packages[user].requires or extended == catalog.package_of(name)
