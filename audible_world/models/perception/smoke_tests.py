"""A short real run of each model that reads pictures, on a red disc that stands on a green field under a blue sky."""

from collections.abc import Callable

import numpy as np

from audible_world.models.devices import ModelError
from audible_world.models.perception.classifier import comparing
from audible_world.models.perception.detector import detecting
from audible_world.models.perception.features import grouping
from audible_world.models.perception.locator import locating
from audible_world.models.perception.segmenter import segmenting
from audible_world.models.perception.vlm import Vlm
from audible_world.models.settings import ModelSpec
from audible_world.world.units import Array

_SIZE, _RADIUS = 224, 48


def try_model(model: ModelSpec) -> str:
    """Return what the model gave, or raise a `ModelError`."""
    return _TRIALS[model.role](model)


def _picture() -> Array:
    down, across = np.indices((_SIZE, _SIZE))[..., None] - _SIZE // 2
    behind = np.where(down < 0, (140, 180, 235), (70, 140, 60))
    return np.where(np.hypot(down, across) < _RADIUS, (210, 30, 30), behind).astype(np.uint8)


def _finite(values: Array, model: ModelSpec) -> Array:
    if not np.isfinite(values).all():
        raise ModelError(f"{model.role}: {model} gave NaN; {model.replacing}")
    return values


def _detector(model: ModelSpec) -> str:
    with detecting(model, ["a ball"]) as detect:
        names = sorted({name for name, _, _ in detect(_picture())})
    return f"in a drawing of a red disc it finds {', '.join(names[:3]) or 'nothing'}"


def _locator(model: ModelSpec) -> str:
    with locating(model, ["a red ball"]) as locate:
        boxes, logits = locate(_picture())
    left, _, right, _ = boxes[_finite(logits, model).argmax()]
    return f"its best box for a red disc {2 * _RADIUS} pixels wide is {right - left:.0f} wide"


def _classifier(model: ModelSpec) -> str:
    with comparing(model, ["a red ball", "a train"]) as compare:
        ball, train = _finite(compare(_picture())[0], model)
    return f"a red disc scores {ball:.2f} as a red ball and {train:.2f} as a train"


def _grouper(model: ModelSpec) -> str:
    with grouping(model) as describe:
        grid = _finite(describe(_picture()), model)
    sky, disc = grid[1, 1], grid[len(grid) // 2, len(grid) // 2]
    return f"a patch of sky scores {sky @ grid[1, -2]:.2f} with another, and {sky @ disc:.2f} with a red disc"


def _segmenter(model: ModelSpec) -> str:
    with segmenting(model) as outline:
        logits = _finite(outline(_picture(), _SIZE / 2 + _RADIUS * np.array([[-1, -1, 1, 1]])), model)
    return (
        f"a disc that covers {np.pi * (_RADIUS / _SIZE) ** 2:.0%} of a picture gets a mask of {np.mean(logits > 0):.0%}"
    )


def _vlm(model: ModelSpec) -> str:
    with Vlm({"vlm": model}).asking() as ask:
        (answer,) = ask([(_picture(), "What colour is the circle?", "The circle is")])
    return f"of a red disc it says: 'The circle is {' '.join(answer.split())[:40]}'"


_TRIALS: dict[str, Callable[[ModelSpec], str]] = {
    "detector": _detector,
    "locator": _locator,
    "classifier": _classifier,
    "grouper": _grouper,
    "segmenter": _segmenter,
    "vlm": _vlm,
}
