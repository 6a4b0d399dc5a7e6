"""Child processes that cannot outlive the window."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess

SPAWN = multiprocessing.get_context("spawn")


def follow_parent(leave: Callable[[], None]) -> None:
    """In a child: call `leave`, on another thread, once the parent has gone. Ctrl+C is left to the parent."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            leave()

    threading.Thread(target=watch, name="parent watch", daemon=True).start()


def end(process: BaseProcess, patience_s: float) -> None:
    """Wait a while for a child to finish, then make it."""
    process.join(patience_s)
    if process.is_alive():
        process.kill()
        process.join()


def change_priority(niceness: int) -> None:
    """Yield the processor (positive) or claim it (negative), where the system has priorities and allows it."""
    if hasattr(os, "nice"):
        with suppress(PermissionError):
            os.nice(niceness)
