"""How time and memory grow at ten times the usual triangles, pixels, sources, rooms and duration.

Run with `python benchmarks/scaling.py` on Linux or macOS. Each job has a process of its own, which first does a tiny
one, so that imports and compilation are not counted. The peer of each is the usual size, in the same run. It exits 1
if anything grows faster than the job.
"""

import sys
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from threadpoolctl import threadpool_limits

import audible_world as aw
from audible_world.generation.proxy.photo.backend import read_photo
from audible_world.rendering.offline import RenderJob, write_audio
from panoramas import write
from renderer import alone, cpu_seconds, peak_gigabytes
from scenes import furnished_hall, subdivided

# isort: split
from buildings import WALL, office_block
from worlds import noise, source, world


def walked(folder, sources=16, seconds=10, triangles=0):
    """Return the job of loading a world and rendering its walk."""
    subdivided(furnished_hall(sources, seconds), triangles).save(folder / "world")
    return partial(render, folder, seconds)


def in_building(folder, rooms):
    """Return the job of rendering a walk along the corridor of a storey, with sources in four of its rooms."""
    parts, middles = office_block(4 * rooms, storeys=1)
    sources = [source(at, id=str(index), audio=noise(5, index)) for index, at in enumerate(middles[:: rooms // 4])]
    walk = aw.Walk([0, 10], [aw.Pose((1, 1.6, 0), -90), aw.Pose((15, 1.6, 0), -90)])
    replace(world(sources, parts, (1, 1.6, 0), wall=WALL), walk=walk, gain_db=0.0).save(folder / "world")
    return partial(render, folder, 10)


def render(folder, seconds):
    write_audio(folder / "walk.wav", RenderJob(world=aw.load(folder / "world"), duration_s=seconds))


def imported(folder, triangles):
    subdivided(furnished_hall(1), triangles).save(folder / "world")
    return partial(generate, next((folder / "world").glob("*.glb")))


def generate(mesh):
    aw.generate("a radio", mesh=mesh, profile="builtin")


def photographed(folder, pixels):
    write(folder / "panorama.png", 2 * round((pixels / 2) ** 0.5))
    return partial(read_photo, folder / "panorama.png")


JOBS = {
    "`generate --mesh`": (imported, "triangles", 3_000, 100_000),
    "`render`, by triangles": (walked, "triangles", 3_000, 100_000),
    "`render`, by sources": (walked, "sources", 5, 16),
    "`render`, by rooms": (in_building, "rooms", 4, 8),
    "`render`, by duration": (walked, "seconds", 1, 30),
    "reading a panorama": (photographed, "pixels", 500_000, 13_000_000),
}


@threadpool_limits.wrap(limits=1)
def cost(tiny, job):
    tiny()
    return cpu_seconds(job), peak_gigabytes()


def main():
    print("| job | usual | CPU time, peak memory | ten times | growth |\n" + "| --- " * 5 + "|")
    worst = 0.0
    for name, (prepare, unit, least, usual) in JOBS.items():
        with tempfile.TemporaryDirectory() as scratch:
            jobs = []
            for size in (least, usual, 10 * usual):
                (folder := Path(scratch, str(size))).mkdir()
                jobs.append(alone(partial(prepare, folder, **{unit: size})))
            small, large = (alone(cost, jobs[0], job) for job in jobs[1:])
        growth = [after / before for before, after in zip(small, large, strict=True)]
        cells = [f"{seconds:.1f} s, {gigabytes:.2f} GB" for seconds, gigabytes in (small, large)]
        print(f"| {name} | {usual:,} {unit} | {' | '.join(cells)} | ×{growth[0]:.1f}, ×{growth[1]:.1f} |", flush=True)
        worst = max(worst, *growth)
    return int(worst > 10)


if __name__ == "__main__":
    sys.exit(main())
