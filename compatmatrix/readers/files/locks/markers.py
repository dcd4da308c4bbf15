"""A lock's markers. Several extras hold at once in them, and uv's may run to megabytes."""

import re
from collections.abc import Iterable
from functools import lru_cache

from compatmatrix.readers.files.state import ReadState

_EXTRA = re.compile(r"""\bextra *([=!])= *("[^"]*"|'[^']*')""")
_Terms = list[frozenset[str]]  # it holds where all the comparisons of any one term do


class LockMarkers:
    """All the markers of one lock, split into their comparisons so that each of those is evaluated only once."""

    def __init__(self, markers: Iterable[str]):
        self._terms = {marker: _terms(marker) for marker in set(markers) if marker}
        self._comparisons = {text for terms in self._terms.values() for term in terms for text in term}

    def holding(self, state: ReadState, origin: str, extras: frozenset[str]) -> set[str]:
        """The markers that hold on the target with `extras`. The empty one always does."""
        true = set()
        for comparison in sorted(self._comparisons):
            as_groups = _with_extras_as_groups(comparison)
            if state.marker_holds(as_groups, origin, groups=frozenset() if as_groups == comparison else extras):
                true.add(comparison)
        return {"", *(marker for marker, terms in self._terms.items() if any(map(true.issuperset, terms)))}


def _terms(marker: str) -> _Terms:
    """uv writes (a and b) or (c and d). A marker of any other shape stays whole."""
    terms = [term[1:-1] if term[:1] + term[-1:] == "()" else term for term in marker.split(" or ")]
    if any("(" in term or ")" in term for term in terms):
        return [frozenset([marker])]
    return [frozenset(term.split(" and ")) for term in terms]


@lru_cache(maxsize=4096)
def _with_extras_as_groups(marker: str) -> str:
    """packaging compares `extra` with one value, but looks for a dependency group in a set."""
    return _EXTRA.sub(lambda match: f"{match[2]} {'in' if match[1] == '=' else 'not in'} dependency_groups", marker)
