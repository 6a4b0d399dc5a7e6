"""Makes docs/images/viewer.jpg: the real window, sounding, on a private X server.

python docs/scripts/screenshot.py [PROMPT] [--seed N] [--back METRES] [--turn DEGREES]
"""

import argparse
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests" / "helpers"))

import virtual_desktop  # noqa: E402

PROMPT = "a medieval tavern, a bard with a lute, a loud crowd, a dog by the fire"
SIZE, PIXEL_RATIO = (1280, 720), 1.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt", nargs="?", default=PROMPT)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--turn", type=float, default=0.0, help="degrees to the left")
    parser.add_argument("--back", type=float, default=0.8, help="metres to step back after that")
    parser.add_argument("--select", default="lutenist", help="the label of the source whose paths are shown")
    parser.add_argument("--sounding", nargs="*", default=["lutenist", "crowd"], help="labels of the sounds to wait for")
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "docs" / "images" / "viewer.jpg")
    arguments = parser.parse_args()
    pixels = (round(side * PIXEL_RATIO) for side in SIZE)
    with (
        virtual_desktop.screen(*pixels) as screen,
        virtual_desktop.speakers() as speakers,
        tempfile.TemporaryDirectory() as folder,
    ):
        os.environ.update(screen | speakers.environment | {"QT_SCALE_FACTOR": str(PIXEL_RATIO)})
        photograph(arguments, Path(folder))


def photograph(arguments: argparse.Namespace, folder: Path) -> None:
    from PySide6.QtWidgets import QApplication

    import audible_world as aw
    from audible_world.graphics.baking.buffer_cache import bake
    from audible_world.viewer import app
    from audible_world.viewer.audio.client import AudioClient
    from audible_world.viewer.audio.messages import Listening
    from audible_world.viewer.opengl.quality import FINEST

    aw.generate(arguments.prompt, seed=arguments.seed).save(folder)
    world = aw.load(folder)
    bake(world)
    pose = aw.move(world, world.listener, -arguments.back, arguments.turn)
    window = app.open_window(AudioClient(Listening()), world, folder)

    def until(condition, what: str) -> None:
        virtual_desktop.until(lambda: (QApplication.processEvents(), condition())[1], what, pause_s=0.01)

    def sounding(label: str) -> bool:
        return any(window.session.meters.pulse(source.id) > 0.2 for source in world.sources if source.label == label)

    try:
        window.session.walker.place(replace(pose, pitch=5))
        window.session.select(next(source.id for source in world.sources if source.label == arguments.select))
        window.command("paths")
        view = window.viewport
        until(lambda: view.paths and view.frame and view.frame.stage == 2 and not view.status, "the world")
        window.command("finest")
        until(lambda: view.frame.quality == FINEST and not window.notice.text, "the finest picture")
        until(lambda: all(sounding(label) for label in arguments.sounding), "a lively moment")
        arguments.output.parent.mkdir(parents=True, exist_ok=True)
        window.grab().save(str(arguments.output), quality=90)
        print(arguments.output)
    finally:
        window.shut_down()


if __name__ == "__main__":
    main()
