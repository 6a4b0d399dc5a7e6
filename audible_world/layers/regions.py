"""The sky and the background's regions: the classifier's coarse likenesses, fitted to the photo's own edges."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import PIL.Image
from scipy import ndimage
from scipy.special import softmax

from audible_world.layers.sphere_filters import blurred, elevations, enlarged, pieces, shares, spread_within_edges
from audible_world.layers.survey import SHARPNESS, Survey, columns
from audible_world.vocabulary.sights import Surface, sights
from audible_world.world.units import Array

_WORKING_HEIGHT = 256
_CAUTION = 0.6
"""Patches are noisier than the whole pictures that the classifier's sharpness was learnt on."""
_LEAST_SHARE = 0.002
"""Of the sphere, for a label to be kept: a patch about 10 degrees square."""
_LEAST_WATER_SHARE = 0.003
_COLOUR_BINS = (12, 14, 14, 4)


@dataclass(frozen=True)
class Part:
    """A labelled mask, before it becomes a layer."""

    label: str
    mask: Array
    confidence: float
    material: str | None = None


def find_regions(rgb: Array, seen: Survey, indoor: bool) -> list[Part]:
    """Return regions that share out every pixel of a panorama whose height is a multiple of 256."""
    surfaces = [surface for surface in sights().surfaces if surface.can_be(indoor)]
    labels = list(dict.fromkeys(surface.label for surface in surfaces))
    colours = _opponent(rgb)
    small = _opponent(np.asarray(PIL.Image.fromarray(rgb).reduce(len(rgb) // _WORKING_HEIGHT)))
    likeness = np.stack([seen.patches[..., columns(surface.phrases)].max(axis=-1) for surface in surfaces], axis=-1)
    members = [[surface.label == label for surface in surfaces] for label in labels]
    evidence = np.stack([likeness[..., member].max(axis=-1) for member in members], axis=-1) * SHARPNESS * _CAUTION
    firsts = [surfaces[member.index(True)] for member in members]
    roughness = _roughness(small)
    prior = _prior(firsts, _WORKING_HEIGHT) + _smooth_sky(labels, roughness)
    chances = _settled(enlarged(evidence, _WORKING_HEIGHT) + prior, small, roughness, _prior(firsts, _WORKING_HEIGHT))

    sizes = np.bincount(chances.argmax(axis=-1).ravel(), shares(_WORKING_HEIGHT).ravel(), len(labels))
    kept = np.flatnonzero(sizes >= _LEAST_SHARE)
    fine = spread_within_edges(enlarged(chances[..., kept], len(rgb)), colours, 1.5, 0.12)
    owners = fine.argmax(axis=-1)
    parts = []
    for index, original in enumerate(kept):
        mask = owners == index
        if not mask.any():
            continue
        weights = _coarse(mask, len(likeness))
        best = int(np.argmax(np.where(members[original], np.tensordot(weights, likeness, 2), -np.inf)))
        sure = float(np.sum(weights * softmax(evidence + _prior(firsts, len(evidence)), axis=-1)[..., original]))
        parts.append(Part(labels[original], mask, sure, surfaces[best].material))
    return [each for part in parts for each in (_waters(part, seen) if part.label == "water" else [part])]


def _opponent(rgb: Array) -> Array:
    """Return lightness and two colour differences, with shadows lifted so that a night has edges too."""
    red, green, blue = np.moveaxis((rgb.astype(np.float32) / 255) ** 0.75, -1, 0)
    return np.stack([(red + 2 * green + blue) / 4, 2 * (red - green), red + green - 2 * blue], axis=-1)


def _roughness(colours: Array) -> Array:
    """Return how much lightness varies from pixel to pixel nearby, where an even gradient counts for nothing."""
    lightness = colours[..., 0]
    detail = np.abs(lightness - blurred(lightness, 1.0))
    return ndimage.grey_opening(blurred(detail, 0.8), 3, mode="nearest")


def _prior(surfaces: Sequence[Surface], height: int) -> Array:
    """Return (height, 1, n) log odds from where each surface can be, when the camera is level and stands on a floor."""
    pitch = elevations(height)

    def odds(surface: Surface) -> Array:
        if surface.lies == "below":
            rising = surface.label in ("field", "ground")  # a slope may climb above the horizon
            return -np.clip((pitch + 0.5) * (0.6 if rising else 4.0), 0, 20)
        if surface.lies == "above":
            return -np.clip(-pitch * 4.0, 0, 20) - np.interp(pitch, (0, 25), (2.5, 0)) * (surface.label == "ceiling")
        under = np.interp(-pitch, (0, 8, 30, 55, 70), (0, 1.5, 3.0, 6.0, 20.0))
        return -under - np.interp(pitch, (20, 70), (0, 0 if surface.label == "forest" else 3.0))

    return np.stack([odds(surface) for surface in surfaces], axis=-1).astype(np.float32)


def _smooth_sky(labels: Sequence[str], roughness: Array) -> Array:
    """Return log odds for the sky where the picture is featureless, since such patches take on their neighbours' sense."""
    smooth = np.interp(roughness, (0.001, 0.004, 0.015), (3.0, 0.0, -2.0)).astype(np.float32)
    return smooth[..., None] * np.array([label == "sky" for label in labels], np.float32)


def _settled(odds: Array, colours: Array, roughness: Array, prior: Array) -> Array:
    """Return each label's probability, once neighbours that look alike agree and each label's colours are learnt."""
    features = np.dstack([colours[..., 0], 0.5 + np.tanh(2.5 * colours[..., 1:]) / 2, np.log10(roughness + 1e-3) / 1.6 + 1.9])
    cells = np.clip((features * _COLOUR_BINS).astype(int), 0, np.array(_COLOUR_BINS) - 1)
    bins = np.ravel_multi_index(tuple(np.moveaxis(cells, -1, 0)), _COLOUR_BINS)
    bins[len(bins) // 2 :] += np.prod(_COLOUR_BINS)  # water mirrors the sky, so each half learns its own colours
    coarse = spread_within_edges(softmax(odds, axis=-1), colours, 9.0, 0.45)
    chances = coarse
    for _ in range(2):
        joint = np.log(coarse + 2e-3) + _colour_odds(chances, bins) + np.minimum(prior + 4, 0)
        chances = spread_within_edges(softmax(1.5 * joint, axis=-1), colours, 5.0, 0.6)
    return chances


def _colour_odds(chances: Array, bins: Array) -> Array:
    """Return how much commoner each pixel's colour and roughness are within each label than overall, as a logarithm."""
    weights = (chances * shares(len(bins))[..., None]).reshape(bins.size, -1)
    counts = np.stack([np.bincount(bins.ravel(), own, 2 * np.prod(_COLOUR_BINS)) for own in weights.T], axis=-1)
    counts = ndimage.gaussian_filter(counts.reshape(2, *_COLOUR_BINS, -1), 0.6, axes=(1, 2, 3, 4), mode="nearest")
    counts = counts.reshape(2, -1, chances.shape[-1]) + 1e-12
    likelihoods = counts / (counts.sum(axis=1, keepdims=True) + 0.01)  # a rare label may not claim a colour as its own
    overall = counts.sum(axis=2, keepdims=True) / counts.sum(axis=(1, 2), keepdims=True)
    return np.log(likelihoods / overall + 0.03).reshape(-1, chances.shape[-1]).astype(np.float32)[bins]


def _coarse(mask: Array, height: int) -> Array:
    """Return weights on a coarser grid that average over a mask."""
    step = len(mask) // height
    weights = mask.reshape(height, step, -1, step).mean(axis=(1, 3)) * shares(height)
    return weights / weights.sum()


def _waters(water: Part, seen: Survey) -> list[Part]:
    """Return each body of water, under the name that fits all of it best. Puddles and glints count as ground."""
    kinds = sights().waters
    likeness = np.tensordot(_coarse(water.mask, len(seen.patches)), seen.patches[..., columns(kinds.values())], 2)
    label = list(kinds)[int(np.argmax(likeness))]
    weights = shares(len(water.mask))
    bodies = [body for body in pieces(water.mask) if weights[body].sum() >= _LEAST_WATER_SHARE]
    rest = water.mask & ~np.any(bodies, axis=0)
    found = [Part(label, body, water.confidence, water.material) for body in bodies]
    return [*found, *([Part("ground", rest, 1 - water.confidence)] if rest.any() else [])]
