"""Ending the viewer's processes, and sharing the cores among them."""

import gc
import multiprocessing
import os
import threading
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path

SPAWN = multiprocessing.get_context("spawn")
_RASTERISER_NICENESS = 5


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


def let_rasteriser_yield() -> None:
    """Put Mesa's software OpenGL, and the calling thread that feeds it, last in line on Linux.

    They would fill every core, and keep a key waiting.
    """
    for name in Path("/proc/self/task").glob("*/comm"):
        with suppress(OSError):  # a thread may end meanwhile
            if name.read_text().startswith("llvmpipe"):
                for thread in (int(name.parent.name), threading.get_native_id()):
                    os.setpriority(os.PRIO_PROCESS, thread, _RASTERISER_NICENESS)


def freeze_what_is_loaded() -> None:
    """Keep all present objects out of the search for garbage, which would take several audio blocks' time."""
    gc.freeze()
