"""Line and area sources, cut into pieces that are equally loud at the listener. Near pieces are the smallest."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from audible_world.rendering.acoustics.reverb.ray_tracing import knot_below
from audible_world.rendering.source_channels import EXTENT_COPIES
from audible_world.rendering.state import NEAREST_M
from audible_world.spatial.polyline import distances_along, points_at
from audible_world.support.jit.decorators import inlined, kernel
from audible_world.support.jit.vec3 import across, along, distance, dot, get, length, minus, normalised, put
from audible_world.world.source import Source
from audible_world.world.units import Array, Vector


@dataclass(frozen=True)
class Pieces:
    """A line or area source, as cut up for one position of the listener."""

    points: Array
    """(EXTENT_COPIES, 3): a point in the middle of each piece."""
    heard_from: Array
    """(EXTENT_COPIES, 3): the apparent position of each piece, which moves smoothly with the listener."""
    energy: float
    """Each piece's energy at the listener in a free field. The whole source as a point 1 m away would give 1."""
    nearest: Array
    nearest_element: int

    def powers(self, listener: Array) -> Array:
        """Return the power that a point source needs to stand in for each piece, as a share of the whole source's."""
        return self.energy * np.square(self.points - listener).sum(axis=1)


class Extent:
    """A source's shape: a polyline with even power per metre, or points that share the power equally."""

    def __init__(self, source: Source):
        points = np.array(source.points)
        distinct = points[np.r_[True, np.diff(points, axis=0).any(axis=1)]]
        self._is_line = source.kind == "line" and len(distinct) > 1
        self._points = distinct if self._is_line else points[_spatial_order(points)]
        # Each of an area's points stands for a disc, so it is no hot spot to walk over.
        gaps_m = KDTree(points).query(points, 2)[0][:, 1] if len(points) > 3 else np.zeros(1)
        self._radius_m = max(0.4 * float(np.median(gaps_m)), NEAREST_M)

    def pieces(self, listener: Array) -> Pieces:
        if self._is_line:
            points, total, nearest, element = _line_pieces(self._points, listener)
            return Pieces(points, points, total / EXTENT_COPIES, nearest, element)
        points, heard_from, total, element = _area_pieces(self._points, self._radius_m, listener)
        return Pieces(points, heard_from, total / EXTENT_COPIES, self._points[element], element)

    def samples(self, count: int) -> Array:
        """Return (count, 3) points that stand for equal shares of the power, in order."""
        shares = (np.arange(count) + 0.5) / count
        if not self._is_line:
            return self._points[(shares * len(self._points)).astype(int)]
        return points_at(self._points, shares * distances_along(self._points)[-1])


def _spatial_order(points: Array) -> Array:
    """Return an order in which consecutive points lie close together, as in the leaves of a k-d tree."""
    order = np.arange(len(points))
    spans = [(0, len(points))]
    for start, end in spans:
        if end - start > max(2, len(points) // 256):
            run = points[order[start:end]]
            order[start:end] = order[start:end][
                np.argsort(run[:, np.ptp(run, axis=0).round(3).argmax()].round(3), kind="stable")
            ]
            spans += [(start, (start + end) // 2), ((start + end) // 2, end)]
    return order


@inlined
def _leg(corners: Array, leg: int, listener: Vector) -> tuple[Vector, float, float, float, float]:
    """Return a segment's geometry as the listener sees it.

    That is its axis, the distance along it to the foot of the listener's perpendicular, the perpendicular's length, and
    the angles from the perpendicular to both ends.
    """
    span, offset = minus(get(corners[leg + 1]), get(corners[leg])), minus(listener, get(corners[leg]))
    axis = normalised(span)
    foot_m, aside_m = dot(offset, axis), max(length(across(offset, axis)), NEAREST_M)
    return axis, foot_m, aside_m, math.atan(-foot_m / aside_m), math.atan((length(span) - foot_m) / aside_m)


@kernel
def _line_pieces(corners: Array, ear: Array) -> tuple[Array, float, Array, int]:
    """Cut a polyline into pieces of equal energy. Return their points, the total, and the nearest point and segment.

    The integral of 1/r² along a straight segment is the angle that it subtends, divided by its perpendicular distance.
    """
    listener, legs = get(ear), len(corners) - 1
    summed, whole_m = np.zeros(legs + 1), 0.0
    nearest, nearest_m, nearest_leg = np.zeros(3), np.inf, 0
    for leg in range(legs):
        axis, foot_m, aside_m, first, last = _leg(corners, leg, listener)
        leg_m = distance(get(corners[leg]), get(corners[leg + 1]))
        summed[leg + 1], whole_m = summed[leg] + (last - first) / aside_m, whole_m + leg_m
        closest = along(get(corners[leg]), axis, min(max(foot_m, 0.0), leg_m))
        if distance(closest, listener) < nearest_m:
            nearest_m, nearest_leg = distance(closest, listener), leg
            put(nearest, closest)
    points = np.empty((EXTENT_COPIES, 3))
    for piece in range(EXTENT_COPIES):
        wanted = (piece + 0.5) / EXTENT_COPIES * summed[-1]
        leg = min(knot_below(summed, wanted), legs - 1)
        axis, foot_m, aside_m, first, _ = _leg(corners, leg, listener)
        put(
            points[piece],
            along(get(corners[leg]), axis, foot_m + aside_m * math.tan(first + (wanted - summed[leg]) * aside_m)),
        )
    return points, summed[-1] / whole_m, nearest, nearest_leg


@kernel
def _area_pieces(elements: Array, radius_m: float, ear: Array) -> tuple[Array, Array, float, int]:
    """Group points into pieces of equal energy. Return their points, apparent positions, total and nearest point."""
    listener, total, nearest = get(ear), 0.0, 0
    away_m, energies, summed = np.empty(len(elements)), np.empty(len(elements)), np.empty(len(elements))
    for index in range(len(elements)):
        away_m[index] = distance(get(elements[index]), listener)
        energies[index] = 1 / math.sqrt(away_m[index] ** 4 + radius_m**4)
        summed[index] = total = total + energies[index]
        nearest = index if away_m[index] < away_m[nearest] else nearest
    each = summed[-1] / EXTENT_COPIES
    points, heard_from, index = np.empty((EXTENT_COPIES, 3)), np.empty((EXTENT_COPIES, 3)), 0
    for piece in range(EXTENT_COPIES):
        towards, mean_m, middle = (0.0, 0.0, 0.0), 0.0, index
        while True:
            share = (min(summed[index], (piece + 1) * each) - max(summed[index] - energies[index], piece * each)) / each
            towards = along(towards, normalised(minus(get(elements[index]), listener)), share)
            mean_m += share * away_m[index]
            middle = index + 1 if summed[index] < (piece + 0.5) * each else middle
            if summed[index] >= (piece + 1) * each or index == len(elements) - 1:
                break
            index += 1
        put(points[piece], get(elements[middle]))
        put(heard_from[piece], along(listener, normalised(towards), mean_m))
    return points, heard_from, summed[-1] / len(elements), nearest
