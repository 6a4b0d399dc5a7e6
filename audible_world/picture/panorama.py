"""The 360° picture of a mesh."""

from audible_world.picture.camera import PanoramicCamera
from audible_world.picture.passes import take_picture
from audible_world.picture.scenery import body_of
from audible_world.world.lighting import Lighting
from audible_world.world.mesh import Mesh
from audible_world.world.units import Array, Vector


def photograph(mesh: Mesh, lighting: Lighting, position: Vector, height: int = 1024) -> tuple[Array, Array]:
    """Return the uint8 (height, 2 × height, 3) panorama at `position`, and its float32 depth; the sky's is infinite."""
    return take_picture((body_of(mesh),), lighting, PanoramicCamera(position, height))
