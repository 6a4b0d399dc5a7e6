"""Axes, head rotations and the panorama's projection.

glTF axes: +X right, +Y up, −Z forward. Yaw 0 faces −Z; positive yaw turns left, positive pitch looks up, and positive
roll drops the right ear.
"""

import math
from typing import Any

import numpy as np

from audible_world.support.errors import InputError, number
from audible_world.support.limits import FURTHEST_M
from audible_world.world.units import Array, Vector


def vector(name: str, value: Any) -> Vector:
    """Return the field `name` as three finite coordinates."""
    try:
        x, y, z = value
    except (TypeError, ValueError):
        raise InputError(f"{name}: {value!r} is not three numbers [x, y, z]") from None
    if type(x) is type(y) is type(z) is float and abs(x) + abs(y) + abs(z) <= FURTHEST_M:  # once for every block
        return x, y, z
    x, y, z = (number(name, part, -FURTHEST_M, FURTHEST_M) for part in (x, y, z))
    return x, y, z


def rotation(yaw: float, pitch: float = 0.0, roll: float = 0.0) -> Array:
    """Return the (3, 3) matrix from the head's axes to the world's. Its columns are right, up and back."""
    cy, sy = math.cos(math.radians(yaw)), math.sin(math.radians(yaw))
    cp, sp = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
    cr, sr = math.cos(math.radians(roll)), -math.sin(math.radians(roll))
    return np.array(
        [
            [cy * cr + sy * sp * sr, sy * sp * cr - cy * sr, sy * cp],
            [cp * sr, cp * cr, -sp],
            [cy * sp * sr - sy * cr, sy * sr + cy * sp * cr, cy * cp],
        ]
    )


def unit(vectors: Array) -> Array:
    """Return (..., 3) vectors at length 1; a zero vector stays zero."""
    return vectors / np.maximum(np.sqrt(np.add.reduce(np.square(vectors), axis=-1, keepdims=True)), 1e-30)


def direction(yaw: Any, pitch: Any = 0.0) -> Array:
    """Return the (..., 3) unit vectors that these angles, in degrees, look along."""
    yaw, pitch = np.broadcast_arrays(np.radians(yaw), np.radians(pitch))
    return np.stack([-np.sin(yaw) * np.cos(pitch), np.sin(pitch), -np.cos(yaw) * np.cos(pitch)], axis=-1)


def angles(directions: Array) -> tuple[Array, Array]:
    """Return the yaw and pitch, in degrees, that look along (..., 3) vectors."""
    x, y, z = np.moveaxis(np.asarray(directions, float), -1, 0)
    return np.degrees(np.arctan2(-x, -z)), np.degrees(np.arctan2(y, np.hypot(x, z)))


def shortest_turn(turn_deg: Any) -> Any:
    """Return the same turn between −180° and 180°."""
    return (turn_deg + 180.0) % 360.0 - 180.0


def pixel_directions(rows: Any, columns: Any, height: int) -> Array:
    """Return the (..., 3) directions through the centres of pixels of a panorama `height` pixels high."""
    return direction(180.0 - (np.asarray(columns) + 0.5) * 180.0 / height, 90.0 - (rows + 0.5) * 180.0 / height)


def direction_pixels(directions: Array, height: int) -> tuple[Array, Array]:
    """Return the row and column of the pixel that each (..., 3) direction falls in."""
    yaw, pitch = angles(directions)
    rows = np.clip(np.floor((90.0 - pitch) * height / 180.0), 0, height - 1)
    return rows.astype(int), np.floor((180.0 - yaw) * height / 180.0).astype(int) % (2 * height)


def sphere_points(count: int) -> Array:
    """Return (count, 3) unit vectors spread evenly over the sphere, on a Fibonacci spiral."""
    index = np.arange(count)
    return direction(index * 180.0 * (3 - math.sqrt(5)), np.degrees(np.arcsin(1 - (2 * index + 1) / count)))
