"""uv.lock: a graph of packages, whose edges have markers."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache
from typing import Any, Literal, NamedTuple
from urllib.parse import parse_qsl

from pydantic import Field

from compatmatrix.errors import InputError
from compatmatrix.model import Wanted, normalised
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.folders import present
from compatmatrix.readers.files.locks import entries
from compatmatrix.readers.files.locks.markers import LockMarkers
from compatmatrix.readers.files.pyproject.extras import BASE, Feature, alternatives, feature, features_in
from compatmatrix.readers.files.pyproject.tables import Source, Table, UvSettings, read_tables
from compatmatrix.readers.files.pyproject.uv import from_source
from compatmatrix.readers.files.requirements import from_url, required_python
from compatmatrix.readers.files.state import ReadState
from compatmatrix.readers.files.toml import Toml


class _Dependency(Table):
    name: str
    version: str = ""
    source: dict[str, str] | None = None
    extra: tuple[str, ...] = ()
    marker: str = ""


class _Package(Table):
    name: str
    version: str = ""
    source: dict[str, str] = Field(default_factory=dict)
    resolution_markers: tuple[str, ...] = ()
    dependencies: tuple[_Dependency, ...] = ()
    optional_dependencies: dict[str, list[_Dependency]] = Field(default_factory=dict)
    dev_dependencies: dict[str, list[_Dependency]] = Field(default_factory=dict)
    sdist: object = None
    wheels: tuple[dict[str, Any], ...] = ()


class _Manifest(Table):
    members: tuple[str, ...] = ()


class _Lock(Table):
    version: Literal[1]
    requires_python: str = ""
    supported_markers: tuple[str, ...] = ()
    conflicts: tuple[list[dict[str, str]], ...] = ()
    manifest: _Manifest = Field(default_factory=_Manifest)
    package: list[_Package]


class _Node(NamedTuple):
    """A package's own dependencies, or those of one of its extras or groups."""

    package: int  # its place in the lock
    feature: Feature = BASE


class _Graph:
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
        self.root = next((index for index, package in enumerate(lock.package) if _folder(package) == "."), None)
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

    def _lists(self) -> Iterator[tuple[_Node, Iterable[_Dependency]]]:
        for index, package in enumerate(self.lock.package):
            yield _Node(index), package.dependencies
            for kind, lists in (("extra", package.optional_dependencies), ("group", package.dev_dependencies)):
                yield from ((_Node(index, feature(kind, name)), listed) for name, listed in lists.items())

    def _edges(self, parent: _Node, dependencies: Iterable[_Dependency]) -> Iterator[tuple[str, _Node]]:
        """The nodes that a node leads to, each after its marker."""
        for dependency in dependencies:
            found = [index for index in self._by_name.get(dependency.name, ()) if self._is(dependency, index)]
            if len(found) != 1:
                problem = "several entries" if found else "no entry"
                text = f"the lock has {problem} for {dependency.name[:100]}, which this package needs."
                raise InputError(f"{self.origins[parent.package]}: {text} Write it again with uv lock.")
            yield dependency.marker, _Node(found[0])
            yield from ((dependency.marker, _Node(found[0], feature("extra", name))) for name in dependency.extra)

    def _is(self, dependency: _Dependency, index: int) -> bool:
        package = self.lock.package[index]
        return dependency.version in ("", package.version) and dependency.source in (None, package.source)

    def _forks(self, index: int) -> list[tuple[str, _Node]]:
        return [(marker, _Node(index)) for marker in self.lock.package[index].resolution_markers or ("",)]

    def _feature(self, node: _Node) -> Feature:
        """What a member of the workspace, or an extra or group of one, is called in a note."""
        member = self.lock.package[node.package].name
        if node.package == self.root:
            return node.feature
        return (
            Feature(node.feature.kind, f"{node.feature.name} of {member}")
            if node.feature.kind
            else Feature("member", member)
        )

    def _conflict_node(self, item: dict[str, str]) -> _Node | None:
        named = next((feature(kind, item[kind]) for kind in ("extra", "group") if kind in item), BASE)
        return next((_Node(index, named) for index in self._by_name.get(item.get("package", ""), ())), None)

    def _encoded(self, node: _Node) -> str:
        """The value of `extra` by which markers know one side of a conflict, such as extra-3-foo-cpu."""
        name = self.lock.package[node.package].name
        return f"{node.feature.kind or 'project'}-{len(name)}-{name}-{node.feature.name}".removesuffix("-")


