"""Makes docs/images/viewer.jpg: the real window, sounding, on a private X server.

python docs/scripts/screenshot.py [PROMPT] [--seed N] [--along SHARE] [--turn DEGREES]
"""

import argparse
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tests"))

import virtual_desktop  # noqa: E402

SIZE, PIXEL_RATIO = (1280, 720), 1.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt", nargs="?", default="a fountain in a town square, pigeons, a church bell, a dog")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--along", type=float, default=0.0, help="how far along the suggested walk to stand, 0 to 1")
    parser.add_argument("--turn", type=float, default=0.0, help="degrees to the left from there")
    parser.add_argument("--back", type=float, default=0.0, help="metres to step back after that")
    parser.add_argument("--select", default="fountain", help="the label of the source whose paths are shown")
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
    from audible_world.viewer import app
    from audible_world.viewer.drawing.baking import bake, recall
    from audible_world.viewer.drawing.quality import FINEST
    from audible_world.viewer.sound.link import SoundLink
    from audible_world.viewer.sound.messages import Listening

    aw.generate(arguments.prompt, seed=arguments.seed).save(folder)
    world = aw.load(folder)
    recall(world) or bake(world)
    pose = aw.move(world, world.walk.pose_at(arguments.along * world.walk.duration_s), -arguments.back, arguments.turn)
    window = app.open_window(SoundLink(Listening()), world, folder)

    def until(condition, what: str) -> None:
        virtual_desktop.until(lambda: (QApplication.processEvents(), condition())[1], what, pause_s=0.01)

    try:
        window.session.walker.place(pose := replace(pose, pitch=2))
        window.session.select(next(source.id for source in world.sources if source.label == arguments.select))
        window.command("paths")
        window.command("finest")
        view = window.viewport
        until(lambda: view.paths and view.frame and view.frame.quality == FINEST and view.frame.stage == 2, "the world")
        settled_s = window.session.time_s + 3
        until(lambda: window.session.time_s > settled_s and not window.notice.text and not view.status, "a calm moment")
        arguments.output.parent.mkdir(parents=True, exist_ok=True)
        window.grab().save(str(arguments.output), quality=92)
        print(arguments.output)
    finally:
        window.shut_down()


if __name__ == "__main__":
    main()
