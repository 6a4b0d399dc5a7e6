"""Measures the viewer as a user meets it: the real window under Xvfb, real keys, and a PulseAudio null sink.

    python benchmarks/viewer.py                  # five minutes, in a generated town square with 16 sources
    python benchmarks/viewer.py --duration 20 --world DIR

Linux only; it needs the programs in scripts/debian-packages. OpenGL is Mesa's software renderer, and everything,
the X server and the sound server included, is held to two cores. It exits 1 if a target is missed.
"""

import argparse
import ctypes
import json
import os
import sys
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import psutil

sys.path[0] = str(Path(__file__).resolve().parents[1] / "tests" / "helpers")
import virtual_desktop  # noqa: E402

PROMPT = "a fountain in a town square, pigeons, a church bell, a dog, a car, a street musician, sparrows"
SOURCES = 16
STARTS = 3
_W, _LEFT, _RIGHT, _H, _B = 25, 113, 114, 43, 56  # the X server's key codes


def prepared_world(folder: Path, given: str | None, prompt: str) -> None:
    """Save a world with exactly `SOURCES` sources, adding copies of its point sources round the listener if need be."""
    import audible_world as aw
    from audible_world.graphics.baking import buffer_cache
    from audible_world.viewer.opengl import antialiasing

    world = aw.load(given) if given else aw.generate(prompt, seed=1)
    sources, points = list(world.sources[:SOURCES]), [source for source in world.sources if source.kind == "point"]
    while (count := len(sources)) < SOURCES:
        spot = aw.move(world, world.listener, 2 + count % 5, 137.5 * count).position
        copy = {"id": f"copy-{count}", "points": (np.subtract(spot, (0, 1, 0)),), "offset_s": 0.7 * count}
        sources.append(replace(points[count % len(points)], object=None, layer=None, speed=None, **copy))
    replace(world, sources=tuple(sources)).save(folder)
    buffer_cache.bake(aw.load(folder))
    antialiasing.smoothed(np.zeros((4, 4, 4), np.uint8))


class Keyboard:
    """Presses keys through the X server's test extension, which is what xdotool does, without its start-up time."""

    def __init__(self) -> None:
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(None))

    def set(self, key: int, down: bool) -> float:
        sent_at = time.perf_counter()
        self._test.XTestFakeKeyEvent(self._display, key, down, 0)
        self._x.XFlush(self._display)
        return sent_at

    def tap(self, key: int) -> None:
        self.set(key, True)
        self.set(key, False)


def inside_the_viewer(folder: str, report: str, adaptive: bool) -> None:
    """Run the real command, with a thread that writes what the window has seen to a file when asked."""
    from audible_world.cli.main import main
    from audible_world.viewer.opengl import quality

    if not adaptive:
        quality.LADDER = tuple(rung for rung in quality.LADDER if rung.scale == 1)

    def watch() -> None:
        def window():
            shown = getattr(sys.modules.get("audible_world.viewer.app"), "windows", ())
            return next((each for each in shown if each.session), None)

        view, marks, blocks, scales = virtual_desktop.until(window, "the window", pause_s=0.1), {}, {}, []
        while True:
            frame = view.viewport.frame
            reached = {"picture": frame and frame.stage == 2, "walking": view.session.surfaces.ready}
            marks = {name: time.perf_counter() for name, done in reached.items() if done} | marks
            blocks |= {row[0]: row[3] for row in view.sound.board.blocks(100).tolist()}
            scales += [(time.perf_counter(), frame.quality.scale)] if frame else []
            if Path(f"{report}.wanted").exists():
                facts = {"marks": marks, "blocks": sorted(blocks.items()), "frames": list(view.viewport.shown_at)}
                facts |= {"underruns": view.sound.board.underruns, "buffer_s": view.sound.status.buffer_s}
                facts |= {
                    "scales": scales,
                    "view": (frame.shot.camera.width, frame.shot.camera.height) if frame else None,
                }
                Path(f"{report}.part").write_text(json.dumps(facts))
                Path(f"{report}.part").replace(report)
                Path(f"{report}.wanted").unlink()
            time.sleep(0.1)

    threading.Thread(target=watch, daemon=True).start()
    sys.exit(main(["view", folder]))


def facts_of(report: Path) -> dict:
    Path(f"{report}.wanted").touch()
    virtual_desktop.until(lambda: not Path(f"{report}.wanted").exists(), "the viewer's report")
    return json.loads(report.read_text())


def cpu_s(viewer: int) -> np.ndarray:
    """Return the processor time so far of the window's process, the audio process and the simulation."""
    window = psutil.Process(viewer)
    audio = next(child for child in window.children() if child.children())
    return np.array([sum(process.cpu_times()[:2]) for process in (window, audio, *audio.children())])


def start(command: list[str], report: Path, speakers) -> dict[str, float]:
    """Return the seconds from the command to the first sound, the lit mesh on screen, and being able to walk."""
    virtual_desktop.until(lambda: not speakers.listen(0.1).any(), "silence")
    started_at = time.perf_counter()
    with virtual_desktop.running(command):
        virtual_desktop.until(lambda: speakers.listen(0.02).any(), "sound", pause_s=0)
        heard_at = time.perf_counter()
        virtual_desktop.until(lambda: len(facts_of(report)["marks"]) == 2, "the picture", pause_s=0.5)
        return {name: at - started_at for name, at in ({"sound": heard_at} | facts_of(report)["marks"]).items()}