def read_uv_lock(file: Toml) -> list[Detected]:
    """What `uv sync` installs, with each selection of the other extras, groups and members."""
    state, origin = file.state, str(file.path)
    graph = state.once("uv.lock", file.path, lambda: _Graph(file))
    if not entries.begin_lock(file, graph.python, graph.origins):
        return [graph.python | Detected()]
    holding = cache(lambda extras: graph.markers.holding(state, origin, extras))
    as_wanted = cache(lambda index, extras: _wanted(state, graph.lock.package[index], extras, graph.origins[index]))
    if graph.lock.supported_markers and holding(frozenset()).isdisjoint(graph.lock.supported_markers):
        state.notes.append(state.not_installable(file.origin_of("supported-markers"), "the lock was not made for"))
    defaults = _default_features(file, graph)
    always = [graph.features[name] for name in defaults if graph.features[name] not in graph.encoded]
    optional = [name for name in dict.fromkeys([*defaults, *graph.features]) if graph.features[name] not in always]
    always += [] if graph.root is None else [_Node(graph.root)]

    def packages_with(chosen: Collection[Feature]) -> list[Wanted]:
        asked = [graph.features[name] for name in chosen if name != BASE]
        nodes = {*always, *asked, *(_Node(node.package) for node in asked)}
        extras = frozenset(graph.encoded[node] for node in graph.encoded.keys() & nodes)
        reached = _reached(graph, nodes, holding(extras))
        # An extra may ask for one side of a conflict, which makes more markers hold.
        while more := {graph.encoded[node] for node in graph.encoded.keys() & reached} - extras:
            extras |= more
            reached = _reached(graph, nodes, holding(extras))
        with_extras: dict[int, tuple[str, ...]] = {}
        for index, (kind, name) in sorted(reached):
            with_extras[index] = (*with_extras[index], name) if kind == "extra" else with_extras.get(index, ())
        return [as_wanted(index, names) for index, names in with_extras.items() if index not in graph.members]

    by_node = {node: name for name, node in graph.features.items()}
    conflicts = [[by_node[node] for node in nodes if node in by_node] for nodes in graph.conflicts]
    without_wheel = {graph.origins[index] for index, tags in graph.tags.items() if entries.lacks_wheel(state, tags)}
    ways = alternatives(state, file.path, optional, packages_with, conflicts)
    return [entries.finished(state, graph.python, way, without_wheel) for way in ways]


def _reached(graph: _Graph, start: Collection[_Node], holding: Collection[str]) -> set[_Node]:
    reached = {*start, *(node for marker, node in graph.unowned if marker in holding)}
    waiting = list(reached)
    while waiting:
        for marker, node in graph.edges.get(waiting.pop(), ()):
            if node not in reached and marker in holding:
                reached.add(node)
                waiting.append(node)
    return reached


def _default_features(file: Toml, graph: _Graph) -> list[Feature]:
    """The groups that pyproject.toml makes the default. A workspace that is no project itself installs its members."""
    if graph.root is None:
        return [name for name in graph.features if name.kind == "member"]
    beside = present(file.path.parent, ["pyproject.toml"])
    names = (read_tables(Toml(file.state, beside[0]), UvSettings) if beside else UvSettings()).tool.uv.default_groups
    groups = [name for name, node in graph.features.items() if name.kind == "group" and node.package == graph.root]
    return [group for group in groups if names == "all" or group in features_in("group", names)]


def _wanted(state: ReadState, package: _Package, extras: tuple[str, ...], origin: str) -> Wanted:
    wanted, source = Wanted(name=normalised(package.name), extras=extras, origin=origin), package.source
    if folder := _folder(package):
        return entries.from_folder(folder, origin)
    if "git" in source:  # the address, then ?rev=... and #commit
        address, _, commit = source["git"].partition("#")
        address, _, query = address.partition("?")
        subdirectory = dict(parse_qsl(query)).get("subdirectory", "")
        return from_url(state, wanted, Source(git=address, rev=commit, subdirectory=subdirectory).location)
    if "url" in source or "path" in source:
        return from_source(state, wanted, Source(url=source.get("url", ""), path=source.get("path", "")))
    return entries.from_index(state, wanted, package.version, source.get("registry", ""))


def _folder(package: _Package) -> str:
    return package.source.get("editable") or package.source.get("virtual") or package.source.get("directory", "")


def _file_name(wheel: dict[str, Any]) -> str:
    return str(wheel.get("filename") or wheel.get("url") or wheel.get("path"))
