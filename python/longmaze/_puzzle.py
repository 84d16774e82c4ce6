from __future__ import annotations

import html
import warnings
from dataclasses import dataclass
from typing import Any, Callable, Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _values
from ._layout import Layout, as_cells
from ._values import Path, limits, maybe_number, maybe_whole, whole
from ._watching import OnProgress, watched


@dataclass(frozen=True)
class Solution:
    """What a search or proof found. `stopped` says that Ctrl-C or `on_progress` ended it early."""

    best: Puzzle
    score: float | None
    upper_bound: float | None
    proven: bool
    evaluations: int
    count: int | None
    stopped: bool

    def _repr_svg_(self) -> str | None:
        return self.best._repr_svg_()


@dataclass(frozen=True)
class Round:
    """One round's towers, the number of each one's `tower` rule, and the score once they stand."""

    towers: list[NDArray[np.intp]]
    entries: list[int]
    score: float | None


def solution(found: _native.Solution, stopped: bool) -> Solution:
    return Solution(Puzzle(found.best), found.score, found.upper_bound, found.proven, found.evaluations, found.count,
                    stopped)


def _noted(native: _native.Puzzle) -> Puzzle:
    for note in native.notes():
        warnings.warn(note, stacklevel=3)
    return Puzzle(native)


def _unpickled(text: bytes) -> Puzzle:
    return Puzzle(_native.Puzzle.parse(text, [], []))


