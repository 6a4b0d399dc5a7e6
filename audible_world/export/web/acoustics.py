"""Writes all that the audio engine reads. docs/reference/baked-acoustics.md describes the format."""

from dataclasses import replace
from typing import Any

import numpy as np

from audible_world.export.web.arrays import Files, packed
from audible_world.export.web.bursts import EDGES, burst_of, signs_for, taps_of
from audible_world.export.web.voices import MARGIN_FRAMES, Sounds, voice_of
from audible_world.navigation.walkable import solid_and_water
from audible_world.rendering.baking.bake import Bake, Emitter, bake, is_point
from audible_world.rendering.baking.parameters import ECHOGRAM, Parameters
from audible_world.rendering.dsp.block_sizes import FILTER_LAG
from audible_world.rendering.dsp.spatial.output_formats import output_format
from audible_world.rendering.foley.synthesis import floor_kind
from audible_world.rendering.loudness import playback_gain
from audible_world.rendering.state import NEAREST_M
from audible_world.rendering.timeline import Timeline
from audible_world.support.cache import key_of
from audible_world.support.progress import Progress
from audible_world.world.source import credits_of
from audible_world.world.units import BAND_COUNT, BANDS_HZ, Array
from audible_world.world.world import World

FORMAT, VERSION = "audible-world-acoustics", 1
_HRTF_CREDIT = "HRTF: measurements of a KEMAR dummy head by Bill Gardner and Keith Martin, MIT Media Lab, 1994"
_HRTF_TAPS, _HRTF_SCALE = 144, 8192
_BURST_SCALE = 16384
_NO_FLOOR = 255
_SAMPLED_RECORDS = 128


def acoustics_files(world: World, progress: Progress) -> Files:
    """Return acoustics.json, acoustics.bin and the sounds."""
    timeline = Timeline(world)
    timeline.rewind(0)
    samples = {id: dry.dry_copies[0].samples[:, 0] for id, dry in timeline.signals.items()}
    gain, baked = playback_gain(world, timeline.signals), bake(world, samples, progress)
    kinds = [material and floor_kind(material) for material in baked.underfoot]
    floors, sounds, voices = sorted(filter(None, set(kinds))), Sounds(), []
    groups: dict[tuple[str, int], dict[int, Emitter]] = {}
    for number, emitter in enumerate(baked.emitters):
        groups.setdefault((emitter.source.id, emitter.channel), {})[number] = emitter
    for done, ((id, _), emitters) in enumerate(groups.items()):
        progress("sounds", done / len(groups))
        signs = signs_for(samples[id], _sampled(baked, min(emitters)), world.air)
        voices.append(voice_of(timeline.signals[id], emitters, floors, sounds) | {"signs": signs})
    progress("sounds", 1.0)
    pose, segments = world.listener, (baked.records.shape[3] - ECHOGRAM) // BAND_COUNT
    taps = [taps_of(segment) for segment in range(segments)]
    credited = [f"{source.label or source.id}: {line}" for source in world.sources for line in credits_of([source])]
    description: dict[str, Any] = {
        "format": FORMAT,
        "version": VERSION,
        "bands_hz": BANDS_HZ.tolist(),
        "gain": gain,
        "speed_of_sound": world.air.speed_of_sound,
        "seed": int(key_of(world.seed)[:7], 16),
        "segment_edges": EDGES[: segments + 1].tolist(),
        "taps": [each._asdict() for each in taps],
        "listener": {"position": pose.position, "yaw": pose.yaw, "pitch": pose.pitch},
        "doors": [
            {"id": door.id, "hinge": door.hinge, "swing_deg": door.swing_deg}
            | {"open": door.open if isinstance(door.open, tuple) else [[0, door.open]]}
            for door in world.doors
        ],
        "baked_doors": baked.door_ids,
        "layouts": baked.layouts,
        "voices": voices,
        "sounds": sounds.entries,
        "margin_frames": MARGIN_FRAMES,
        "floors": floors,
        "credits": [*dict.fromkeys(credited), _HRTF_CREDIT],
    }
    arrays = {
        "probes": baked.probes.astype(np.float32),
        "records": baked.records,
        "floors": np.array([floors.index(kind) if kind else _NO_FLOOR for kind in kinds], np.uint8),
    }
    for burst in range(taps[-1].burst + 1):
        arrays[f"burst_{burst}"] = np.rint(burst_of(burst, world.air) * _BURST_SCALE).astype(np.int16)
    return packed("acoustics", description, arrays | _ears() | _obstacles(world)) | sounds.files


def _sampled(baked: Bake, number: int) -> Parameters:
    """Return what is heard of an emitter at some of the probes, with a point's spreading."""
    rng, emitter = np.random.default_rng(0), baked.emitters[number]
    layouts, probes = rng.integers((len(baked.layouts), len(baked.probes)), size=(_SAMPLED_RECORDS, 2)).T
    heard = Parameters.from_records(baked.records[layouts, number, probes])
    if not is_point(source := emitter.source):
        return heard
    place = source.travel(emitter.time_s)[0] if source.moves else source.points[0]
    away_m = np.maximum(np.linalg.norm(baked.probes[probes, :3] - place, axis=1, keepdims=True), NEAREST_M)
    return replace(heard, first=heard.first / away_m**2)


def _ears() -> dict[str, Array]:
    """Return the default HRTF on every third line of its grid, which is every 15°."""
    hrtf = output_format("binaural").hrtf
    assert hrtf
    taps = np.fft.irfft(hrtf.spectra.reshape(37, 72, 2, -1)[::3, ::3])[..., :_HRTF_TAPS]
    delays = hrtf.delays.reshape(37, 72, 2)[::3, ::3] - FILTER_LAG
    return {"hrtf_taps": np.rint(taps * _HRTF_SCALE).astype(np.int16), "hrtf_delays": delays.astype(np.float32)}


def _obstacles(world: World) -> dict[str, Array]:
    """Return the triangles that stop a walker and part one probe from another: the solid ones, water, and each door."""
    names = ["solid", "water", *(f"door_{index}" for index in range(len(world.doors)))]
    if (mesh := world.mesh or world.acoustic_mesh) is None:
        return {"vertices": np.zeros((0, 3), np.float32)} | {name: np.zeros((0, 3), np.uint32) for name in names}
    moving = [source.object for source in world.sources if source.object and source.moves]
    masks = [*solid_and_water(mesh, (*moving, *(door.object for door in world.doors)))]
    masks += [mesh.faces_of(door.object) for door in world.doors]
    vertices, welded = np.unique(mesh.vertices.astype(np.float32), axis=0, return_inverse=True)
    faces = welded.reshape(-1)[mesh.faces].astype(np.uint32)
    ordered = {name: _in_tree_order(vertices, faces[mask]) for name, mask in zip(names, masks, strict=True)}
    return {"vertices": vertices} | ordered


def _in_tree_order(vertices: Array, faces: Array) -> Array:
    """Sort faces by their size, and then along a Morton curve. Halving the list then gives a bounding volume tree."""
    if not len(faces):
        return faces
    corners = vertices[faces].astype(float)
    centres = corners.mean(axis=1) - corners.min(axis=(0, 1))
    cells = (centres / (centres.max() + 1e-9) * (2**20 - 1)).astype(np.int64)
    codes = sum((cells[:, axis] >> bit & 1) << (3 * bit + axis) for bit in range(20) for axis in range(3))
    sizes = np.floor(np.log2(np.maximum(np.ptp(corners, axis=1).max(axis=1), 1)) / 2)
    return faces[np.lexsort((codes, sizes))]
