"""What a setup.py passes to setup(), as far as its text tells."""

import ast
import warnings
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeAlias

from compatmatrix.errors import InputError
from compatmatrix.readers.files.state import MAX_ENTRIES, bad_syntax

MAX_SIZE = 256 * 1024
_GROWING = ("append", "extend", "insert", "add", "update", "setdefault")  # methods that keep what is there
_SHRINKING = ("remove", "pop", "clear", "discard")


class Text(NamedTuple):
    text: str
    line: int


class Computed(NamedTuple):
    """A value that only running the script would give."""

    line: int
    strings: tuple[str, ...] = ()  # those that it is worked out from, the nearest first


Value: TypeAlias = "Text | Computed | list[Value] | dict[str, Value]"
UNKNOWN_KEYS = "*"  # in a dict, it holds what stands for the entries whose keys are computed


def setup_arguments(path: Path, text: str) -> dict[str, Value]:
    """The keywords of the script's call of setup()."""
    if len(text) > MAX_SIZE:
        raise InputError(f"{path} is larger than the limit of {MAX_SIZE // 1024} KB for a setup.py.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # such as that of an unknown escape in a string
            module = ast.parse(text)
    except SyntaxError as error:
        raise bad_syntax(path, text, error.lineno or 1, "Python 3", error.msg) from None
    except (ValueError, MemoryError):
        raise InputError(f"{path} is not text, or is nested too deeply to read.") from None
    calls = list(_setup_calls(module))
    if not calls:
        raise InputError(f"{path} has no call of setup(), and nothing is run. Give the file that lists its packages.")
    scope = _Scope(calls[-1])
    scope.follow(module.body)
    return scope.arguments


def _setup_calls(tree: ast.AST) -> Iterator[ast.Call]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id="setup") | ast.Attribute(attr="setup"), args=[]):
                yield node


