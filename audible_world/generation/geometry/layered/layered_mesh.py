"""The layered mesh of a panorama: its objects, the background completed behind them, and the sky beyond."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from audible_world.generation.geometry.layered.depth.heuristic_background import RIM_PX, estimated_background
from audible_world.generation.geometry.layered.depth.heuristic_objects import estimated_objects, with_posts, with_rims
from audible_world.generation.geometry.layered.depth.measured import camera_height_in, measured_sheets
from audible_world.generation.geometry.layered.depth.tiled import modelled_depth
from audible_world.generation.geometry.layered.depth_layer import NOTHING, DepthLayer
from audible_world.generation.geometry.layered.inpainting.colour import backdrop, inpainted
from audible_world.generation.geometry.layered.inpainting.occluded_depth import hidden_sheet, lining_of
from audible_world.generation.geometry.layered.interfaces import DepthModel, Inpainter
from audible_world.generation.geometry.layered.layer_properties import Form, Labelling, labelling_of, material_named
from audible_world.generation.geometry.layered.meshing.acoustic_shell import shell_of
from audible_world.generation.geometry.layered.meshing.bounding_boxes import boxes_of
from audible_world.generation.geometry.layered.meshing.triangulation import Skin, skin_of
from audible_world.generation.interfaces import Geometry, Proxy
from audible_world.generation.sizes import KnownSizes
from audible_world.graphics.panorama.equirect import grown, resized, resized_picture
from audible_world.support.errors import InputError
from audible_world.vocabulary.places import places
from audible_world.world.layer import Layer
from audible_world.world.lighting import Lighting
from audible_world.world.media import DepthMap, Image
from audible_world.world.mesh import Mesh, Part
from audible_world.world.units import Array

ESTIMATE = "geometric estimate from the layers and the camera height"
GIVEN = "the given depth"

_HEIGHTS = (128, 1024)
"""The least and greatest working height, in pixels. Textures may be twice the greatest."""
_MAX_FACES, _MAX_OBJECT_FACES, _MAX_HIDDEN_FACES = 118_000, 50_000, 9_000
_LOWEST_CAMERA_M, _USUAL_CEILING_M = 0.1, 3.0
_MAX_DISAGREEMENT = 1.4
"""A model's depth is rescaled if its camera height differs from the stated one by more than this factor."""
_OPEN_SKY = 0.3
"""A scene is treated as outdoors if more than this share of the upper half of its given depth map is infinite."""
_MARGIN_PX = 24
"""Padding round each texture, so that mipmapping does not blend its opposite sides."""


