"""Clusters the panorama by DINOv2 features.

SigLIP's labels have blurred boundaries, so their scores are averaged within each cluster.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from audible_world.generation.layers.segmentation.interfaces import Describe
from audible_world.generation.layers.segmentation.sphere_filters import enlarged, shares
from audible_world.graphics.panorama.equirect import resized_picture
from audible_world.graphics.panorama.perspective_views import Tile, blend, ring_tiles, view_of
from audible_world.world.coordinates import direction_pixels, sphere_points, unit
from audible_world.world.units import Array

HEIGHT = 128

_TILES = (*ring_tiles(5, 280, 84.0), Tile(0.0, 90.0, 118.0, 196), Tile(0.0, -90.0, 118.0, 196))
_DIMENSIONS = 64
_GROUPS = 160
_SHARPNESS = 14.0
"""Scales the cosine similarity with a cluster's centre into a logit for membership."""


@dataclass(frozen=True)
class FeatureAffinity:
    """A soft clustering of the pixels of a panorama `HEIGHT` high."""

    features: Array
    """A unit feature vector for each pixel."""
    membership: Array
    """Each pixel's probability of belonging to each cluster."""

    def pooled(self, values: Array) -> Array:
        """Upsample a (height, 2 × height, n) map to `HEIGHT`, and average it within each cluster."""
        weights = (self.membership * shares(HEIGHT)[..., None]).reshape(-1, _GROUPS)
        means = weights.T @ enlarged(values, HEIGHT).reshape(len(weights), -1)
        return self.membership @ (means / (weights.sum(axis=0)[:, None] + 1e-20))


def affinity(panorama: Array, describe: Describe) -> FeatureAffinity:
    small = resized_picture(panorama, 576)  # as fine as the views
    views = [describe(view_of(small, tile)) for tile in _TILES]
    patches = np.concatenate([view.reshape(-1, view.shape[-1]) for view in views])
    mean = patches.mean(axis=0)
    axes = np.linalg.eigh((patches - mean).T @ (patches - mean))[1][:, -_DIMENSIONS:]
    features = unit(blend([(view - mean) @ axes for view in views], _TILES, HEIGHT))
    # Most detail is near the horizon, so the k-means samples and initial centres are denser there.
    samples, centres = (
        features[direction_pixels(sphere_points(count) * (1, 0.5, 1), HEIGHT)] for count in (8000, _GROUPS)
    )
    for _ in range(6):
        np.add.at(centres, np.argmax(samples @ centres.T, axis=1), samples)
        centres = unit(centres)
    return FeatureAffinity(features, softmax(_SHARPNESS * (features @ centres.T), axis=-1))
