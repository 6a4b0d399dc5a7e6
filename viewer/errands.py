"""The work that the window hands to a `Job`."""

import tempfile
from pathlib import Path
from typing import Any

import audible_world as aw
from audible_world.viewer.sound.messages import Listening
from audible_world.world.progress import Progress
from audible_world.world.walk import Walk
from audible_world.world.world import World


def generate(prompt: str, options: dict[str, Any], progress: Progress) -> World:
    return aw.generate(prompt, progress=progress, **options)


def export(path: Path, world: World, walk: Walk, listening: Listening, progress: Progress) -> None:
    """Render a walk as audio, or as a video if `path` ends in .mp4."""
    from audible_world.rendering.offline import Take, write_audio

    hrtf = listening.hrtf if listening.format == "binaural" else None
    take = Take(world=world, walk=walk, format=listening.format, hrtf=hrtf)
    if path.suffix.lower() != ".mp4":
        write_audio(path, take, progress=progress)
        return
    from audible_world.viewer.video import write_video

    with tempfile.TemporaryDirectory() as scratch:
        write_audio(track := Path(scratch, "track.wav"), take, progress=progress)
        write_video(path, world, walk, walk.duration_s, track, progress)
