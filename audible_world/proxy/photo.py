"""A user's 360° photo, and its depth if they have it, as what the first stage hands on."""

import io
import warnings
from pathlib import Path

import numpy as np
import PIL.Image
import PIL.ImageCms
import PIL.ImageOps

from audible_world.world.errors import InputError, InputWarning, number
from audible_world.world.media import DepthMap, Image, read_bytes
from audible_world.world.pose import Pose
from audible_world.world.proxy import Proxy
from audible_world.world.units import Array

SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff")
MOST_HEIGHT = 2048
"""A larger photo is scaled down to this."""

_LEAST_HEIGHT = 64
_MOST_PIXELS = 16_384 * 8192
_SHAPE_TOLERANCE = 0.01
"""Stitchers often leave a panorama a few pixels off 2:1."""
_FORMATS = ("JPEG", "PNG", "WEBP", "TIFF")


def read_photo(path: str | Path, depth: str | Path | None = None, camera_height_m: float = 1.6) -> Proxy:
    """Return an equirectangular photo as taken from (0, camera height, 0). Its name and its metadata are not kept."""
    listener = Pose((0.0, number("camera height", camera_height_m, 0.05, 1000), 0.0))
    pixels = _pixels(path)
    return Proxy(
        panorama=Image.from_pixels(pixels, "panorama.jpg"),
        listener=listener,
        depth=None if depth is None else DepthMap.from_metres(_depth(depth)),
    )


def _pixels(path: str | Path) -> Array:
    picture = _decoded(path, read_bytes(path), MOST_HEIGHT)
    profile = picture.info.get("icc_profile")
    if picture.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
        picture = PIL.Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.mode != "RGB":
        picture, profile = picture.convert("RGB"), profile if picture.mode == "RGBA" else None
    height = min(picture.height, MOST_HEIGHT)
    picture = picture.resize((2 * height, height), PIL.Image.Resampling.LANCZOS, reducing_gap=2.0)
    if profile:
        try:
            picture = (
                PIL.ImageCms.profileToProfile(picture, io.BytesIO(profile), PIL.ImageCms.createProfile("sRGB"))
                or picture
            )
        except PIL.ImageCms.PyCMSError:
            warnings.warn(f"{path}: its colour profile is damaged, so it is read as sRGB", InputWarning, stacklevel=3)
    return np.asarray(picture)


def _decoded(path: str | Path, data: bytes, enough_height: int) -> PIL.Image.Image:
    """Return a 2:1 picture, upright. A large JPEG is decoded at a fraction of its size."""
    too_large = InputError(f"{path}: the picture is too large; scale it down to 16384×8192 or less")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of sizes that are checked here, and of damaged metadata
            picture = PIL.Image.open(io.BytesIO(data), formats=_FORMATS)
            if picture.width * picture.height > _MOST_PIXELS * (1 + _SHAPE_TOLERANCE):
                raise too_large
            width, height = picture.size
            picture.draft("RGB", (enough_height, enough_height))
            picture.load()
            # A sideways tag on a picture that is already wide is the camera's pose, and no instruction.
            if height > width or picture.getexif().get(PIL.Image.ExifTags.Base.Orientation, 1) in (2, 3, 4):
                PIL.ImageOps.exif_transpose(picture, in_place=True)
    except PIL.Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, EOFError):
        raise InputError(f"{path}: damaged, or not a picture; give a JPEG, PNG or WebP file") from None
    is_turned = (picture.width > picture.height) != (width > height)
    _check_shape(path, *((height, width) if is_turned else (width, height)))
    return picture


def _check_shape(path: str | Path, width: int, height: int) -> None:
    if abs(width - 2 * height) > _SHAPE_TOLERANCE * width:
        wanted = max(width // 2, _LEAST_HEIGHT)
        raise InputError(
            f"{path}: it is {width}×{height}, and a whole 360° panorama is twice as wide as high, such as "
            f"{2 * wanted}×{wanted}; export it as a full equirectangular picture"
        )
    if height < _LEAST_HEIGHT:
        raise InputError(
            f"{path}: it is only {width}×{height}; give a panorama of {2 * _LEAST_HEIGHT}×{_LEAST_HEIGHT} or more"
        )


def _depth(path: str | Path) -> Array:
    """Return metres along each ray: infinite for the sky, and NaN where unknown."""
    data = read_bytes(path)
    if data.startswith(b"\x89PNG"):
        picture = _decoded(path, data, MOST_HEIGHT)
        if not picture.mode.startswith("I"):
            raise InputError(f"{path}: an 8-bit picture has no scale; give 16-bit millimetres, or metres as .npy")
        metres = np.asarray(picture, np.float32) / 1000
    elif data.startswith(b"\x93NUMPY"):
        metres = np.squeeze(DepthMap(str(path), data).metres())
    else:
        raise InputError(f"{path}: not a depth map; give metres as a .npy file, or millimetres as a 16-bit PNG")
    if metres.ndim != 2:
        raise InputError(f"{path}: its shape is {metres.shape}; give one distance a pixel, as (height, 2 × height)")
    _check_shape(path, *metres.shape[::-1])
    if not (np.isfinite(metres) & (metres > 0)).any():
        raise InputError(f"{path}: no distance in it is finite and above 0; give metres along each pixel's ray")
    height = min(len(metres), MOST_HEIGHT)
    rows, columns = (
        ((np.arange(count) + 0.5) * have / count).astype(int)
        for count, have in zip((height, 2 * height), metres.shape, strict=True)
    )
    metres = metres[np.ix_(rows, columns)]
    return np.where(metres > 0, metres, np.nan)
