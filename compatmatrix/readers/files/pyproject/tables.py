"""The tables of pyproject.toml that are read. Keys that are not named here are ignored."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from compatmatrix.errors import InputError
from compatmatrix.facts.files import validate
from compatmatrix.facts.parsing import Fault
from compatmatrix.readers.files.toml import Toml

_Item = TypeVar("_Item")
_Model = TypeVar("_Model", bound="Table")
OneOrMore = Annotated[list[_Item], BeforeValidator(lambda value: value if isinstance(value, list) else [value])]


class Table(BaseModel):
    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), defer_build=True)


class ProjectTable(Table):
    name: str = ""
    requires_python: str = ""
    dependencies: list[str] = []
    optional_dependencies: dict[str, list[str]] = {}
    dynamic: list[str] = []


class Include(Table):
    include_group: str


class Source(Table):
    """Where uv or Poetry takes a package from."""

    url: str = ""
    git: str = ""
    path: str = ""
    rev: str = ""
    tag: str = ""
    branch: str = ""
    subdirectory: str = ""

    @property
    def location(self) -> str:
        if not self.git:
            return self.url or self.path
        reference = self.rev or self.tag or self.branch
        suffix = (reference and f"@{reference}") + (self.subdirectory and f"#subdirectory={self.subdirectory}")
        return f"git+{self.git.removeprefix('git+')}{suffix}"


class UvSource(Source):
    index: str = ""
    workspace: bool | str = False
    marker: str = ""
    extra: str = ""
    group: str = ""


class UvIndex(Table):
    url: str
    name: str = ""
    explicit: bool = False
    default: bool = False


class UvSearch(Table):
    index: list[UvIndex] = []
    index_url: str = ""
    extra_index_url: list[str] = []
    find_links: list[str] = []
    index_strategy: str = ""
    torch_backend: str = ""  # only for `uv pip`


class UvTable(UvSearch):
    pip: UvSearch = Field(default_factory=UvSearch)
    sources: dict[str, OneOrMore[UvSource]] = {}
    no_sources: bool = False
    conflicts: list[list[dict[str, str]]] = []
    constraint_dependencies: list[str] = []
    override_dependencies: list[str | dict[str, Any]] = []
    exclude_dependencies: list[str | dict[str, Any]] = []
    dev_dependencies: list[str] = []
    default_groups: list[str] | Literal["all"] = ["dev"]


class PoetryDependency(Source):
    version: str = "*"
    source: str = ""
    extras: list[str] = []
    optional: bool = False
    markers: str = ""
    python: str = ""
    platform: str = ""


BARE_VERSION = BeforeValidator(lambda value: {"version": value} if isinstance(value, str) else value)
PoetryDependencies = dict[str, OneOrMore[Annotated[PoetryDependency, BARE_VERSION]]]


class PoetryGroup(Table):
    dependencies: PoetryDependencies = {}
    optional: bool = False
    include_groups: list[str] = []


class PoetrySource(Table):
    name: str
    url: str = ""
    priority: str = "primary"
    secondary: bool = False

    @property
    def primary(self) -> bool:
        return self.priority in ("primary", "default") and not self.secondary


class PoetryTable(Table):
    dependencies: PoetryDependencies = {}
    dev_dependencies: PoetryDependencies = {}
    group: dict[str, PoetryGroup] = {}
    extras: dict[str, list[str]] = {}
    source: list[PoetrySource] = []


class PdmTable(Table):
    source: list[PoetrySource] = []


class UvTool(Table):
    uv: UvTable = Field(default_factory=UvTable)


class UvSettings(Table):
    """All that `uv pip` reads of a project that it does not install."""

    tool: UvTool = Field(default_factory=UvTool)


class Tools(UvTool):
    poetry: PoetryTable | None = None
    pdm: PdmTable = Field(default_factory=PdmTable)
    setuptools: dict[str, Any] = {}


class PyprojectTables(Table):
    project: ProjectTable = Field(default_factory=ProjectTable)
    dependency_groups: dict[str, list[str | Include]] = {}
    tool: Tools = Field(default_factory=Tools)


def read_tables(file: Toml, model: type[_Model]) -> _Model:
    return validated(file.path, file.document, model, file.origin_of)


def validated(path: Path, document: object, model: type[_Model], origin_of: Callable[..., str]) -> _Model:
    """Raises InputError for the first fault. `origin_of` finds the line of its keys."""
    faults: list[Fault] = []
    if (tables := validate(path, document, model, faults)) is None:
        keys = [key.partition("[")[0] for key in faults[0].key.split(".")]
        raise InputError(f"{origin_of(*keys)}: {faults[0].key}: {faults[0].problem}.")
    return tables
