"""The public names for writing a backend or redoing stages (docs/pipeline.md). Where each is defined may change."""

from audible_world.geometry.geometry import Geometry
from audible_world.pipeline import regenerate
from audible_world.sounds.sound import Sound
from audible_world.sources.emitter import Emitter
from audible_world.world.layer import Layer
from audible_world.world.lighting import Lamp, Lighting
from audible_world.world.media import DepthMap, Image
from audible_world.world.mesh import Mesh, Part
from audible_world.world.proxy import NamedObject, Proxy, Setting

__all__ = [
    "DepthMap",
    "Emitter",
    "Geometry",
    "Image",
    "Lamp",
    "Layer",
    "Lighting",
    "Mesh",
    "NamedObject",
    "Part",
    "Proxy",
    "Setting",
    "Sound",
    "regenerate",
]
