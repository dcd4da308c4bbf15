"""uv.lock as a graph of packages, whose edges have markers."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from pydantic import Field

from compatmatrix.errors import InputError
from compatmatrix.readers.files.locks import entries
from compatmatrix.readers.files.locks.markers import LockMarkers
from compatmatrix.readers.files.pyproject.extras import BASE, Feature, feature
from compatmatrix.readers.files.pyproject.tables import Table, read_tables
from compatmatrix.readers.files.requirements import required_python
from compatmatrix.readers.files.toml import Toml


class _Dependency(Table):
    name: str
    version: str = ""
    source: dict[str, str] | None = None
    extra: tuple[str, ...] = ()
    marker: str = ""


class Package(Table):
    name: str
    version: str = ""
    source: dict[str, str] = Field(default_factory=dict)
    resolution_markers: tuple[str, ...] = ()
    dependencies: tuple[_Dependency, ...] = ()
    optional_dependencies: dict[str, list[_Dependency]] = Field(default_factory=dict)
    dev_dependencies: dict[str, list[_Dependency]] = Field(default_factory=dict)
    sdist: object = None
    wheels: tuple[dict[str, Any], ...] = ()

    @property
    def folder(self) -> str:
        return self.source.get("editable") or self.source.get("virtual") or self.source.get("directory", "")


class _Manifest(Table):
    members: tuple[str, ...] = ()


class _Lock(Table):
    version: Literal[1]
    requires_python: str = ""
    supported_markers: tuple[str, ...] = ()
    conflicts: tuple[list[dict[str, str]], ...] = ()
    manifest: _Manifest = Field(default_factory=_Manifest)
    package: list[Package]


class Node(NamedTuple):
    """A package's own dependencies, or those of one of its extras or groups."""

    package: int  # its place in the lock
    feature: Feature = BASE


class Graph:
    """All of a lock that does not depend on the target."""

    def __init__(self, file: Toml):
        self.lock = lock = read_tables(file, _Lock)
        self.origins = [origin for _, origin in zip(lock.package, file.origins_of_array("package"), strict=False)]
        self.python = required_python(lock.requires_python, file.origin_of("requires-python"))
        self._by_name: dict[str, list[int]] = defaultdict(list)
        for index, package in enumerate(lock.package):
            self._by_name[package.name].append(index)
        self.edges = {node: list(self._edges(node, listed)) for node, listed in self._lists()}
        self.tags = {
            index: entries.wheel_tags([_file_name(wheel) for wheel in package.wheels])
            for index, package in enumerate(lock.package)
            if not package.sdist
        }
        self.root = next((index for index, package in enumerate(lock.package) if package.folder == "."), None)
        members = (index for name in lock.manifest.members for index in self._by_name.get(name, ()))
        self.members = list(dict.fromkeys([*members] if self.root is None else [self.root, *members]))
        children: dict[int, set[int]] = {index: set() for index in range(len(lock.package))}
        for node, edges in self.edges.items():
            children[node.package].update(child.package for _, child in edges)
        # The lock of a script, or of a workspace's own groups, has packages that no member leads to.
        self.unowned = [edge for index in entries.roots(children, self.members) for edge in self._forks(index)]
        all_edges = (edge for edges in (self.unowned, *self.edges.values()) for edge in edges)
        self.markers = LockMarkers([*lock.supported_markers, *(marker for marker, _ in all_edges)])
        self.features = {
            self._feature(node): node
            for node in self.edges
            if node.package in self.members and node != (self.root, BASE)
        }
        self.conflicts = [[self._conflict_node(item) for item in items] for items in lock.conflicts]
        self.encoded = {node: self._encoded(node) for nodes in self.conflicts for node in nodes if node}

    def _lists(self) -> Iterator[tuple[Node, Iterable[_Dependency]]]:
        for index, package in enumerate(self.lock.package):
            yield Node(index), package.dependencies
            for kind, lists in (("extra", package.optional_dependencies), ("group", package.dev_dependencies)):
                yield from ((Node(index, feature(kind, name)), listed) for name, listed in lists.items())

    def _edges(self, parent: Node, dependencies: Iterable[_Dependency]) -> Iterator[tuple[str, Node]]:
        """The nodes that a node leads to, each after its marker."""
        for dependency in dependencies:
            found = [index for index in self._by_name.get(dependency.name, ()) if self._is(dependency, index)]
            if len(found) != 1:
                problem = "several entries" if found else "no entry"
                text = f"the lock has {problem} for {dependency.name[:100]}, which this package needs."
                raise InputError(f"{self.origins[parent.package]}: {text} Write it again with uv lock.")
            yield dependency.marker, Node(found[0])
            yield from ((dependency.marker, Node(found[0], feature("extra", name))) for name in dependency.extra)

    def _is(self, dependency: _Dependency, index: int) -> bool:
        package = self.lock.package[index]
        return dependency.version in ("", package.version) and dependency.source in (None, package.source)

    def _forks(self, index: int) -> list[tuple[str, Node]]:
        return [(marker, Node(index)) for marker in self.lock.package[index].resolution_markers or ("",)]

    def _feature(self, node: Node) -> Feature:
        """What a member of the workspace, or an extra or group of one, is called in a note."""
        member = self.lock.package[node.package].name
        if node.package == self.root:
            return node.feature
        return (
            Feature(node.feature.kind, f"{node.feature.name} of {member}")
            if node.feature.kind
            else Feature("member", member)
        )

    def _conflict_node(self, item: dict[str, str]) -> Node | None:
        named = next((feature(kind, item[kind]) for kind in ("extra", "group") if kind in item), BASE)
        return next((Node(index, named) for index in self._by_name.get(item.get("package", ""), ())), None)

    def _encoded(self, node: Node) -> str:
        """The value of `extra` by which markers know one side of a conflict, such as extra-3-foo-cpu."""
        name = self.lock.package[node.package].name
        return f"{node.feature.kind or 'project'}-{len(name)}-{name}-{node.feature.name}".removesuffix("-")


def _file_name(wheel: dict[str, Any]) -> str:
    return str(wheel.get("filename") or wheel.get("url") or wheel.get("path"))