class LayeredMesh:
    """Builds the mesh from the proxy's depth, else `depth_model`'s, else an estimate. The ground is at y = 0."""

    def __init__(self, depth_model: DepthModel | None = None, inpainter: Inpainter | None = None):
        self.depth_model, self.inpainter = depth_model, inpainter

    def build(self, proxy: Proxy, layers: Sequence[Layer], sizes: KnownSizes | None = None) -> Geometry:
        sizes = sizes or KnownSizes()
        rgb, indoor = proxy.panorama.rgb(), _is_indoor(proxy, layers)
        rgb = resized_picture(rgb, min(len(rgb), 2 * _HEIGHTS[1]))
        height = int(np.clip(len(rgb) // 64 * 64, *_HEIGHTS))
        estimated = proxy.depth is None and self.depth_model is None
        labelling = labelling_of(layers, height, proxy.setting.place, indoor, proxy.mesh is None, sizes.objects_m)
        objects, background, method = self._sheets(proxy, labelling, rgb, indoor, sizes.ceiling_m)
        hidden, unseen = hidden_sheet(background, _bounds(background, labelling, indoor))

        holes = grown(objects.owners != NOTHING, 0 if estimated else 1)
        behind = inpainted(rgb, holes, background.owners, self.inpainter)
        beyond = inpainted(resized_picture(behind, 2 * len(unseen)), *_doubled(unseen, hidden, background))
        sky = backdrop(behind, (background.owners == NOTHING) & ~holes)

        edge_px = 1.6 if estimated else 0.9
        skins = [skin_of(objects, _MAX_OBJECT_FACES, edge_px)]
        skins += [skin_of(sheet, _MAX_HIDDEN_FACES, 1.4) for sheet in (lining_of(objects), hidden)]
        skins.append(skin_of(background, _MAX_FACES - sum(len(skin.faces) for skin in skins), edge_px))
        centre = np.array(proxy.listener.position)
        textures = zip(skins, (rgb, rgb, beyond, behind), strict=True)
        mesh = Mesh(tuple(part for skin, texture in textures for part in _textured(skin, texture, labelling, centre)))
        acoustic_mesh = Mesh(
            tuple(
                part
                for found in (shell_of(background), boxes_of(skins[0]))
                for part, _ in _parts(*found, labelling, centre)
            )
        )
        # An object's dilated rim covers other layers' pixels, whose sounds must not get the object's depth.
        rims = (labelling.forms_of(objects.owners) == Form.OBJECT) & (labelling.forms != Form.OBJECT)
        with np.errstate(divide="ignore"):
            metres = 1 / resized(np.maximum(objects.nearness * ~rims, background.nearness), len(proxy.panorama.rgb()))
        used = sorted({part.material for part in (*mesh.parts, *acoustic_mesh.parts)})
        return Geometry(
            mesh=mesh,
            acoustic_mesh=acoustic_mesh,
            materials={name: material_named(name, proxy.setting.place) for name in used},
            depth=DepthMap.from_metres(metres),
            lighting=Lighting(backdrop=Image.from_pixels(sky, "backdrop.jpg")),
            layers=tuple(replace(layer, object=layer.id if layer.id in mesh.objects else None) for layer in layers),
            model=method + (f"; inpainted by {self.inpainter.model}" if self.inpainter else ""),
        )

    def _sheets(
        self, proxy: Proxy, labelling: Labelling, rgb: Array, indoor: bool, ceiling_m: float | None
    ) -> tuple[DepthLayer, DepthLayer, str]:
        """Return the objects, the background, and where their depth came from."""
        camera_m = proxy.listener.position[1]
        assumed_m = max(camera_m, _LOWEST_CAMERA_M)
        if proxy.depth is not None:
            return *measured_sheets(labelling, proxy.depth.metres(), assumed_m, indoor, modelled=False), GIVEN
        if self.depth_model is not None:
            sky, method = (labelling.forms == Form.SKY) & (not indoor), self.depth_model.model
            metres = modelled_depth(self.depth_model, rgb, sky, indoor, len(labelling.owners) // 2)
            found_m = camera_height_in(metres, labelling) or assumed_m
            if max(found_m / assumed_m, assumed_m / found_m) > _MAX_DISAGREEMENT:
                metres = metres * (assumed_m / found_m)
                method += f", rescaled from a camera height of {found_m:.2g} m to the stated {assumed_m:g} m"
            return *measured_sheets(labelling, metres, assumed_m, indoor, modelled=True), method
        if camera_m < _LOWEST_CAMERA_M:
            raise InputError(
                f"camera height: {camera_m:g} m is too low to estimate depth from; give {_LOWEST_CAMERA_M} m or more"
            )
        room = places()[proxy.setting.place].room if proxy.setting.place in places() else None
        usual_ceiling_m = (ceiling_m or (room.size_m[2] if room else _USUAL_CEILING_M)) if indoor else None
        background = estimated_background(labelling, rgb, camera_m, usual_ceiling_m, ceiling_m is not None)
        owners = with_posts(with_rims(labelling, RIM_PX), labelling, background, camera_m)
        return estimated_objects(labelling, owners, background, camera_m), background, ESTIMATE


def _is_indoor(proxy: Proxy, layers: Sequence[Layer]) -> bool:
    if proxy.depth is not None and np.isposinf(resized(proxy.depth.metres(), 64)[:32]).mean() > _OPEN_SKY:
        return False
    if proxy.setting.indoor is not None:
        return proxy.setting.indoor
    if proxy.setting.place in places():
        return places()[proxy.setting.place].indoor
    return any(layer.label == "ceiling" for layer in layers)


def _bounds(background: DepthLayer, labelling: Labelling, indoor: bool) -> list[tuple[Array, int]]:
    """Return the largest level plane below the camera, and indoors that above it, each with its surface."""
    flats = background.flats[::8, ::8]
    sizes = np.bincount(flats[flats != NOTHING], minlength=len(background.planes)) * ~background.planes[:, ::2].any(
        axis=1
    )
    found = []
    for side, form in ((-1, Form.LEVEL), (1, Form.CEILING))[: 1 + indoor]:
        if (own := sizes * (side * background.planes[:, 1] > 0)).any():
            found.append((background.planes[own.argmax()], labelling.main(form)))
    return found


def _doubled(unseen: Array, hidden: DepthLayer, background: DepthLayer) -> tuple[Array, Array]:
    """Return the hidden sheet's holes, and the surface that each pixel is to show, at the size of its texture."""
    holes = resized(unseen, 2 * len(unseen))
    return holes, np.where(holes, resized(hidden.owners, len(holes)), resized(background.owners, len(holes)))


def _parts(
    vertices: Array, faces: Array, owners: Array, labelling: Labelling, centre: Array
) -> list[tuple[Part, Array]]:
    """Return a mesh part for each surface, with the indices of the vertices that it uses."""
    found = []
    for owner in np.unique(owners):
        used, own = np.unique(faces[owners == owner], return_inverse=True)
        surface = labelling.surfaces[owner]
        found.append(
            (Part(nodes=(surface.node,), material=surface.material, vertices=vertices[used] + centre, faces=own), used)
        )
    return found


def _textured(skin: Skin, rgb: Array, labelling: Labelling, centre: Array) -> list[Part]:
    """Return a skin's parts, each textured with its own crop of the panorama."""
    height, width = rgb.shape[:2]
    found = []
    for part, used in _parts(skin.vertices, skin.faces, skin.owners, labelling, centre):
        pixels = skin.places[used] * (width, height)
        low, high = pixels.min(axis=0).astype(int) - _MARGIN_PX, pixels.max(axis=0).astype(int) + _MARGIN_PX
        if high[0] - low[0] >= width:  # the texture repeats, as the panorama does
            low[0], high[0] = 0, width
        texture = rgb[np.clip(np.arange(low[1], high[1]), 0, height - 1)][:, np.arange(low[0], high[0]) % width]
        uv = ((pixels - low) / (high - low)).astype(np.float32)
        found.append(replace(part, uv=uv, texture=np.ascontiguousarray(texture)))
    return found
