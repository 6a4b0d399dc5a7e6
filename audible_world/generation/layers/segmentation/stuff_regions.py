"""Segments the sky and the background: the classifier's coarse scores are refined to the photo's edges."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np
import PIL.Image
from scipy import ndimage
from scipy.special import softmax

from audible_world.generation.layers.segmentation.boundary_refinement import without_halos
from audible_world.generation.layers.segmentation.feature_affinity import FeatureAffinity
from audible_world.generation.layers.segmentation.scene_classification import SHARPNESS, PhraseScores
from audible_world.generation.layers.segmentation.sphere_filters import (
    blurred,
    elevations,
    enlarged,
    mean_over,
    opponent,
    pieces,
    shares,
    spread_within_edges,
)
from audible_world.vocabulary.perception_labels import SurfaceLabel, sights
from audible_world.world.units import Array

_WORKING_HEIGHT = 256
_CAUTION = 0.6
"""Softens the logits, because patches are noisier than the whole images that the classifier was trained on."""
_RARITY = 3.0
"""The log odds against a rare surface."""
_COLOUR_TRUST = 0.6
_MIN_SHARE = 0.002
"""The least share of the sphere that a label must cover to be kept: a patch about 10 degrees square."""
_MIN_BODY_SHARE = 0.002
_IN_BODIES = {"water": 0.4, "road": 0.3, "railway": 0.4}
"""The labels whose connected components become separate layers, and the least confidence for one to be kept."""
_COLOUR_BINS = (12, 14, 14, 4)


@dataclass(frozen=True)
class LabelledMask:
    """A labelled mask, before it becomes a layer."""

    label: str
    mask: Array
    confidence: float
    material: str | None = None


def find_regions(
    rgb: Array, seen: PhraseScores, affinity: FeatureAffinity, place: str, named: Collection[str]
) -> list[LabelledMask]:
    """Return regions that partition a panorama. Its height must be a multiple of 256."""
    known = sights()
    surfaces = [surface for surface in known.surfaces if surface.can_be(known.place(place).indoor)]
    labels = list(dict.fromkeys(surface.label for surface in surfaces))
    members = np.array([[surface.label == label for surface in surfaces] for label in labels])
    said = list(dict.fromkeys(phrase for surface in surfaces for phrase in surface.phrases))
    pooled = affinity.pooled(seen.patches[..., seen.columns(said)])
    likeness = np.stack([pooled[..., list(map(said.index, each.phrases))].max(axis=-1) for each in surfaces], axis=-1)
    likely = *known.places[place].may_have, *named
    rarity = [_RARITY * (each.rare and each.label not in likely) for each in surfaces]
    odds = enlarged(likeness, _WORKING_HEIGHT) * SHARPNESS * _CAUTION - np.array(rarity, np.float32)

    def by_label(values: Array) -> Array:
        return np.stack([values[..., member].max(axis=-1) for member in members], axis=-1)

    prior = _prior(surfaces, _WORKING_HEIGHT)
    evidence = softmax(by_label(odds + prior), axis=-1)
    small = opponent(np.asarray(PIL.Image.fromarray(rgb).reduce(len(rgb) // _WORKING_HEIGHT)))
    chances = _settled(evidence, small, by_label(prior))
    sizes = np.bincount(chances.argmax(axis=-1).ravel(), shares(_WORKING_HEIGHT).ravel(), len(labels))
    kept = np.flatnonzero(sizes >= _MIN_SHARE)
    colours = opponent(rgb)
    fine = spread_within_edges(enlarged(chances[..., kept], len(rgb)), colours, 1.5, 0.12)
    owners = _trimmed(kept[fine.argmax(axis=-1)], labels, colours)

    parts = []
    for index in kept:
        if (mask := owners == index).any():
            best = np.argmax(np.where(members[index], mean_over(mask, likeness), -np.inf))
            parts.append(
                LabelledMask(labels[index], mask, float(mean_over(mask, evidence)[index]), surfaces[best].material)
            )
    for label in (label for label in _IN_BODIES if label in labels):
        parts = _in_bodies(parts, label, evidence[..., labels.index(label)])
    return [_named_water(part, seen, named) if part.label == "water" else part for part in parts]


def with_shallows(regions: Sequence[LabelledMask], shallows: LabelledMask) -> list[LabelledMask]:
    """Add water that was detected as an object to the regions, unless it overlaps a water region."""
    if any(part.material == "water" and (part.mask & shallows.mask).any() for part in regions):
        return list(regions)
    return with_region(regions, replace(shallows, material="water"))


def with_region(regions: Sequence[LabelledMask], added: LabelledMask) -> list[LabelledMask]:
    return [*(replace(part, mask=part.mask & ~added.mask) for part in regions), added]


def _trimmed(owners: Array, labels: Sequence[str], colours: Array) -> Array:
    """Return the label map with the sky extended down to the rooflines, and the floor up to the foot of the walls."""

    def among(*some: str) -> Array:
        return np.array([label in some for label in labels])[owners]

    sky, floor = without_halos(among("sky"), among("floor", "ground", "road"), colours)
    if "sky" in labels:
        owners = np.where(sky, labels.index("sky"), owners)
    return np.where(floor & among("wall", "building"), labels.index("floor" if "floor" in labels else "ground"), owners)


def _roughness(colours: Array) -> Array:
    """Return the local high-frequency contrast of the lightness. A smooth gradient gives zero."""
    lightness = colours[..., 0]
    detail = np.abs(lightness - blurred(lightness, 1.0))
    return ndimage.grey_opening(blurred(detail, 0.8), 3, mode="nearest")


def _prior(surfaces: Sequence[SurfaceLabel], height: int) -> Array:
    """Return each surface's (height, 1, n) prior log odds by pitch, for a level camera above the floor."""
    pitch = elevations(height)

    def odds(surface: SurfaceLabel) -> Array:
        if surface.lies == "below":
            rising = surface.label in ("field", "ground")  # a slope may climb above the horizon
            return -np.clip((pitch + 0.5) * (0.6 if rising else 4.0), 0, 20)
        if surface.lies == "above":
            return -np.clip(-pitch * 4.0, 0, 20) - np.interp(pitch, (0, 25), (2.5, 0)) * (surface.label == "ceiling")
        under = np.interp(-pitch, (0, 8, 30, 55, 70), (0.3, 0.3, 0.8, 3, 20) if surface.lies else (0, 0.5, 2, 6, 20))
        return -under - np.interp(pitch, (20, 70), (0, 0 if surface.label == "forest" else 3.0))

    return np.stack([odds(surface) for surface in surfaces], axis=-1).astype(np.float32)


