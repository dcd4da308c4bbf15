"""The tables of pixi's manifest that are read. Keys that are not named here are ignored."""

from typing import Annotated, Any

from pydantic import AliasChoices, BeforeValidator, Field

from compatmatrix.readers.files.pyproject.tables import BARE_VERSION, Source, Table


class CondaDependency(Table):
    version: str = "*"
    build: str = ""
    workspace: bool = False  # it is the workspace's entry of this name


class PypiDependency(Source):
    version: str = "*"
    extras: list[str] = []
    index: str = ""
    env_markers: str = ""


class PypiOptions(Table):
    index_url: str = ""
    extra_index_urls: list[str] = []
    find_links: list[dict[str, str]] = []
    index_strategy: str = ""


class Platform(Table):
    name: str = ""
    platform: str = ""
    cuda: Any = None


class Activation(Table):
    env: dict[str, str] = {}


class Target(Table):
    dependencies: dict[str, Annotated[CondaDependency, BARE_VERSION]] = {}
    pypi_dependencies: dict[str, Annotated[PypiDependency, BARE_VERSION]] = {}
    activation: Activation = Field(default_factory=Activation)


class PixiFeature(Target):
    target: dict[str, Target] = {}
    channels: list[Any] = []
    platforms: list[
        Annotated[Platform, BeforeValidator(lambda name: {"name": name} if isinstance(name, str) else name)]
    ] = []
    pypi_options: PypiOptions = Field(default_factory=PypiOptions)
    system_requirements: dict[str, Any] = {}


class Environment(PixiFeature):
    features: list[str] = []
    no_default_feature: bool = False


_BARE_FEATURES = BeforeValidator(lambda value: {"features": value} if isinstance(value, list) else value)


class Manifest(PixiFeature):
    """Its own tables are the default feature."""

    workspace: PixiFeature = Field(default_factory=PixiFeature, validation_alias=AliasChoices("workspace", "project"))
    feature: dict[str, PixiFeature] = {}
    environments: dict[str, Annotated[Environment, _BARE_FEATURES]] = {}


class _Tools(Table):
    pixi: Manifest


class PixiProject(Table):
    tool: _Tools
