"""What can be told about a puzzle without a search."""
from __future__ import annotations

import json
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _values
from ._watching import watched

_CELLS_AT_ONCE = 1 << 24  # bounds the memory of a copy, and the wait for Ctrl-C


def as_cells(groups: list[list[_native.Position]]) -> list[NDArray[np.intp]]:
    return [np.array([(cell.row, cell.column) for cell in group], np.intp).reshape(-1, 2) for group in groups]


class Layout:
    """The part of `Puzzle` that looks at its layout."""

    def __init__(self, native: _native.Puzzle) -> None:
        self._native = native

    @property
    def shape(self) -> tuple[int, int]:
        """(rows, columns), as of every array of its cells."""
        return self._native.height(), self._native.width()

    @property
    def walls(self) -> NDArray[np.bool_]:
        """Where the layout has built."""
        return np.frombuffer(self._native.walls(), np.bool_).reshape(self.shape)

    @property
    def rocks(self) -> NDArray[np.bool_]:
        """The problem's own solid cells, and its kept towers."""
        return np.frombuffer(self._native.rocks(), np.bool_).reshape(self.shape)

    @property
    def grid(self) -> list[str]:
        """The rows, in the text legend."""
        return self._native.grid()

    @property
    def towers(self) -> list[NDArray[np.intp]]:
        """For each tower, its cells as rows of (row, column)."""
        return as_cells(self._native.towers())

    @property
    def score(self) -> float | None:
        """None if the layout is blocked or illegal."""
        return self._native.score()

    @property
    def failure(self) -> str:
        """Why the layout has no score; empty if it has one."""
        return self._native.failure()

    @property
    def lane_scores(self) -> list[float]:
        """Each lane's score, up to the first that is blocked."""
        return self._native.lane_scores()

    @property
    def routes(self) -> list[NDArray[np.intp]]:
        """For each lane, the cells that its walker passes, as rows of (row, column)."""
        return as_cells(self._native.routes())

    @property
    def report(self) -> dict[str, Any]:
        """The keys of `longmaze score --json`, such as `legs`, `gold`, and a graph's `path` and `removed`."""
        return dict(json.loads(self._native.report()))

    def values(self) -> NDArray[np.float64]:
        """The change in score if each cell alone is flipped; NaN where that is illegal or blocks."""
        values, stopped = watched(self._native.values, None)
        if stopped:
            raise KeyboardInterrupt
        return np.array(values).reshape(self.shape)

    def score_many(self, walls: ArrayLike, threads: int = 0) -> NDArray[np.float64]:
        """Scores layouts of this problem, given as bool (count, rows, columns); NaN where one is blocked or illegal.

        A wall on a rock is that rock. `threads=0` takes all cores.
        """
        stack = self._fitting(walls, ("count", "rows", "columns"))
        scores = np.empty(len(stack))
        step = max(1, _CELLS_AT_ONCE // (self.shape[0] * self.shape[1]))
        for first in range(0, len(stack), step):
            self._native.score_many(_values.flags("walls", stack[first:first + step]), scores[first:first + step],
                                    _values.whole("threads", threads))
        return scores

    def write(self, path: _values.Path) -> None:
        """The ending picks the format: .png, .svg, .pdf, .html, .txt, .csv, .json and the others of `export`."""
        self._native.write(_values.path(path))

    def exported(self, format: str) -> bytes:
        """The bytes of such a file, for an ending such as "png"."""
        return self._native.exported(format)

    def _fitting(self, walls: ArrayLike, axes: tuple[str, ...]) -> NDArray[Any]:
        array = _values.cells("walls", walls, axes)
        if array.shape[-2:] != self.shape:
            raise ValueError(f"walls has the shape {array.shape}, but the puzzle's (rows, columns) are {self.shape}")
        return array

    def __repr__(self) -> str:
        return f"<Puzzle: {self._native.description()}, score {self.score}>"

    def __str__(self) -> str:
        return "\n".join(self.grid)

    def _repr_svg_(self) -> str | None:
        try:
            return self.exported("svg").decode()
        except ValueError:  # a graph has no picture
            return None