def walk(command: list[str], report: Path, speakers, duration_s: float, panel: bool) -> dict:
    """Walk without a stop, turning at random about once a second, and going home every half minute."""
    with virtual_desktop.running(command) as viewer:
        virtual_desktop.until(lambda: len(facts_of(report)["marks"]) == 2 and speakers.listen(0.1).any(), "the world")
        keyboard, rng, turns = Keyboard(), np.random.default_rng(0), []
        if not panel:
            keyboard.tap(_B)
        time.sleep(3)
        first_sample, began_at = speakers.frames, time.perf_counter()
        cpu_before_s = cpu_s(viewer.pid)
        keyboard.set(_W, True)
        homings = 0
        while (elapsed_s := time.perf_counter() - began_at) < duration_s:
            if elapsed_s > 30 * (homings + 1):
                keyboard.tap(_H)
                homings += 1
            time.sleep(rng.uniform(0.4, 1.0))
            turns.append(keyboard.set(key := _LEFT if rng.random() < 0.8 else _RIGHT, True))
            time.sleep(rng.uniform(0.2, 0.7))
            keyboard.set(key, False)
        keyboard.set(_W, False)
        ended_at, used_s = time.perf_counter(), cpu_s(viewer.pid) - cpu_before_s
        heard = speakers.heard(first_sample)
        time.sleep(0.3)
        facts = facts_of(report)
    handed_at, yaws = np.array(facts["blocks"]).T
    changed_at = handed_at[1:][np.diff(yaws) != 0]
    frames = np.array([at for at in facts["frames"] if began_at <= at <= ended_at])
    spells = max(1, int(duration_s // 5))
    silent = ~heard[: len(heard) // 64 * 64].reshape(-1, 128).any(axis=1)
    return {
        "view": facts["view"],
        "underruns": facts["underruns"],
        "gaps": int((np.diff(silent.astype(int)) == 1).sum()),
        "fps": len(frames) / (ended_at - began_at),
        "slowest_fps": np.histogram(frames, spells, (began_at, ended_at))[0].min() * spells / (ended_at - began_at),
        "scales": np.array([scale for at, scale in facts["scales"] if began_at <= at <= ended_at]),
        "lags_ms": 1000 * (changed_at[np.searchsorted(changed_at, turns)] - turns),
        "frame_cpu_ms": 1000 * used_s[0] / len(frames),
        "cores": used_s / (ended_at - began_at),
        "buffer_ms": 1000 * facts["buffer_s"],
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--duration", type=float, default=300, metavar="S", help="of the walk (default: 300)")
    parser.add_argument("--world", metavar="DIR", help="a world to use instead of generating one")
    parser.add_argument("--prompt", default=PROMPT)
    parser.add_argument("--starts", type=int, default=STARTS, help="how often to time the start")
    parser.add_argument("--panel", action="store_true", help="keep the side panel, which narrows the view")
    parser.add_argument("--adaptive", action="store_true", help="let the resolution fall, as it does for a user")
    parser.add_argument("--inside", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.inside:
        inside_the_viewer(*arguments.inside, arguments.adaptive)
    if missing := virtual_desktop.missing_programs():
        sys.exit(f"needs {', '.join(missing)}; see scripts/debian-packages")
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    with (
        tempfile.TemporaryDirectory() as scratch,
        virtual_desktop.screen() as screen,
        virtual_desktop.speakers() as speakers,
    ):
        os.environ.update(screen | speakers.environment | {"LIBGL_ALWAYS_SOFTWARE": "1"})
        folder, report = Path(scratch, "world"), Path(scratch, "report.json")
        prepared_world(folder, arguments.world, arguments.prompt)
        command = [sys.executable, __file__, "--inside", str(folder), str(report), *["--adaptive"] * arguments.adaptive]
        runs = arguments.starts + bool(arguments.starts)
        starts = [start(command, report, speakers) for _ in range(runs)][1:]  # the first warms the caches
        result = walk(command, report, speakers, arguments.duration, arguments.panel)

    lags, scales = result["lags_ms"], result["scales"]
    print(f"{SOURCES} sources, {arguments.duration:g} s of walking, a view of {'×'.join(map(str, result['view']))}")
    rows = [
        ("underruns reported by PortAudio, from the start", result["underruns"], "0", result["underruns"] == 0),
        ("gaps in the sink's recording", result["gaps"], "0", result["gaps"] == 0),
        ("frames a second", f"{result['fps']:.1f}", "≥ 15", result["fps"] >= 15),
        ("  in the slowest 5 s", f"{result['slowest_fps']:.1f}", "≥ 20", result["slowest_fps"] >= 20),
        ("  time at full resolution", f"{np.mean(scales == 1):.0%}", "", True),
        ("  mean scale of the picture", f"{scales.mean():.2f}", "", True),
        ("  the window's processor time a frame, ms", f"{result['frame_cpu_ms']:.0f}", "", True),
        ("cores used by window, audio and simulation", " ".join(f"{cores:.2f}" for cores in result["cores"]), "", True),
        (f"key to samples, worst of {len(lags)} turns, ms", f"{lags.max():.0f}", "≤ 50", lags.max() <= 50),
        ("  median, ms", f"{np.median(lags):.0f}", "", True),
        ("  the device's buffer adds, ms", f"{result['buffer_ms']:.0f}", "", True),
    ]
    for name, words in (("picture", "the lit mesh on screen"), ("sound", "sound"), ("walking", "being able to walk")):
        if times := [each[name] for each in starts]:
            rows.append((f"start to {words}, worst of {len(times)}, s", f"{max(times):.1f}", "≤ 5", max(times) <= 5))
    for name, value, target, met in rows:
        print(f"{name:<48}{value:>15}  {target:<6}{'' if met else 'MISSED'}")
    return int(not all(met for *_, met in rows))


if __name__ == "__main__":
    sys.exit(main())
