"""The evaluation's plain ray tracer, as the renderer's tests and benchmarks call it."""

from audible_world.evaluation.ground_truth.rays import STEP_S, traced_echograms
from audible_world.evaluation.ground_truth.solids import Solids
from audible_world.evaluation.metrics.responses import decay_s


def plain_echograms(world, at, receivers, rays=100_000, radius_m=0.6, floor_db=-60, seed=0):
    return traced_echograms(Solids.of(world), world.air, at, receivers, rays, radius_m, floor_db, seed)


def echogram_decay_s(echogram):
    return decay_s(echogram, STEP_S)
