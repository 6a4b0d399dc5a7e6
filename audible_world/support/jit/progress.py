"""Tells the user that kernels are being compiled, and how far that has got."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from numba.core import event

_REPORT_EVERY_S = 5.0


class _Progress(event.Listener):
    def __init__(self) -> None:
        self.waiting: list[Callable[[], None]] = []
        self._count, self._reported_at = 0, -_REPORT_EVERY_S

    def on_start(self, started: Any) -> None:
        if not started.data["dispatcher"].py_func.__module__.startswith("audible_world."):
            return
        while self.waiting:
            self.waiting.pop()()
        if time.monotonic() - self._reported_at >= _REPORT_EVERY_S:
            first = "compiling for this processor; that takes up to a minute, and is kept"
            logging.getLogger("audible_world").info(
                f"compiling: {self._count} functions so far" if self._count else first
            )
            self._reported_at = time.monotonic()
        self._count += 1

    def on_end(self, ended: Any) -> None:
        """Do nothing; numba requires the method."""


PROGRESS = _Progress()


@contextmanager
def on_first_compilation(call: Callable[[], None]) -> Iterator[None]:
    """Make a call once, if a kernel in this block is not found on disk."""
    PROGRESS.waiting = [call]
    try:
        yield
    finally:
        PROGRESS.waiting = []
