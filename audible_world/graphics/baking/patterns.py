"""The panorama's planks, joints and mottling as small repeating textures, and the ripples of water."""

from typing import NamedTuple

import numpy as np

from audible_world.support import cache
from audible_world.world.units import Array

_TEXELS = 512


class Pattern(NamedTuple):
    """A row of the picture's table of patterns."""

    length_m: float
    width_m: float
    row_shift: float
    joint_darkness: float
    variation: float
    mottle_m: float
    mottle_strength: float

    def on_the_level(self) -> "Pattern | None":
        """What level faces show. There, slabs and boards are geometry, and only a plain grid keeps its joints."""
        if not self.variation:
            return self
        return Pattern(0, 0, 0, 0, 0, self.mottle_m, self.mottle_strength) if self.mottle_strength else None


def tile_size_m(pattern: Pattern) -> tuple[float, float]:
    """Return the size at which a pattern repeats: a whole number of its units."""
    if not pattern.length_m:
        return 5 * pattern.mottle_m, 5 * pattern.mottle_m
    return pattern.length_m * round(4.8 / pattern.length_m), pattern.width_m * 2 * round(2.2 / pattern.width_m)


def tile_of(pattern: Pattern) -> Array:
    """Return uint8 (n, n) factors on sRGB colour, where 128 changes nothing."""
    return cache.get_or_compute(cache.key_of("pattern", cache.program_version(), pattern), lambda: _drawn(pattern))


def _drawn(pattern: Pattern) -> Array:
    rng, size_m = np.random.default_rng(0), tile_size_m(pattern)
    factor = np.ones((_TEXELS, _TEXELS))
    if pattern.mottle_strength:
        factor += pattern.mottle_strength * 0.25 * _noise(rng, size_m[0] / pattern.mottle_m / 2, slope=1.05)
    if pattern.length_m:
        u, v = np.meshgrid(*((np.arange(_TEXELS) + 0.5) / _TEXELS * side for side in size_m))
        rows = v / pattern.width_m
        along = u / pattern.length_m + pattern.row_shift * np.floor(rows)
        away_m = np.minimum(
            np.abs(along - np.rint(along)) * pattern.length_m, np.abs(rows - np.rint(rows)) * pattern.width_m
        )
        shades = rng.random((int(rows.max()) + 1, round(size_m[0] / pattern.length_m))) - 0.5
        variation = pattern.variation * shades[rows.astype(int), along.astype(int) % shades.shape[1]]
        factor *= 1 + variation - pattern.joint_darkness * np.maximum(1 - away_m / 0.018, 0)
    return np.clip(np.rint(128 * np.maximum(factor, 0) ** (1 / 2.2)), 0, 255).astype(np.uint8)


def ripples() -> Array:
    """Return uint8 (n, n, 4): the slopes of a repeating water surface along two axes, where 128 is level."""
    height = _noise(np.random.default_rng(1), 4, slope=2.3, finest=45)
    slopes = np.stack([np.roll(height, 1, axis) - np.roll(height, -1, axis) for axis in (0, 1, 0, 1)], axis=2)
    return np.clip(128 + 42 * slopes / slopes.std(), 0, 255).astype(np.uint8)


def _noise(rng: np.random.Generator, coarsest: float, slope: float, finest: float = _TEXELS / 3) -> Array:
    """Return repeating noise of unit deviation, between two numbers of waves across the tile."""
    waves = np.hypot(np.fft.fftfreq(_TEXELS, 1 / _TEXELS)[:, None], np.fft.rfftfreq(_TEXELS, 1 / _TEXELS))
    strength = (
        np.maximum(waves, coarsest) ** -slope * np.minimum(waves / coarsest, 1) * np.exp(-((waves / finest) ** 2))
    )
    noise = np.fft.irfft2(strength * np.exp(2j * np.pi * rng.random(waves.shape)))
    return noise / noise.std()
