"""What `solve` makes of a requirement that names no build. It chooses one, where `check` takes the one pip would."""

import re
from dataclasses import replace

from compatmatrix.model import CPU, PYPI, Catalog, Reason, Wanted
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.catalog_queries import file_facts, frameworks, gpu_vendors, releases
from compatmatrix.readers.files.state import ReadState

UNLOCKED = "unlocked"  # the note on a lock whose builds were given up


def unlocked(state: ReadState, detected: Detected) -> Detected:
    """`detected` with a lock's versions but not its builds, and without the wheels that only those builds need."""
    catalog, places = state.catalog, tuple(f"{path}:" for path in state.locks)
    of_a_build = re.compile(file_facts("of_a_build")["pattern"])
    packages, built = [], []
    for wanted in detected.packages:
        if wanted.line or not wanted.origin.startswith(places):
            packages.append(wanted)
        elif of_a_build.fullmatch(wanted.name):
            continue
        elif wanted.name in catalog.distributions and catalog.role_of(wanted.name) in ("framework", "companion"):
            packages.append(replace(wanted, specifier=wanted.specifier.partition("+")[0], indexes=None))
            built.append(wanted)
        else:
            packages.append(wanted)
    if not (built := frameworks(catalog, built)):
        return detected
    text = f"{built[0].origin}: the locked builds are not known to work here, so others were chosen."
    text += " They bring their own GPU libraries." if len(packages) < len(detected.packages) else ""
    return replace(detected, packages=packages, notes=[*detected.notes, Reason(UNLOCKED, text)])


def with_builds_open(state: ReadState, detected: Detected) -> Detected:
    """`detected` with a free choice of build for each package that has no tag, index or file of its own."""
    opened = {
        wanted: with_build_open(state.catalog, wanted, detected.packages)
        for wanted in detected.packages
        if wanted.name in state.catalog.distributions or wanted.name in state.catalog.specs
        if not _names_its_build(state, detected, wanted)
    }
    foreign = _foreign_runtime_wheels(state, detected.packages)
    opened |= {wanted: replace(wanted, optional=True) for wanted in foreign}
    changed = {wanted.name for wanted in opened}
    families = {wanted.name for wanted in opened.values() if wanted.family}
    notes = []
    if foreign:
        names = foreign[0].name + (f" and {len(foreign) - 1} more like it" if foreign[1:] else "")
        notes.append(Reason("other-runtime", f"{foreign[0].origin}: left out {names}, which this GPU cannot use."))
    return replace(
        detected,
        conda=[spec for spec in detected.conda if re.split(r"[ =<>!~]", spec)[0] not in families],
        notes=[*detected.notes, *notes],
        packages=[opened.get(wanted, wanted) if wanted.name in changed else wanted for wanted in detected.packages],
        prebuilt=[opened.get(wanted, wanted) for wanted in detected.prebuilt],
    )


def _foreign_runtime_wheels(state: ReadState, packages: list[Wanted]) -> list[Wanted]:
    """The toolkit's wheels that `pip freeze` lists beside a framework, where the GPUs are another vendor's."""
    catalog = state.catalog
    vendors = gpu_vendors(catalog, state.target.gpus) & catalog.vendors.keys()
    if (
        not vendors
        or any(catalog.vendors[name].runtime_wheels for name in vendors)
        or not frameworks(catalog, packages)
    ):
        return []
    return [wanted for wanted in packages if catalog.role_of(wanted.name) == "runtime" and not wanted.optional]


def _names_its_build(state: ReadState, detected: Detected, wanted: Wanted) -> bool:
    """=== keeps every tag out. A package from conda or an image has indexes only if its build was stated."""
    if "+" in wanted.specifier or "===" in wanted.specifier or wanted.line:
        return True
    if (wanted.name, wanted.origin) in state.with_own_source:
        return True
    if wanted in detected.prebuilt:
        return wanted.indexes is not None
    return wanted.name in state.catalog.distributions and wanted.indexes not in (None, (PYPI,))


def with_build_open(catalog: Catalog, wanted: Wanted, packages: list[Wanted]) -> Wanted:
    if _stands_for_framework(catalog, wanted, packages):
        return replace(wanted, indexes=None, family=True)
    has_other_builds = catalog.role_of(wanted.name) in ("framework", "companion") and any(
        not build.from_pypi for build in releases(catalog, wanted.name)
    )
    return replace(wanted, indexes=None) if has_other_builds else wanted


def _stands_for_framework(catalog: Catalog, wanted: Wanted, packages: list[Wanted]) -> bool:
    """Whether any of a framework's distributions will do, as tensorflow-rocm does for tensorflow.

    It will not where another line chooses among them. One that is made for the CPU, such as onnxruntime, is only a
    helper beside GPU code. And Keras is given a back end only if no other line may bring one.
    """
    if wanted.name not in catalog.names(role="framework"):
        return False
    if catalog.specs[wanted.name].backends:
        roles = {catalog.role_of(other.name) for other in packages if other.name != wanted.name and not other.optional}
        return roles.isdisjoint(("framework", "companion"))
    others = [other for other in frameworks(catalog, packages) if other.name != wanted.name and not other.optional]
    if any(catalog.package_of(other.name) == wanted.name for other in others):
        return False
    addons = (catalog.specs.get(catalog.package_of(other.name)) for other in packages if not other.optional)
    is_beside_gpu_code = any(spec and spec.gpu in ("only", "used") for spec in addons)
    is_beside_gpu_code |= any(not is_for_cpu(catalog, other) for other in others)
    return not (is_for_cpu(catalog, wanted) and is_beside_gpu_code)


def is_for_cpu(catalog: Catalog, wanted: Wanted) -> bool:
    return {build.vendor for build in releases(catalog, wanted.name)} == {CPU}
