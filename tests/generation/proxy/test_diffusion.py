"""What the painter is asked for, and the checks of what it paints, against real photos."""

import warnings
from types import SimpleNamespace

import numpy as np
import PIL.Image
import pytest

import audible_world as aw
from audible_world.generation.context import Context
from audible_world.generation.proxy.diffusion import DiffusionProxy
from audible_world.generation.proxy.projection_check import has_poles, levelled
from audible_world.graphics.panorama.perspective_views import Tile, panorama_directions, sample, view_of
from audible_world.support.errors import InputWarning
from audible_world.support.progress import no_progress
from audible_world.world.coordinates import rotation
from locations import SHARED_DATA

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def photos():
    if not (paths := sorted((SHARED_DATA / "panoramas").glob("*.jpg"))):
        pytest.skip("needs the shared panoramas")
    return {path.stem: np.asarray(PIL.Image.open(path).convert("RGB").resize((1024, 512))) for path in paths}


def wide_view(photo, yaw=0.0):
    return view_of(photo, Tile(yaw, 0.0, 100.0, 512))[128:384]


def imagined(prompt, picture):
    """Return the words that the painter is given, and those that it is to avoid."""
    asked, backend = [], DiffusionProxy()
    context = Context("builtin", plan=aw.plan(prompt))
    backend.use_context(context)
    context.key = lambda *_: f"painted-{prompt}"
    backend._painter = SimpleNamespace(paint=lambda text, _, __, avoided: asked.extend([text, avoided]) or picture)
    backend.imagine(prompt, 0, no_progress)
    return asked


@pytest.mark.parametrize(
    "prompt", ["a neon street, no cars", "a neon street without any cars or zeppelins", "a neon street --no cars"]
)
def test_what_a_prompt_denies_is_avoided_and_not_asked_for(prompt):
    text, avoided = imagined(prompt, np.zeros((8, 16, 3), np.uint8))
    assert "neon street" in text and "car" not in text and "zeppelin" not in text and "car" in avoided


def test_real_panoramas_have_poles_and_most_wide_pictures_have_none(photos):
    assert all(map(has_poles, photos.values()))
    assert sum(has_poles(wide_view(photo)) for photo in photos.values()) <= 2
    with pytest.warns(InputWarning, match="wide ordinary picture"):
        imagined("a workshop", wide_view(photos["workshop"]))
    with warnings.catch_warnings(action="error", category=InputWarning):
        imagined("a square", photos["city_square"])


def test_a_level_photo_is_left_alone(photos):
    assert all(levelled(photo) is photo for photo in photos.values())


@pytest.mark.parametrize(("name", "pitch", "roll"), [("city_square", 12, 0), ("workshop", 0, -9)])
def test_a_tilted_horizon_is_levelled(name, pitch, roll, photos):
    photo = photos[name]
    tilted = np.rint(sample(photo, panorama_directions(512) @ rotation(0, pitch, roll).T)).astype(np.uint8)
    assert np.abs(levelled(tilted) - photo.astype(int)).mean() < 0.4 * np.abs(tilted - photo.astype(int)).mean()
