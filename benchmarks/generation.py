"""Time and memory of the whole `generate` command, and the cost of a picture, a step and a suggested walk.

Run with `python benchmarks/generation.py` on Linux or macOS. Each figure stands beside its floor, measured in the same
run: the bare imports, or bare rays.
With --every-place it times the command for each kind of place instead. With --first-run it times the first `generate`
and `render` on a machine, which compile the kernels.
"""

import argparse
import os
import platform
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

import numpy as np

import audible_world as aw
from audible_world.graphics.panorama.render import photograph
from audible_world.navigation.tour import suggest_walk
from audible_world.vocabulary.places import places
from audible_world.world.coordinates import pixel_directions

PROMPTS = [
    "a fountain in a town square, pigeons, a church bell",
    "a river in a forest, a woodpecker, a campfire",
    "a harbour at night in the rain, gulls, a fishing boat",
    "a kitchen with a kettle, a radio in the next room",
    "a market at night, a busker, a tram, a dog, pigeons",
]
GENERATE = ("-m", "audible_world", "generate", "--profile", "builtin")
MAX_SECONDS, MAX_GIGABYTES = 15, 2
MAX_COMPILING_S = 45


def command_cost(*arguments: str) -> tuple[float, float, float]:
    """Return the wall seconds, CPU seconds and peak gigabytes of a new Python process."""
    start = time.perf_counter()
    child = subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"python {' '.join(arguments)} failed")
    gigabytes = usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e6)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, gigabytes


def cpu_seconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def part_costs(world: aw.World) -> str:
    eye, poses = world.listener.position, world.walk.poses
    rays = pixel_directions(np.arange(1024)[:, None], np.arange(2048), 1024)
    aw.snapshot(world, world.listener, (64, 36))
    aw.move(world, world.listener, 0.05)
    panorama = cpu_seconds(lambda: photograph(world.mesh, world.lighting, eye))
    bare = cpu_seconds(lambda: world.mesh.caster.cast(np.array(eye), rays))
    view = cpu_seconds(lambda: aw.snapshot(world, world.listener))
    walk = cpu_seconds(lambda: suggest_walk(world, world.sources))
    step_ms = 1000 * cpu_seconds(lambda: [aw.move(world, pose, 0.05) for pose in poses]) / len(poses)
    return (
        f"{len(world.mesh.faces):,} | {panorama:.1f} s | {bare:.1f} s | {view:.2f} s | {walk:.2f} s | {step_ms:.2f} ms"
    )


def first_run() -> int:
    with tempfile.TemporaryDirectory() as root:
        os.environ |= {"NUMBA_CACHE_DIR": f"{root}/kernels", "AUDIBLE_WORLD_CACHE": f"{root}/cache"}
        generate = (*GENERATE, PROMPTS[0], "-o", f"{root}/world")
        render = ("-m", "audible_world", "render", f"{root}/world", "-o", f"{root}/walk.wav")
        first, again = ([command_cost(*command)[0] for command in (generate, render)] for _ in range(2))
    print(
        f"generate and render: {first[0]:.1f} and {first[1]:.1f} s at first, then {again[0]:.1f} and {again[1]:.1f} s"
    )
    print(f"compiling: {(compiling_s := sum(first) - sum(again)):.0f} s")
    return int(compiling_s > MAX_COMPILING_S)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every-place", action="store_true")
    parser.add_argument("--first-run", action="store_true")
    if (arguments := parser.parse_args()).first_run:
        return first_run()
    every_place = arguments.every_place
    prompts = [f"in a {label}" for label in places()] if every_place else PROMPTS
    print(f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n")
    with tempfile.TemporaryDirectory() as root:
        folders = [f"{root}/{index}" for index in range(len(prompts))]
        commands = [(*GENERATE, prompt, "-o", folder) for prompt, folder in zip(prompts, folders, strict=True)]
        command_cost(*commands[0])  # compiles and caches the kernels
        costs = [command_cost(*command) for command in commands]
        floor = command_cost("-c", "import numba, scipy.spatial")
        print("| prompt | wall | CPU | peak memory |\n| --- | --- | --- | --- |")
        for name, (wall, cpu, peak) in zip([*prompts, "(importing numba and SciPy)"], [*costs, floor], strict=True):
            print(f"| {name} | {wall:.1f} s | {cpu:.1f} s | {peak:.2f} GB |")
        print("\n| CPU time | triangles | panorama | one bare ray a pixel | `snapshot` | suggested walk | `move` |")
        print("| --- " * 7 + "|")
        for folder in folders[: len(PROMPTS)]:
            world = aw.load(folder)
            print(f"| {world.setting.place} | {part_costs(world)} |")
    return int(any(wall > MAX_SECONDS or peak > MAX_GIGABYTES for wall, _, peak in costs))


if __name__ == "__main__":
    sys.exit(main())
