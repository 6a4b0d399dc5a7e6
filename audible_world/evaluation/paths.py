"""Where an evaluation keeps each file, relative to its folder."""

from pathlib import PurePosixPath


def mix(method: str, scene: str, walk: str) -> PurePosixPath:
    """First-order AmbiX."""
    return PurePosixPath("audio", method, scene, f"{walk}.wav")


def player(method: str, scene: str, walk: str) -> PurePosixPath:
    """The mix for headphones, each method's at the same loudness over its scene. A control has one too."""
    return PurePosixPath("players", method, scene, f"{walk}.mp3")


def model(role: str) -> PurePosixPath:
    """The name of the model that measured."""
    return PurePosixPath("models", f"{role}.txt")


def world(scene: str) -> PurePosixPath:
    return PurePosixPath("worlds", scene)


def perceived_world(scene: str) -> PurePosixPath:
    """The world that was rebuilt from the scene's panorama."""
    return PurePosixPath("perceived", scene)


def poses(scene: str, walk: str) -> PurePosixPath:
    return PurePosixPath("walks", scene, f"{walk}.csv")


def video(scene: str, walk: str) -> PurePosixPath:
    """The view ahead, with no sound."""
    return PurePosixPath("videos", scene, f"{walk}.mp4")


def panorama(scene: str) -> PurePosixPath:
    return PurePosixPath("scenes", scene, "panorama.jpg")


def picture(scene: str) -> PurePosixPath:
    """The panorama with its sources marked, and a plan with the four walks."""
    return PurePosixPath("scenes", scene, "picture.jpg")


def truth(scene: str) -> PurePosixPath:
    return PurePosixPath("scenes", scene, "truth.npz")


def trials(scene: str) -> PurePosixPath:
    """Where the acoustics are tested, and what the reference solvers found there."""
    return PurePosixPath("scenes", scene, "trials.json")


def findings(scene: str, part: str) -> PurePosixPath:
    """What one pass over a scene measured."""
    return PurePosixPath("scenes", scene, f"{part}.json")


def scores(scene: str) -> PurePosixPath:
    return PurePosixPath("scenes", scene, "scores.csv")
