"""Brings a source that is seen out of any simplified shape that has swallowed it, where it would be silent."""

from dataclasses import replace

import numpy as np

from audible_world.generation.interfaces import Emitter
from audible_world.world.coordinates import unit, vector
from audible_world.world.mesh import Mesh
from audible_world.world.units import Vector

_PAST_FACE_M, _CLEAR_M = 1e-3, 0.05


def in_the_open(emitter: Emitter, acoustic_mesh: Mesh, eye: Vector) -> Emitter:
    """Return a point emitter, moved along its line of sight out of another object's box, or in front of the shell."""
    offset = np.subtract(emitter.points[0], eye)
    heading, away_m, along_m = unit(offset), float(np.linalg.norm(offset)), 0.0
    entered_m: dict[int, float] = {}
    while (hit := acoustic_mesh.caster.cast(eye + along_m * heading, heading)).distance[0] < away_m - along_m:
        along_m += float(hit.distance[0]) + _PAST_FACE_M
        part = int(acoustic_mesh.face_parts[hit.face[0]])
        if emitter.object not in acoustic_mesh.parts[part].nodes and entered_m.pop(part, None) is None:
            entered_m[part] = along_m
    if not entered_m:
        return emitter
    return replace(emitter, points=(vector("point", (eye + (min(entered_m.values()) - _CLEAR_M) * heading).round(3)),))
