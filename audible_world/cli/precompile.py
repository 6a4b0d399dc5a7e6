"""Shortens the first run: while a command compiles what it needs first, a second process compiles what comes later.

Both keep their kernels in the same folder, where the command finds them when it gets that far.
"""

import itertools
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Literal

import numpy as np

import audible_world as aw
from audible_world.support.threads import thread_count

_POINTS: dict[Literal["point", "line", "area", "ambient"], int] = {"point": 1, "line": 2, "area": 2, "ambient": 0}


@contextmanager
def compiling_ahead(*parts: str) -> Iterator[None]:
    """If anything has to be compiled in this block, compile these parts of the renderer meanwhile, in this order."""
    from audible_world.support.jit.progress import on_first_compilation

    with ExitStack() as stack:

        def start() -> None:
            if thread_count(2) > 1:
                quiet = subprocess.DEVNULL  # the command meets any error itself, and reports it
                child = subprocess.Popen([sys.executable, "-Pm", __name__, *parts], stdin=quiet, stderr=quiet)
                stack.enter_context(child)
                stack.callback(child.terminate)

        with on_first_compilation(start):
            yield


def _small_world(*, walls: bool) -> "aw.World":
    """Return a source of each kind; with `walls`, in a room where a screen hides them."""
    from audible_world.world.media import Clip
    from audible_world.world.mesh import Mesh, Part

    cube = np.array(list(itertools.product((-1, 1), repeat=3)))
    quads = np.array([(0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3)])
    faces = np.vstack([quads[:, :3], quads[:, [0, 2, 3]]])
    parts = [
        Part(nodes=("box",), material="plaster", vertices=cube * half_m, faces=faces)
        for half_m in ((4, 2, 5), (1, 2, 0.1))
    ]
    ends, audio = ((-0.5, 0, -3), (0.5, 0, -3)), Clip.from_samples(np.random.default_rng(0).standard_normal(48_000))
    sources = tuple(
        aw.Source(id=kind, kind=kind, points=ends[:count], audio=audio, level_db=60) for kind, count in _POINTS.items()
    )
    return aw.World(sources=sources, mesh=Mesh(tuple(parts)) if walls else None, listener=aw.Pose((0, 0, 3)), gain_db=0)


def _compile(parts: list[str]) -> None:
    from audible_world.rendering.acoustics.simulator import Simulator
    from audible_world.support.atomic import remove_scratch
    from audible_world.support.interrupts import stopping_on_signals

    with stopping_on_signals(remove_scratch):
        for part in parts:
            if part == "acoustics":
                Simulator(world := _small_world(walls=True)).start(np.array(world.listener.position), 0.0)
            else:
                aw.render(_small_world(walls=False), duration_s=0.1)


if __name__ == "__main__":
    _compile(sys.argv[1:])