class Puzzle(Layout):
    """A problem with one layout. It never changes. Rules are keywords, which `known_rules()` lists."""

    @staticmethod
    def box(width: int, height: int, **rules: object) -> Puzzle:
        """An empty box of so many columns and rows."""
        return Puzzle(_native.Puzzle.box(whole("width", width), whole("height", height), _values.settings(rules)))

    @staticmethod
    def read(source: Path, **keywords: object) -> Puzzle:
        """A file in any format that the program reads, a ready problem's name, or a Pathery code.

        Beside rules it takes `legend`, `lines`, `columns`, `separator`, `cell_width` and `part`, as the program does.
        """
        return _noted(_native.Puzzle.read(_values.path(source), *_values.rules_and_reading(keywords)))

    @staticmethod
    def parse(text: str | bytes, **keywords: object) -> Puzzle:
        """The content of such a file."""
        if not isinstance(text, (str, bytes)):
            raise TypeError(f"text must be str or bytes, not {type(text).__name__}")
        return _noted(_native.Puzzle.parse(text, *_values.rules_and_reading(keywords)))

    @staticmethod
    def from_array(array: ArrayLike, **rules: object) -> Puzzle:
        """A map from bool (rows, columns), in which True is a rock, or from characters of the text legend."""
        symbols = np.asarray(array)
        if symbols.dtype != "U1" or symbols.ndim != 2:
            rocks = _values.flags("array", _values.cells("array", array, ("rows", "columns")))
            symbols = np.where(rocks, "#", ".").reshape(symbols.shape)
        return Puzzle(_native.Puzzle.from_rows(["".join(row) for row in symbols], _values.settings(rules)))

    @staticmethod
    def from_graph(graph: Any, *, weight: str = "weight", **rules: object) -> Puzzle:
        """An undirected networkx graph. A wall removes a vertex. Vertices are named by `str`, also in rules."""
        if not hasattr(graph, "is_directed") or graph.is_directed():
            raise TypeError(f"graph must be an undirected networkx graph, not {type(graph).__name__}")
        names = {node: html.escape(str(node)) for node in graph}
        if len(set(names.values())) < len(names):
            raise ValueError("two vertices of the graph have the same name")
        parts = [f'<node id="{name}"/>' for name in names.values()]
        parts += [f'<edge source="{names[one]}" target="{names[other]}"><data key="w">{cost}</data></edge>'
                  for one, other, cost in graph.edges(data=weight, default=1)]
        ends = {end: str(rules[end]) for end in ("start", "goal") if rules.get(end) is not None}
        text = ('<?xml version="1.0"?><graphml><key id="w" for="edge" attr.name="weight" attr.type="double"/>'
                f'<graph edgedefault="undirected">{"".join(parts)}</graph></graphml>')
        return Puzzle(_native.Puzzle.parse(text, _values.settings({**rules, **ends}), []))

    def with_rules(self, **rules: object) -> Puzzle:
        """The same map and layout, under these rules in place of its own."""
        return Puzzle(self._native.with_rules(_values.settings(rules)))

    def with_walls(self, walls: ArrayLike) -> Puzzle:
        """The same problem with another layout, as bool (rows, columns)."""
        return Puzzle(self._native.with_walls(_values.flags("walls", self._fitting(walls, ("rows", "columns")))))

    def search(self, seconds: float | None = None, *, evaluations: float | None = None, target: float | None = None,
               strategy: str = "auto", settings: Mapping[str, object] | None = None, seed: int | None = None,
               workers: int = 0, threads: int = 0, out: Path | None = None, force: bool = False,
               on_progress: OnProgress = None) -> Solution:
        """Searches for a better layout, from this one's walls; with no limit, for 10 seconds.

        `out` is a run file that is saved as the search goes, for `resume`.
        """
        options = _search_options(limits(seconds, evaluations, target), strategy, settings, seed, workers, threads,
                                  out, force)
        return solution(*watched(lambda watch: self._native.search(options, watch), on_progress))

    def prove(self, seconds: float | None = None, *, count: bool = False, memory: float = 0, threads: int = 0,
              checkpoint: Path | None = None, on_progress: OnProgress = None) -> Solution:
        """Finds the optimum, with proof. If it is stopped first, the solution is the best so far and not `proven`.

        `count` counts the optimal snakes. Unfinished work is kept in the file `checkpoint`, and found there again.
        """
        options = _native.ProveOptions(bool(count), whole("memory", memory, 2**62), whole("threads", threads),
                                       _values.path(checkpoint))

        def work(watch: _native.Watch) -> _native.Solution:
            watch.seconds = maybe_number("seconds", seconds)
            return self._native.prove(options, watch)

        return solution(*watched(work, on_progress))

    def curve(self, walls: Iterable[int] = (), *, gold: Iterable[int] = (), seconds: float | None = None,
              evaluations: float | None = None, target: float | None = None, strategy: str = "auto",
              settings: Mapping[str, object] | None = None, seed: int | None = None, workers: int = 0,
              threads: int = 0, out: Path | None = None, force: bool = False,
              on_progress: OnProgress = None) -> dict[int, Solution]:
        """The best layout for each budget of walls, or of gold. The limits are for the whole curve.

        `out` is a folder in which it is saved as it goes, and from which the same call goes on.
        """
        given = {rule: budgets for rule, values in (("walls", walls), ("gold", gold))
                 if (budgets := sorted({whole(rule, value) for value in values}))}
        if len(given) != 1:
            raise ValueError("give the budgets as either walls or gold, such as walls=range(1, 11)")
        rule, budgets = given.popitem()
        options = _search_options(limits(seconds, evaluations, target), strategy, settings, seed, workers, threads,
                                  out, force)
        found, stopped = watched(lambda watch: self._native.curve(budgets, options, watch, rule), on_progress)
        return {budget: solution(one, stopped) for budget, one in zip(budgets, found)}

    def order(self, per_round: int | Sequence[int] | str = 5, *, seconds: float | None = None,
              evaluations: float | None = None, seed: int = 0, out: Path | None = None,
              on_progress: OnProgress = None) -> list[Round]:
        """The order in which to build this layout, so that the scores of its rounds add up to the most.

        `per_round` counts towers, or is gold as "100g,50g"; its last entry repeats. `out` is a picture or table.
        """
        options = _native.OrderOptions(",".join(map(str, np.atleast_1d(per_round))),
                                       *limits(seconds, evaluations, None)[:2], whole("seed", seed, 2**63 - 1),
                                       _values.path(out))
        rounds, _ = watched(lambda watch: self._native.order(options, watch), on_progress)
        return [Round(as_cells(one.towers), one.entries, one.score) for one in rounds]

    def generate(self, length: float | tuple[float, float], count: int = 1, *, differ: float = 0,
                 connected: bool = False, seed: int | None = None, seconds: float | None = None,
                 evaluations: float | None = None, on_progress: OnProgress = None) -> list[Puzzle]:
        """Layouts that score `length`, or within (shortest, longest). If the limits end first, it warns.

        Any two differ in at least the share `differ` of all cells. With `connected`, open cells form one region.
        """
        ends = [_values.number("length", end) for end in (length if isinstance(length, Sequence) else [length] * 2)]
        if len(ends) != 2:
            raise ValueError(f"length must be a number or (shortest, longest), not {length!r}")
        options = _native.GenerateOptions(ends[0], ends[1], whole("count", count), _values.number("differ", differ),
                                          bool(connected), maybe_whole("seed", seed),
                                          *limits(seconds, evaluations, None)[:2])
        mazes, stopped = watched(lambda watch: self._native.generate(options, watch), on_progress)
        if len(mazes) < count and not stopped:
            warnings.warn(f"the limits ended after {len(mazes)} of {count} mazes", RuntimeWarning, stacklevel=2)
        return [Puzzle(maze) for maze in mazes]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self.exported("json") == other.exported("json")

    def __hash__(self) -> int:
        return hash(self.exported("json"))

    def __reduce__(self) -> tuple[Callable[[bytes], Puzzle], tuple[bytes]]:
        return _unpickled, (self.exported("json"),)


def _search_options(ends: tuple[float | None, int | None, float | None], strategy: str,
                    settings: Mapping[str, object] | None, seed: int | None, workers: int, threads: int,
                    out: Path | None, force: bool) -> _native.SearchOptions:
    words = [f"{key}={_values.setting(value)}" for key, value in (settings or {}).items()]
    return _native.SearchOptions(*ends, str(strategy), words, maybe_whole("seed", seed), whole("workers", workers),
                                 whole("threads", threads), _values.path(out), bool(force))