class _Scope:
    """The values of a script's names, statement by statement up to `call`."""

    def __init__(self, call: ast.Call):
        self.call, self.names, self.arguments = call, dict[str, Value](), dict[str, Value]()

    def follow(self, statements: Iterable[ast.stmt]) -> None:
        """The block that holds the call is followed as if it surely ran. Of any other, only what it may change."""
        later: list[ast.stmt] = []
        for statement in statements:
            if self.call not in ast.walk(statement):
                self._follow(statement)
            elif isinstance(statement, ast.FunctionDef):
                later = statement.body
            elif blocks := [getattr(statement, name) for name in ("body", "orelse") if hasattr(statement, name)]:
                self.follow(next((block for block in blocks if any(self.call in ast.walk(s) for s in block)), []))
            else:
                self.arguments = self._dict((keyword.arg, keyword.value) for keyword in self.call.keywords)
        if later:
            self.follow(later)

    def _follow(self, statement: ast.stmt) -> None:
        match statement:
            case (
                ast.Assign(targets=[ast.Name(id=name)], value=node)
                | ast.AnnAssign(target=ast.Name(id=name), value=ast.expr() as node)
            ):
                self.names[name] = self._value(node)
            case ast.Assign(
                targets=[ast.Subscript(value=parent, slice=ast.Constant(value=str() as key))], value=node
            ) if isinstance(table := self._value(parent), dict):
                table[key] = self._value(node)
            case ast.AugAssign(target=target, op=ast.Add(), value=node) | ast.Expr(
                ast.Call(func=ast.Attribute(value=target, attr="extend"), args=[node])
            ) if isinstance(items := self._value(target), list):
                items[:] = self._joined(items, self._value(node), node)
            case ast.Expr(ast.Call(func=ast.Attribute(value=target, attr="append"), args=[node])) if isinstance(
                items := self._value(target), list
            ):
                items.append(self._value(node))
            case ast.With(items=opened, body=body):
                for item in opened:
                    if isinstance(item.optional_vars, ast.Name):
                        self.names[item.optional_vars.id] = self._computed(item.context_expr)
                self.follow(body)
            case _:
                self._forget_changes(statement)

    def _forget_changes(self, statement: ast.stmt) -> None:
        """Marks all that a statement may change. A list that can only grow keeps its items."""
        computed = self._computed(statement)
        is_definition = isinstance(statement, ast.FunctionDef | ast.ClassDef)
        nodes = list(ast.walk(statement))
        grown = [node.target for node in nodes if isinstance(node, ast.AugAssign) and isinstance(node.op, ast.Add)]
        stored = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
        shared = {name for node in nodes if isinstance(node, ast.Global) for name in node.names}
        local = stored - shared if is_definition else set()
        for node in nodes:
            match node:
                case ast.Call(func=ast.Attribute(value=target, attr=method)) if method in _GROWING + _SHRINKING:
                    keeps = method in _GROWING
                case ast.Name(ctx=ast.Store() | ast.Del()) | ast.Subscript(ctx=ast.Store() | ast.Del()):
                    target, keeps = node, node in grown
                case _:
                    continue
            if not (isinstance(target, ast.Name) and target.id in local):
                self._forget(target, computed._replace(line=node.lineno), keeps=keeps)
        if isinstance(statement, ast.FunctionDef):
            self.names[statement.name] = computed

    def _forget(self, target: ast.expr, computed: Computed, *, keeps: bool) -> None:
        value = self._value(target)
        if keeps and isinstance(value, list):
            value.append(computed)
        elif keeps and isinstance(value, dict):
            value[UNKNOWN_KEYS] = computed
        elif isinstance(target, ast.Name):
            self.names[target.id] = computed
        elif isinstance(target, ast.Subscript):
            table, key = self._value(target.value), self._value(target.slice)
            if isinstance(table, dict):
                table[key.text if isinstance(key, Text) else UNKNOWN_KEYS] = computed
            else:
                self._forget(target.value, computed, keeps=False)

    def _value(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=str() as text):
                return Text(text, node.lineno)
            case ast.Constant(value=None):
                return []
            case ast.Name(id=name) if name in self.names:
                return self.names[name]
            case ast.List(elts=elements) | ast.Tuple(elts=elements) | ast.Set(elts=elements):
                items: list[Value] = []
                for element in elements:
                    is_spread = isinstance(element, ast.Starred)
                    items += self._joined([], self._value(element) if is_spread else [self._value(element)], element)
                    if len(items) > MAX_ENTRIES:
                        return Computed(node.lineno)
                return items
            case (
                ast.Starred(value=inner) | ast.Call(func=ast.Name(id="list" | "tuple" | "set" | "sorted"), args=[inner])
            ):
                return self._joined([], self._value(inner), node)
            case ast.Dict(keys=keys, values=values):
                return self._dict(zip((self._key(key) if key else None for key in keys), values, strict=True))
            case ast.Call(func=ast.Name(id="dict"), args=[], keywords=keywords):
                return self._dict((keyword.arg, keyword.value) for keyword in keywords)
            case ast.Subscript(value=parent, slice=key) if isinstance(table := self._value(parent), dict):
                return table.get(self._key(key), Computed(node.lineno))
            case ast.BinOp(left=left, op=ast.Add(), right=right):
                return self._sum([self._value(left), self._value(right)], node)
            case ast.FormattedValue(value=inner, conversion=-1, format_spec=None):
                return self._value(inner)
            case ast.JoinedStr(values=parts):
                return self._sum([self._value(part) for part in parts], node)
        return self._computed(node)

    def _key(self, node: ast.expr) -> str:
        return key.text if isinstance(key := self._value(node), Text) else UNKNOWN_KEYS

    def _dict(self, pairs: Iterable[tuple[str | None, ast.expr]]) -> dict[str, Value]:
        """A key of None spreads another dict."""
        table: dict[str, Value] = {}
        for key, node in pairs:
            value = self._value(node)
            if key is None and isinstance(value, dict):
                table |= value
            elif key in (None, UNKNOWN_KEYS):
                table[UNKNOWN_KEYS] = Computed(node.lineno)
            else:
                table[str(key)] = value
        return table

    def _sum(self, parts: list[Value], node: ast.expr) -> Value:
        texts = [part.text for part in parts if isinstance(part, Text)]
        if len(texts) == len(parts) and sum(map(len, texts)) < MAX_ENTRIES:
            return Text("".join(texts), node.lineno)
        if len(parts) == 2 and not texts:
            return self._joined(self._joined([], parts[0], node), parts[1], node)
        return self._computed(node)

    def _joined(self, items: list[Value], more: Value, node: ast.expr) -> list[Value]:
        """`items` and then those of `more`. A list that doubles itself again and again is given up."""
        added = more if isinstance(more, list) else [more if isinstance(more, Computed) else Computed(node.lineno)]
        return items + added if len(items) + len(added) <= MAX_ENTRIES else [Computed(node.lineno)]

    def _computed(self, node: ast.expr | ast.stmt) -> Computed:
        parts = sorted(
            (part for part in ast.walk(node) if isinstance(part, ast.expr)),
            key=lambda part: (part.lineno, part.col_offset),
        )
        strings = [part.value for part in parts if isinstance(part, ast.Constant) and isinstance(part.value, str)]
        for name in dict.fromkeys(part.id for part in parts if isinstance(part, ast.Name)):
            value = self.names.get(name)
            strings += [value.text] if isinstance(value, Text) else value.strings if isinstance(value, Computed) else []
        return Computed(node.lineno, tuple(dict.fromkeys(strings))[:100])
