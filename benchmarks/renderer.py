"""The renderer's speed and memory on one core, beside pyroomacoustics in the same run.

Run with `python benchmarks/renderer.py` on Linux or macOS. Each case has a process of its own, which first renders a
small world so that imports and compilation are not counted.
"""

import multiprocessing
import platform
import resource
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

import audible_world as aw
from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.offline import RenderJob, write_audio
from scenes import SIZE, furnished_hall, subdivided

SOURCES = 32
PEER_POSES_PER_S = 10
CASES = [(8, 30, 0, True), (32, 30, 0, True), (32, 30, 0, False), (256, 30, 0, True), (32, 30, 1_000_000, True)]
"""Sources, seconds, the least triangles, and whether the sources are of mixed kinds."""


def peak_gigabytes():
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)


def cpu_seconds(work):
    start = time.process_time()
    work()
    return time.process_time() - start


@threadpool_limits.wrap(limits=1)
def ours(sources, seconds, triangles, mixed=True):
    """Return the triangles, the CPU seconds to prepare and per second heard, and the peak gigabytes."""
    aw.render(furnished_hall(5), duration_s=0.5)
    hall = subdivided(furnished_hall(sources, seconds, mixed=mixed), triangles)
    preparing_s = cpu_seconds(lambda: Simulator(hall))
    with tempfile.TemporaryDirectory() as folder:
        heard_s = cpu_seconds(lambda: write_audio(Path(folder) / "walk.wav", RenderJob(world=hall, duration_s=seconds)))
    return len(hall.mesh.faces), preparing_s, heard_s / seconds, peak_gigabytes()


@threadpool_limits.wrap(limits=1)
def theirs():
    """Return its CPU seconds per second heard, from single responses in the empty hall, without any convolution."""
    import pyroomacoustics

    import peer

    pyroomacoustics.constants.set("num_threads", 1)
    places = np.random.default_rng(0).uniform(0.1, 0.9, (9, 3)) * SIZE

    def respond(sources, listener):
        return peer.shoebox_responses(SIZE, 0.2, 0.2, sources, [listener])

    respond(places[:1], places[-1])
    return cpu_seconds(lambda: respond(places[:-1], places[-1])) / (len(places) - 1) * SOURCES * PEER_POSES_PER_S


def alone(work, *arguments):
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(work, arguments)


def main():
    print(f"{platform.processor() or platform.machine()}, Python {platform.python_version()}, one core\n")
    alone(ours, 1, 1, 0)  # fills numba's cache, whose compiler would count towards the memory
    peer_s = alone(theirs)
    print(f"pyroomacoustics, {SOURCES} sources: {peer_s:.0f} CPU s per s heard\n")
    print("| sources | triangles | heard | preparing | CPU s per s heard | times the peer | peak memory |")
    print("| --- | --- | --- | --- | --- | --- | --- |")
    for sources, seconds, least, mixed in CASES:
        triangles, preparing_s, cost, gigabytes = alone(ours, sources, seconds, least, mixed)
        kinds, faster = f"{sources} {'mixed' if mixed else 'static points'}", peer_s / SOURCES * sources / cost
        print(
            f"| {kinds} | {triangles:,} | {seconds} s | {preparing_s:.1f} s | {cost:.3f} | {faster:.0f} "
            f"| {gigabytes:.2f} GB |",
            flush=True,
        )


if __name__ == "__main__":
    main()
