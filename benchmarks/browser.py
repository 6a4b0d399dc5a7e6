"""How the exported page compares with `render`, and what it costs to make, to open and to play. It needs Chromium.

Run with `python benchmarks/browser.py speed`, or `python benchmarks/browser.py accuracy [--poses N] [WORLD...]`.
Without worlds, the second generates five.
"""

import argparse
import sys
import tempfile
import time
import warnings
from dataclasses import replace
from pathlib import Path

import numpy as np

import audible_world as aw
from audible_world.export.web.site import write_page
from audible_world.navigation.walkable_area import walkable_area
from audible_world.rendering.loudness import comfortable_gain_db

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "helpers"))
import worlds
from chromium import DESKTOP, PHONE, launched, opened
from measures import decay_s, octave
from pages import beside_render, level_and_balance_db

DEMO = "a fountain in a town square, pigeons, a church bell"
PROMPTS = (
    "a medieval tavern, a bard with a lute, a loud crowd",
    "an apartment with a radio and a humming fridge in the kitchen",
    "a church with an organ",
    "a forest with a stream and a woodpecker",
    "a courtyard with a dog and a fountain",
)
SIDE_DB = 2.0
"""A smaller difference between the ears is on neither side."""
# Reading a pixel waits until the first picture has been drawn.
_SHOWN_S = """audibleWorld.ready.then(({gl}) => {
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() / 1000;
})"""


def poses(world, count, seed=1):
    rng, feet = np.random.default_rng(seed), walkable_area(world).feet
    return zip(feet[rng.integers(len(feet), size=count)] + (0, 1.6, 0), rng.uniform(-180, 180, count), strict=True)


def measure(browser, world, path, count, duration_s, figures):
    """Return (poses, page or render, figures)."""
    write_page(world, path)
    with opened(browser, path, PHONE) as page:
        return np.array([[*map(figures, beside_render(page, world, *at, duration_s))] for at in poses(world, count)])


def with_a_clap(world):
    """Return the world with only a short burst of noise, in place of its first point source or else at its start."""
    source = next((each for each in world.sources if each.kind == "point" and not each.moves), None)
    place, object = (source.points[0], source.object) if source else (world.listener.position, None)
    clap = worlds.source(place, audio=worlds.noise(0.005), at_s=[0.05], object=object)
    return replace(world, sources=[clap], gain_db=-20)


def level_balance_and_decay(samples):
    """The decay is T20, averaged over the octaves of 500 Hz and 1 kHz as in ISO 3382."""
    decays_s = [decay_s(np.hypot(*octave(samples, hertz).T), -5, -25) for hertz in (500, 1000)]
    return [*level_and_balance_db(samples), np.mean(decays_s)]


def summary(found):
    errors, balances = np.abs(found[:, 0, 0] - found[:, 1, 0]), found[np.abs(found[:, 1, 1]) > SIDE_DB, :, 1]
    text = f"{errors.mean():.2f} dB off, {(errors < 4).sum()} of {len(found)} within 4 dB, "
    text += f"{(balances.prod(axis=1) > 0).sum()} of {len(balances)} on the same side"
    if found.shape[2] > 2:
        errors = np.abs(found[:, 0, 2] / found[:, 1, 2] - 1)
        text += (
            f"; T20 of {np.median(found[:, 1, 2]):.2f} s, {errors.mean():.1%} off, {(errors < 0.15).sum()} within 15%"
        )
    return text


def accuracy(browser, chosen, path, count):
    mixes, claps = [], []
    for world in chosen:
        fixed = replace(world, gain_db=comfortable_gain_db(world))
        mixes.append(measure(browser, fixed, path, count, 1, level_and_balance_db))
        claps.append(measure(browser, with_a_clap(world), path, count, 3, level_balance_and_decay))
        print(f"{world.prompt}\n  mix: {summary(mixes[-1])}\n  clap: {summary(claps[-1])}", flush=True)
    print(f"all\n  mix: {summary(np.concatenate(mixes))}\n  clap: {summary(np.concatenate(claps))}")


def opening(browser, path):
    demo, start = aw.generate(DEMO, profile="builtin"), time.perf_counter()
    size = write_page(demo, path)
    print(f"the demo: exported in {time.perf_counter() - start:.0f} s, {size / 1e6:.1f} MB")
    for name, viewport in (("desktop", DESKTOP), ("phone", PHONE)):
        with opened(browser, path, viewport) as page:
            print(f"  {name}: drawn and walkable after {page.evaluate(_SHOWN_S):.1f} s")


def audio_load(browser, path, duration_s=20):
    """Print the CPU seconds for each second of a walk among 32 sources in a hall."""
    places = np.random.default_rng(0).uniform((1, 0.5, 1), (19, 3, 11), (32, 3))
    sources = [
        worlds.source(tuple(place), id=f"s{index}", audio=worlds.noise(seed=index), level_db=60)
        for index, place in enumerate(places)
    ]
    write_page(hall := worlds.world(sources, [worlds.box((0, 0, 0), (20, 5, 12))], (2, 1.6, 6), wall=0.15), path)
    session = browser.new_browser_cdp_session()

    def spent_s():
        return sum(process["cpuTime"] for process in session.send("SystemInfo.getProcessInfo")["processInfo"])

    with opened(browser, path, PHONE) as page:
        page.evaluate(_SHOWN_S)
        start, walk = spent_s(), "(t) => ({position: [2 + 0.8 * t, 1.6, 6], yaw: 20 * t})"
        page.evaluate(f"audibleWorld.record({{duration_s: {duration_s}, walk: {walk}}}).then(() => 0)")
        print(f"32 sources: {(spent_s() - start) / duration_s:.2f} of real time in the browser")
    start = time.process_time()
    aw.render(hall, aw.Walk([0, 5], [aw.Pose((2, 1.6, 6)), aw.Pose((6, 1.6, 6), yaw=100)]))
    print(f"  and {(time.process_time() - start) / 5:.2f} in render, which also simulates")


def main(path):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["speed", "accuracy"])
    parser.add_argument("worlds", nargs="*")
    parser.add_argument("--poses", type=int, default=40, help="in each world")
    arguments = parser.parse_intermixed_args()
    warnings.simplefilter("ignore", aw.InputWarning)
    generated = (aw.generate(prompt, profile="builtin") for prompt in PROMPTS)
    with launched() as browser:
        if arguments.part == "speed":
            opening(browser, path)
            audio_load(browser, path)
        else:
            accuracy(browser, map(aw.load, arguments.worlds) if arguments.worlds else generated, path, arguments.poses)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder) / "world.html")
