"""Which of a project's extras and dependency groups to judge together. Both kinds are called features here."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path
from typing import NamedTuple

from compatmatrix.errors import InputError, listing
from compatmatrix.model import Catalog, Reason, Wanted, normalised
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.catalog_queries import file_facts, frameworks, gpu_vendors, releases
from compatmatrix.readers.files.state import ReadState


class Feature(NamedTuple):
    kind: str  # extra or group
    name: str

    def __str__(self) -> str:
        return f"{self.kind} {self.name}"


BASE = Feature("", "")  # the project's own dependencies
MAX_FEATURES = 200
PackagesWith = Callable[[Collection[Feature]], list[Wanted]]  # all that is installed with some features


def feature(kind: str, name: str) -> Feature:
    return Feature(kind, normalised(name))


def features_in(kind: str, values: Iterable[str]) -> list[Feature]:
    """The extras or groups that the values name. One value may name several."""
    return [feature(kind, name) for value in values for name in re.findall(r"[\w.-]+", value)]


def marker_extras(features: Collection[Feature]) -> list[str]:
    """The values of `extra` for which to evaluate a marker."""
    return [name for kind, name in features if kind == "extra"] or [""]


def require_few(path: Path, features: Collection[Feature]) -> None:
    if len(features) > MAX_FEATURES:
        raise InputError(f"{path} has more than the limit of {MAX_FEATURES} extras and groups.")


def alternatives(
    state: ReadState,
    path: Path,
    features: Sequence[Feature],
    packages_with: PackagesWith,
    conflicts: Sequence[Collection[Feature]] = (),
    listed: PackagesWith | None = None,
) -> list[Detected]:
    """The packages of each selection of features, with a note on those that it leaves out.

    What the features that change no covered package list is kept as optional. `listed` gives that, if `packages_with`
    does not.
    """
    require_few(path, features)
    if state.to_install:
        return _fewest(state, path, features, packages_with)
    selected = _selections(state, features, packages_with, conflicts)
    relevant = list(dict.fromkeys(member for chosen in selected for member in chosen))
    listed = listed or packages_with
    in_base = set(listed([BASE]))
    uncovered = [
        replace(wanted, optional=True)
        for wanted in listed([member for member in features if member not in relevant])
        if wanted.name not in state.catalog.distributions and wanted not in in_base
    ]
    ways = []
    for chosen in selected:
        ways.append(way := Detected(packages=packages_with(chosen) + uncovered))
        if left_out := [str(member) for member in relevant if member not in chosen]:
            judged = f"with {listing(map(str, chosen))}, and " if chosen else ""
            text = f"judged {judged}without {listing(left_out)}: not all are known to work together here."
            way.notes.append(Reason("extras", f"{path}: {text}"))
    return ways


def _fewest(state: ReadState, path: Path, features: Sequence[Feature], packages_with: PackagesWith) -> list[Detected]:
    """The project's own dependencies, and then those with each feature that brings a framework or another build."""

    def required(*chosen: Feature) -> set[Wanted]:
        return {wanted for wanted in frameworks(state.catalog, packages_with(chosen)) if not wanted.optional}

    smallest_first = sorted(features, key=lambda member: len(packages_with([member])))
    bringing = [member for member in gpu_first(state, smallest_first) if required(member) - required()]
    ways = [Detected(packages=packages_with(features_in("extra", state.extras)))]
    for member in bringing:
        note = Reason("extras", f"{path}: resolved with {member}, which brings the framework, and with no other.")
        ways.append(Detected(packages=packages_with([member]), notes=[note]))
    return ways


def listed_alternatives(state: ReadState, path: Path, listed: Mapping[Feature, Sequence[Wanted]]) -> list[Detected]:
    """The alternatives of a file in which each feature adds a list of its own."""

    def packages_with(chosen: Collection[Feature]) -> list[Wanted]:
        return list(dict.fromkeys(wanted for member in (BASE, *chosen) for wanted in listed.get(member, ())))

    return alternatives(state, path, [member for member in listed if member != BASE], packages_with)


def _selections(
    state: ReadState,
    features: Sequence[Feature],
    packages_with: PackagesWith,
    declared_conflicts: Sequence[Collection[Feature]],
) -> list[tuple[Feature, ...]]:
    """The largest sets of features that install together; then, of a project with several frameworks, one at a time.

    Only features that change a covered package count.
    """
    catalog = state.catalog

    def covered(*chosen: Feature) -> set[Wanted]:
        known = catalog.distributions
        return {wanted for wanted in packages_with(chosen) if wanted.name in known and not wanted.optional}

    base = covered()
    differences = {candidate: covered(candidate) - base for candidate in features}
    adds = {candidate: differences[candidate] for candidate in gpu_first(state, features) if differences[candidate]}
    conflicts = {frozenset(pair) for group in declared_conflicts for pair in combinations(group, 2)}
    conflicts |= {frozenset(pair) for pair in combinations(adds, 2) if _conflict(catalog, adds[pair[0]], adds[pair[1]])}

    def extended(chosen: list[Feature], candidates: Collection[Feature]) -> tuple[Feature, ...]:
        for candidate in candidates:
            if candidate not in chosen and not any(frozenset((candidate, member)) in conflicts for member in chosen):
                chosen.append(candidate)
        return tuple(candidate for candidate in adds if candidate in chosen)

    in_base = _framework_components(catalog, base)
    new_framework = [candidate for candidate in adds if _framework_components(catalog, adds[candidate]) - in_base]
    neutral = [candidate for candidate in adds if candidate not in new_framework]
    sets = [extended([], adds), *(extended([first], adds) for first in adds)]
    sets += [extended([first], neutral) for first in new_framework]
    if in_base:
        sets.append(extended([], neutral))
        sets.append(extended([], [candidate for candidate in adds if not frameworks(catalog, adds[candidate])]))
    return list(dict.fromkeys(sets))


def _framework_components(catalog: Catalog, packages: Collection[Wanted]) -> set[str]:
    return {catalog.package_of(wanted.name) for wanted in frameworks(catalog, packages)}


def _conflict(catalog: Catalog, first_packages: Collection[Wanted], second_packages: Collection[Wanted]) -> bool:
    """Whether two features ask for different builds of one package. That makes them alternatives, declared or not."""
    for first, second in product(first_packages, second_packages):
        if first != second and catalog.package_of(first.name) == catalog.package_of(second.name):
            tags = {wanted.specifier.partition("+")[2] for wanted in (first, second)} - {""}
            differ = first.name != second.name or first.indexes != second.indexes or len(tags) > 1
            differ |= bool(first.extras and second.extras and first.extras != second.extras)
            if differ or not releases(catalog, first.name, f"{first.specifier},{second.specifier}"):
                return True
    return False


def gpu_first(state: ReadState, features: Sequence[Feature]) -> list[Feature]:
    """The features with those that are named for the stated GPUs first, so that a conflict is reported for those."""
    vendors = gpu_vendors(state.catalog, state.target.gpus)
    patterns = [pattern for vendor, pattern in file_facts("extras").items() if vendor in vendors]
    return sorted(features, key=lambda candidate: not any(re.search(pattern, candidate.name) for pattern in patterns))
