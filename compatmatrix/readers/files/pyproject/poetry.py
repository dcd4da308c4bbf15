"""Poetry's tables in pyproject.toml."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from packaging.specifiers import SpecifierSet
from poetry.core.constraints.version import parse_constraint

from compatmatrix.model import PYPI, Catalog, Wanted, normalised
from compatmatrix.model.versions import admits, by_whole_parts
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.catalog_queries import any_of, detected_python, python_flag, releases
from compatmatrix.readers.files.indexes import DEFAULT_INDEXES, SearchScope
from compatmatrix.readers.files.pyproject.extras import BASE, Feature, feature, marker_extras
from compatmatrix.readers.files.pyproject.tables import PoetryDependencies, PoetryDependency, PoetryTable, ProjectTable
from compatmatrix.readers.files.pyproject.uv import from_source
from compatmatrix.readers.files.requirements import without_tags_in_bounds
from compatmatrix.readers.files.state import bad_line
from compatmatrix.readers.files.toml import Toml


class Poetry:
    """[tool.poetry]. Where [project] lists the dependencies, it only narrows them and adds their sources."""

    def __init__(self, file: Toml, table: PoetryTable, project: ProjectTable):
        self.file, self.state, self.table = file, file.state, table
        dynamic = "dependencies" in project.dynamic
        self.lists_main = not project.dependencies and (not project.optional_dependencies or dynamic)
        self.main = {normalised(key): (key, choices) for key, choices in table.dependencies.items()}
        searched = [source for source in table.source if source.priority != "explicit"]
        self.full_scope = SearchScope(extra=tuple(source.url for source in searched if source.url))
        # A primary source takes PyPI's place, and a supplemental one serves only what the others lack.
        *primary, default = [source.url or PYPI for source in searched if source.primary] or [PYPI]
        secondary = [source.url for source in searched if not source.primary and source.priority != "supplemental"]
        self.primary_scope = SearchScope(default=default, extra=(*primary, *filter(None, secondary)))

    def python(self) -> Detected:
        _, choices = self.main.get("python", ("", []))
        origin = self.file.origin_of("poetry", "dependencies", "python")
        return detected_python(
            poetry_specifier(self.state.catalog, "python", choices[0].version, origin) if choices else "", origin
        )

    def requirements(self) -> Iterator[tuple[Feature, list[Wanted]]]:
        """The requirements of the main table, of each extra and of each group."""
        if self.lists_main:
            main = self._read(self.table.dependencies, "dependencies")
            yield BASE, [wanted for wanted, optional in main if not optional]
            by_marker = {  # as with markers = "extra == 'gpu'"
                key: [choice for choice in choices if "extra" in choice.markers] for key, choices in self.main.values()
            }
            for name, members in self.table.extras.items():
                names = set(map(normalised, members))
                listed = [wanted for wanted, _ in main if wanted.name in names]
                marked = [wanted for wanted, _ in self._read(by_marker, "dependencies", extra=normalised(name))]
                yield feature("extra", name), listed + marked
        groups = [(name, group.dependencies, ("group", name)) for name, group in self.table.group.items()]
        for name, dependencies, keys in (*groups, ("dev", self.table.dev_dependencies, ("dev-dependencies",))):
            if dependencies:
                yield feature("group", name), [wanted for wanted, _ in self._read(dependencies, *keys)]

    def apply(self, wanted: Wanted, chosen: Collection[Feature]) -> Wanted:
        """`wanted` with the version and the source that the main table gives it."""
        if wanted.indexes != DEFAULT_INDEXES:
            return wanted
        _, choices = self.main.get(wanted.name, ("", []))
        extras = marker_extras(chosen)
        applying = (choice for choice in choices for extra in extras if self._applies(choice, wanted.origin, extra))
        dependency = next(applying, PoetryDependency())
        if not self.lists_main and (
            narrower := poetry_specifier(self.state.catalog, wanted.name, dependency.version, wanted.origin)
        ):
            wanted = replace(wanted, specifier=str(SpecifierSet(wanted.specifier) & narrower))
        return self._with_source(wanted, dependency)

    def _read(self, dependencies: PoetryDependencies, *keys: str, extra: str = "") -> list[tuple[Wanted, bool]]:
        """The requirements of a table that apply to the target, each with whether it is marked optional."""
        start, packages = self.file.find("poetry", *keys), []
        for key, choices in dependencies.items():
            name, origin = normalised(key), self.file.origin(self.file.find(key, after=start)) if choices else ""
            self.state.count_entry(str(self.file.path))
            for choice in choices:
                if key != "python" and self._applies(choice, origin, extra):
                    specifier = poetry_specifier(self.state.catalog, name, choice.version, origin)
                    extras = tuple(map(normalised, choice.extras))
                    wanted = Wanted(name=name, specifier=specifier, extras=extras, origin=origin)
                    located = self._with_source(replace(wanted, indexes=DEFAULT_INDEXES), choice)
                    packages.append((located, choice.optional))
        return packages

    def _with_source(self, wanted: Wanted, dependency: PoetryDependency) -> Wanted:
        catalog = self.state.catalog
        if dependency.location:
            return from_source(self.state, wanted, dependency)
        if dependency.source:
            urls = {"pypi": PYPI} | {source.name.lower(): source.url or PYPI for source in self.table.source}
            if dependency.source.lower() not in urls:
                raise bad_line(wanted.origin, dependency.source, "is not the name of a [[tool.poetry.source]]")
            self.state.with_own_source.add((wanted.name, wanted.origin))
            return SearchScope(default=urls[dependency.source.lower()]).apply(self.state, wanted)
        on_pypi = any(build.from_pypi for build in releases(catalog, wanted.name, wanted.specifier))
        scope = self.primary_scope if on_pypi and "+" not in wanted.specifier else self.full_scope
        located = scope.apply(self.state, wanted)
        ambiguous = len(located.indexes or ()) > 1 and wanted.name in catalog.distributions
        return replace(located, indexes=None) if ambiguous else located

    def _applies(self, dependency: PoetryDependency, origin: str, extra: str) -> bool:
        if dependency.python:
            self.state.python_matters = True
            python = python_flag(poetry_specifier(self.state.catalog, "python", dependency.python, origin))
            if not admits(by_whole_parts(python), f"{self.state.python}.99"):
                return False
        markers = [dependency.markers, dependency.platform and f"sys_platform == {dependency.platform!r}"]
        return all(self.state.marker_holds(marker, origin, extra) for marker in markers if marker)


def poetry_specifier(catalog: Catalog, name: str, constraint: str, origin: str) -> str:
    """One of Poetry's version constraints, such as ^2.1 or 2.1 || 2.3, in PEP 440's terms."""
    try:
        ranges = (without_tags_in_bounds(str(span)) for span in parse_constraint(constraint).flatten())
        texts = ("" if text == "*" else f"=={text}" if text[0].isdigit() else text for text in ranges)
        choices = list(map(SpecifierSet, texts))
        return any_of(catalog, name, [str(choice).replace(".dev0", "") for choice in choices])
    except (ValueError, IndexError):
        raise bad_line(origin, constraint, "is not a version constraint that Poetry takes") from None
