"""Score, search, prove and generate mazes with the longest way through.

Bad input raises ValueError or TypeError, and work that cannot be finished RuntimeError. Long calls release the GIL
and pass a `Progress` to `on_progress`. On Ctrl-C, or if that returns False, they stop and return their best.
"""
from __future__ import annotations

import json
from typing import Any, Iterable, Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native, _values
from ._puzzle import Puzzle, Round, Solution, solution
from ._values import Path, known_rules, limits, whole
from ._watching import OnProgress, Progress, watched

__all__ = ["FlipScorer", "Progress", "Puzzle", "Round", "Solution", "compare", "known_rules", "resume", "score_many"]
__version__ = _native.version()


def score_many(walls: ArrayLike, *, threads: int = 0, **rules: object) -> NDArray[np.float64]:
    """Scores layouts of an empty box, given as bool (count, rows, columns); NaN where one is blocked or illegal.

    Without `start`, each is scored from its best start. `Puzzle.score_many` does the same for any map.
    """
    stack = _values.cells("walls", walls, ("count", "rows", "columns"))
    return Puzzle.box(stack.shape[2], stack.shape[1], **rules).score_many(stack, threads)


class FlipScorer:
    """Follows a layout through single flips. A free start stays where the puzzle has it until it is moved."""

    def __init__(self, puzzle: Puzzle) -> None:
        if not isinstance(puzzle, Puzzle):
            raise TypeError(f"puzzle must be a Puzzle, not {type(puzzle).__name__}")
        self._native = _native.FlipScorer(puzzle._native)

    def flip(self, row: int, column: int) -> float | None:
        """Turns an open cell into a wall, or back, and returns the new score."""
        self._native.flip(row, column)
        return self._native.score()

    def move_start(self, row: int, column: int) -> float | None:
        """Moves a free start, and returns the new score."""
        self._native.move_start(row, column)
        return self._native.score()

    @property
    def score(self) -> float | None:
        """None if the layout is blocked, or over its budget."""
        return self._native.score()

    @property
    def puzzle(self) -> Puzzle:
        """The layout as it stands."""
        return Puzzle(self._native.puzzle())


def resume(run_file: Path, seconds: float | None = None, *, evaluations: float | None = None,
           target: float | None = None, threads: int = 0, on_progress: OnProgress = None) -> Solution:
    """Goes on with a saved run: to the end of its stored budget, or with a limit for that much more."""
    options = _native.ResumeOptions(*limits(seconds, evaluations, target), whole("threads", threads))
    return solution(*watched(lambda watch: _native.resume(_values.path(run_file), options, watch), on_progress))


def compare(configs: Sequence[Path], problems: Puzzle | Iterable[Puzzle] = (), *, out: Path,
            suite: Path | None = None, vary: Mapping[str, Sequence[object]] | None = None,
            seconds: float | None = None, evaluations: float | None = None, target: float | None = None,
            seeds: int = 10, seed: int = 1, workers: int = 1, threads: int = 0,
            on_progress: OnProgress = None) -> dict[str, Any] | None:
    """Runs configs side by side, writes the report to the folder `out`, and returns its summary.json.

    If it is stopped it returns None, and the same call completes it.
    """
    puzzles = [problems] if isinstance(problems, Puzzle) else list(problems)
    if isinstance(configs, str) or not all(isinstance(puzzle, Puzzle) for puzzle in puzzles):
        raise TypeError("configs must be a list of names or files, and problems a list of puzzles")
    options = _native.CompareOptions(
        [_values.path(config) for config in configs], [puzzle._native for puzzle in puzzles], _values.path(suite),
        [f"{key}={_values.setting(list(values))}" for key, values in (vary or {}).items()],
        *limits(seconds, evaluations, target), whole("seeds", seeds), whole("seed", seed, 2**62),
        whole("workers", workers), whole("threads", threads), _values.path(out))
    summary, _ = watched(lambda watch: _native.compare(options, watch), on_progress)
    return None if summary is None else dict(json.loads(summary))