def _settled(evidence: Array, colours: Array, prior: Array) -> Array:
    """Return each label's probability, refined by edge-aware smoothing and a colour histogram for each label."""
    roughness = np.log10(_roughness(colours) + 1e-3) / 1.6 + 1.9
    features = np.dstack([colours[..., 0], 0.5 + np.tanh(2.5 * colours[..., 1:]) / 2, roughness])
    cells = np.clip((features * _COLOUR_BINS).astype(int), 0, np.array(_COLOUR_BINS) - 1)
    bins = np.ravel_multi_index(tuple(np.moveaxis(cells, -1, 0)), _COLOUR_BINS)
    bins[len(bins) // 2 :] += np.prod(_COLOUR_BINS)  # water mirrors the sky, so each hemisphere has its own histogram
    coarse = spread_within_edges(evidence, colours, 4.0, 0.45)
    chances = coarse
    for _ in range(2):
        joint = np.log(coarse + 2e-3) + _COLOUR_TRUST * _colour_odds(chances, bins) + np.minimum(prior + 4, 0)
        chances = spread_within_edges(softmax(1.5 * joint, axis=-1), colours, 4.0, 0.6)
    return chances


def _colour_odds(chances: Array, bins: Array) -> Array:
    """Return the log likelihood ratio of each pixel's colour and roughness: within each label against overall."""
    weights = (chances * shares(len(bins))[..., None]).reshape(bins.size, -1)
    counts = np.stack([np.bincount(bins.ravel(), own, 2 * np.prod(_COLOUR_BINS)) for own in weights.T], axis=-1)
    counts = ndimage.gaussian_filter(counts.reshape(2, *_COLOUR_BINS, -1), 0.6, axes=(1, 2, 3, 4), mode="nearest")
    counts = counts.reshape(2, -1, chances.shape[-1]) + 1e-12
    likelihoods = counts / (counts.sum(axis=1, keepdims=True) + 0.01)  # the offset weakens rare labels
    overall = counts.sum(axis=2, keepdims=True) / counts.sum(axis=(1, 2), keepdims=True)
    return np.log(likelihoods / overall + 0.03).reshape(-1, chances.shape[-1]).astype(np.float32)[bins]


def _in_bodies(parts: list[LabelledMask], label: str, chances: Array) -> list[LabelledMask]:
    """Split one label into its connected components. Small or uncertain ones, such as puddles, become ground."""
    whole = next((part for part in parts if part.label == label), None)
    if whole is None:
        return parts
    large = [body for body in pieces(whole.mask) if shares(len(body))[body].sum() >= _MIN_BODY_SHARE]
    bodies = [replace(whole, mask=body, confidence=float(mean_over(body, chances))) for body in large]
    bodies = [body for body in bodies if body.confidence >= _IN_BODIES[label]]
    rest = whole.mask & ~np.any([body.mask for body in bodies], axis=0)
    ground = next(
        (part for part in parts if part.label == "ground"), LabelledMask("ground", rest, 1 - whole.confidence)
    )
    others = [part for part in parts if part.label not in (label, "ground")]
    return [*others, *bodies, replace(ground, mask=ground.mask | rest)]


def _named_water(water: LabelledMask, seen: PhraseScores, named: Collection[str]) -> LabelledMask:
    """Label a body of water with the kind that matches best. If the prompt names any kinds, only those compete."""
    kinds = {label: phrase for label, phrase in sights().waters.items() if label in named} or sights().waters
    likeness = mean_over(water.mask, seen.patches[..., seen.columns(kinds.values())])
    return replace(water, label=list(kinds)[int(np.argmax(likeness))])
