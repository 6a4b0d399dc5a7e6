"""How many threads our own work may use, and running batches of it on them."""

import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

_MAX_THREADS = 8


def thread_count(most: int) -> int:
    """Return one for each core, up to `most`. OMP_NUM_THREADS limits it, as it does other numerical libraries."""
    asked = os.environ.get("OMP_NUM_THREADS", "")
    return max(1, min(most, int(asked) if asked.isdecimal() else os.cpu_count() or 1))


def in_batches(work: Callable[[slice], None], count: int, size: int = 1 << 16) -> None:
    """Call `work` on each slice of `range(count)`. The slices do not depend on the number of cores."""
    if 0 < count <= size:
        work(slice(0, count))  # starting a thread would take longer than a small batch does
    elif count:
        with ThreadPoolExecutor(thread_count(_MAX_THREADS)) as pool:
            list(pool.map(work, [slice(start, min(start + size, count)) for start in range(0, count, size)]))
