"""What uv installs from its lock on one target."""

from collections.abc import Collection
from functools import cache, partial
from urllib.parse import parse_qsl

from compatmatrix.model import Wanted, normalised
from compatmatrix.readers.detected import Detected
from compatmatrix.readers.files.folders import present
from compatmatrix.readers.files.locks import entries
from compatmatrix.readers.files.locks.uv_graph import Graph, Node, Package
from compatmatrix.readers.files.pyproject.extras import BASE, Feature, alternatives, features_in
from compatmatrix.readers.files.pyproject.tables import Source, UvSettings, read_tables
from compatmatrix.readers.files.pyproject.uv import from_source
from compatmatrix.readers.files.requirements import from_url
from compatmatrix.readers.files.state import ReadState
from compatmatrix.readers.files.toml import Toml


def read_uv_lock(file: Toml) -> list[Detected]:
    """What `uv sync` installs, with each selection of the other extras, groups and members."""
    state = file.state
    graph = state.once("uv.lock", file.path, lambda: Graph(file))
    if not entries.begin_lock(file, graph.python, graph.origins):
        return [graph.python]
    defaults = _default_features(file, graph)
    always = [graph.features[name] for name in defaults if graph.features[name] not in graph.encoded]
    optional = [name for name in dict.fromkeys([*defaults, *graph.features]) if graph.features[name] not in always]
    walk = _Walk(file, graph, always if graph.root is None else [*always, Node(graph.root)])
    if graph.lock.supported_markers and walk.holding(frozenset()).isdisjoint(graph.lock.supported_markers):
        state.notes.append(state.not_installable(file.origin_of("supported-markers"), "the lock was not made for"))
    by_node = {node: name for name, node in graph.features.items()}
    conflicts = [[by_node[node] for node in nodes if node in by_node] for nodes in graph.conflicts]
    without_wheel = {graph.origins[index] for index, tags in graph.tags.items() if entries.lacks_wheel(state, tags)}
    ways = alternatives(state, file.path, optional, walk.packages_with, conflicts)
    return [entries.finished(state, graph.python, way, without_wheel) for way in ways]


class _Walk:
    """Follows the graph for one target. What the nodes in `always` lead to is found once, and features add to it."""

    def __init__(self, file: Toml, graph: Graph, always: Collection[Node]):
        self.state, self.graph, self.always = file.state, graph, always
        self.holding = cache(partial(graph.markers.holding, file.state, str(file.path)))
        self.base = cache(self._base)
        self.uncovered: dict[tuple[int, tuple[str, ...]], Wanted] = file.state.once("uncovered", file.path, dict)

    def packages_with(self, chosen: Collection[Feature]) -> list[Wanted]:
        encoded = self.graph.encoded
        asked = {self.graph.features[name] for name in chosen if name != BASE}
        asked |= {Node(node.package) for node in asked}
        extras = frozenset(encoded[node] for node in encoded.keys() & asked)
        while True:  # an extra may ask for one side of a conflict, which makes other markers hold
            in_base, packages = self.base(extras)
            added = self._reached(asked, extras, in_base)
            more = {name for node, name in encoded.items() if node in in_base or node in added}
            if more <= extras:
                return list((packages | self._packages(added, packages)).values())
            extras |= more

    def _base(self, extras: frozenset[str]) -> tuple[set[Node], dict[int, Wanted]]:
        unowned = (node for marker, node in self.graph.unowned if marker in self.holding(extras))
        reached = self._reached({*self.always, *unowned}, extras, set())
        return reached, self._packages(reached, {})

    def _reached(self, start: set[Node], extras: frozenset[str], known: set[Node]) -> set[Node]:
        """The nodes that `start` leads to, but for the `known` ones."""
        holding, reached = self.holding(extras), start - known
        waiting = list(reached)
        while waiting:
            for marker, node in self.graph.edges.get(waiting.pop(), ()):
                if marker in holding and node not in reached and node not in known:
                    reached.add(node)
                    waiting.append(node)
        return reached

    def _packages(self, nodes: set[Node], earlier: dict[int, Wanted]) -> dict[int, Wanted]:
        """The nodes' packages by their places in the lock, each with its extras and those that it had `earlier`."""
        extras: dict[int, tuple[str, ...]] = {}
        for index, (kind, name) in sorted(nodes):
            names = extras.get(index) or (earlier[index].extras if index in earlier else ())
            extras[index] = (*names, name) if kind == "extra" else names
        return {index: self._wanted(index, names) for index, names in extras.items() if index not in self.graph.members}

    def _wanted(self, index: int, extras: tuple[str, ...]) -> Wanted:
        """An uncovered package from an index is the same for every Python, and most of a large lock is such."""
        if wanted := self.uncovered.get((index, extras)):
            return wanted
        package = self.graph.lock.package[index]
        wanted = _wanted(self.state, package, extras, self.graph.origins[index])
        if "registry" in package.source and wanted.name not in self.state.catalog.distributions:
            self.uncovered[index, extras] = wanted
        return wanted


def _default_features(file: Toml, graph: Graph) -> list[Feature]:
    """The groups that pyproject.toml makes the default. A workspace that is no project itself installs its members."""
    if graph.root is None:
        return [name for name in graph.features if name.kind == "member"]
    beside = present(file.path.parent, ["pyproject.toml"])
    names = (read_tables(Toml(file.state, beside[0]), UvSettings) if beside else UvSettings()).tool.uv.default_groups
    groups = [name for name, node in graph.features.items() if name.kind == "group" and node.package == graph.root]
    return [group for group in groups if names == "all" or group in features_in("group", names)]


def _wanted(state: ReadState, package: Package, extras: tuple[str, ...], origin: str) -> Wanted:
    wanted, source = Wanted(name=normalised(package.name), extras=extras, origin=origin), package.source
    if folder := package.folder:
        return entries.from_folder(folder, origin)
    if "git" in source:  # the address, then ?rev=... and #commit
        address, _, commit = source["git"].partition("#")
        address, _, query = address.partition("?")
        subdirectory = dict(parse_qsl(query)).get("subdirectory", "")
        return from_url(state, wanted, Source(git=address, rev=commit, subdirectory=subdirectory).location)
    if "url" in source or "path" in source:
        return from_source(state, wanted, Source(url=source.get("url", ""), path=source.get("path", "")))
    return entries.from_index(state, wanted, package.version, source.get("registry", ""))
