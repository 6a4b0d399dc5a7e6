"""A photo with no tags of its pose is levelled by its vertical lines."""

import numpy as np
import PIL.Image
import pytest

from audible_world.generation.proxy.photo.backend import read_photo
from audible_world.generation.proxy.photo.formats.tilt import tilt_of
from audible_world.graphics.panorama.perspective_views import panorama_directions
from audible_world.support.errors import InputWarning
from audible_world.world.coordinates import angles, rotation


def colonnade(pitch, roll):
    """Return a ring of pale columns on dark ground, as a camera with this tilt sees them."""
    yaws, pitches = angles(panorama_directions(256) @ rotation(0, pitch, roll).T)
    grey = np.where(pitches < -40, 20, 140 + 80 * np.clip(4 * np.sin(np.radians(11 * yaws)), -1, 1))
    return np.dstack([grey] * 3).astype(np.uint8)


@pytest.mark.slow
def test_a_tilted_photo_is_levelled_and_the_user_is_told(tmp_path):
    PIL.Image.fromarray(colonnade(9, -12)).save(tmp_path / "tilted.png")
    with pytest.warns(InputWarning, match="lean by 1[456]°"):
        rgb = read_photo(tmp_path / "tilted.png").panorama.rgb()
    assert np.abs(rgb.astype(int) - colonnade(0, 0))[64:].mean() < 5


def test_a_level_photo_and_one_with_no_lines_are_left_alone():
    noise = np.random.default_rng(0).integers(0, 256, (256, 512, 3), np.uint8)
    assert tilt_of(colonnade(0, 0)) == tilt_of(noise) == tilt_of(0 * noise) == (0, 0)


def test_a_ring_of_conifers_is_no_tilt():
    yaws, pitches = angles(panorama_directions(256))
    is_tree = (np.abs(yaws % 20 - 10) < 0.36 * (12 - pitches)) & (pitches > -8)
    assert tilt_of(np.dstack([np.where(is_tree, 40, 200)] * 3).astype(np.uint8)) == (0, 0)
