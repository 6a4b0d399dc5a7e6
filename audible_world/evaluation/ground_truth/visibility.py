"""Line-of-sight tests from the listener to a sounding thing, for light and for sound."""

import numpy as np

from audible_world.evaluation.ground_truth.subjects import Subject
from audible_world.spatial.raycast import caster_of
from audible_world.world.units import Array
from audible_world.world.world import World

_TOUCHING_M = 0.05


class Obstacles:
    """The faces of a world that stand still and are of none of the `passed` materials."""

    def __init__(self, world: World, passed: tuple[str, ...]):
        self._mesh, self._caster = world.mesh, None
        self._own: dict[str, Array] = {}
        if mesh := world.mesh:
            travellers = [source.object for source in world.sources if source.moves and source.object]
            kept = np.array([part.material not in passed for part in mesh.parts])[mesh.face_parts]
            kept &= ~mesh.faces_of(*travellers)
            self._caster, self._faces = caster_of(mesh, kept), np.flatnonzero(kept)

    def clear(self, subject: Subject, eyes: Array, points: Array) -> Array:
        """Return whether nothing but the subject itself lies between (..., 3) eyes and its points, which broadcast."""
        offsets = points - eyes
        if self._mesh is None or self._caster is None:
            return np.ones(offsets.shape[:-1], bool)
        hits = self._caster.cast(eyes, offsets)
        if (node := subject.layer.object or "") not in self._own:
            self._own[node] = self._mesh.faces_of(node)[self._faces]
        reach = 1 - subject.slack - _TOUCHING_M / np.maximum(np.linalg.norm(offsets, axis=-1), _TOUCHING_M)
        return (hits.distance >= reach) | self._own[node][hits.face]


class Visibility:
    def __init__(self, world: World):
        self.to_eyes = Obstacles(world, ("mist",))
        self.to_sound = Obstacles(world, ("mist", "foliage"))
