"""Long calls run on a thread of their own, so that the caller's can report progress and hear Ctrl-C."""
from __future__ import annotations

import warnings
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import Callable, Optional, TypeVar

from . import _native

Result = TypeVar("Result")


@dataclass(frozen=True)
class Progress:
    """How far a long call has come. A search tells its evaluations and best score, all other work its stage."""

    seconds: float
    evaluations: int
    best_score: float | None
    stage: str
    share_done: float


OnProgress = Optional[Callable[[Progress], object]]


def _pass_on(watch: _native.Watch, on_progress: OnProgress) -> bool:
    """Returns whether the caller wants the work to stop."""
    news, notes = watch.take_news()
    for note in notes:
        if note.startswith("warning: "):
            warnings.warn(note.removeprefix("warning: "), RuntimeWarning, stacklevel=4)
    if news is None or on_progress is None:
        return False
    return on_progress(Progress(news.seconds, news.evaluations, news.best_score, news.stage, news.share_done)) is False


def watched(work: Callable[[_native.Watch], Result], on_progress: OnProgress) -> tuple[Result, bool]:
    """The work's result, and whether Ctrl-C or `on_progress` stopped it."""
    watch = _native.Watch()
    stopped = False
    with ThreadPoolExecutor(1) as pool:
        try:
            future = pool.submit(work, watch)
            try:
                while not stopped and not wait([future], 0.05).done:
                    stopped = _pass_on(watch, on_progress)
            except KeyboardInterrupt:
                stopped = True
        finally:
            watch.request_stop()
    _pass_on(watch, None)
    return future.result(), stopped
