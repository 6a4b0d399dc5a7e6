"""Sends the spectra of sources to the bursts of noise, and adds the products to the partitions that they are due in."""

import math
from typing import Any, NamedTuple

import numpy as np

from audible_world.rendering.dsp.filterbank import band_shares
from audible_world.rendering.dsp.matrix import OUTPUTS, four_mixes
from audible_world.rendering.dsp.reverb.noise import FFT_FRAMES, TAIL_HZ, TILES, TailNoise
from audible_world.rendering.dsp.spatial.output_formats import INTENSITY_CHANNELS
from audible_world.support.jit.decorators import in_place, inlined
from audible_world.support.jit.simd import LANES, load, on_stack, prefetch, splat, store, unzip, zipped
from audible_world.world.units import BAND_COUNT, Array

# A pass is one band's share of one tile. A tile has two where neighbouring bands cross-fade.
_ALL_SHARES = band_shares(TAIL_HZ[:-1]).reshape(BAND_COUNT, TILES, LANES).swapaxes(0, 1).astype(np.float32)
_PASSES = np.ascontiguousarray(np.argwhere(_ALL_SHARES.any(axis=2)))
_SHARES = _ALL_SHARES[_PASSES[:, 0], _PASSES[:, 1]]


class Sends(NamedTuple):
    """The gains from sources to bursts, as groups of entries for `four_mixes`.

    Group 2i is the diffuse part of the four segments from i on, and is empty unless i is a multiple of four. Group
    2i + 1 is the four channels of segment i's directional part.
    """

    firsts: Array
    """(groups + 1,): where each group's entries start."""
    sources: Array
    gains: Array
    """float32 (bands, entries, 4)."""
    segments: Array
    """(bands,): how many segments hold energy."""


def sends_of(energy: Array, intensity: Array, signs: Array) -> Sends:
    """Return the sends of (sources, segments, bands) `energy`, with its `intensity` and each segment's sign."""
    sources, segments = energy.shape[:2]
    most = sources * (segments + segments // OUTPUTS + 1)
    firsts, lasting = np.zeros(2 * segments + 1, np.int64), np.zeros(BAND_COUNT, np.int64)
    sends = Sends(firsts, np.empty(most, np.int64), np.zeros((BAND_COUNT, most, OUTPUTS), np.float32), lasting)
    _fill_sends(np.sqrt(energy), intensity, signs, *sends)
    return sends


@in_place
def _fill_sends(
    amplitudes: Array, intensity: Array, signs: Array, firsts: Array, sources: Array, gains: Array, lasting: Array
) -> None:
    count = diffuse = 0
    for segment in range(amplitudes.shape[1]):
        if segment % OUTPUTS == 0:
            diffuse, count = count, count + len(amplitudes)
        firsts[2 * segment + 1] = count
        for source in range(len(amplitudes)):
            x, y, z = intensity[source, segment, 0], intensity[source, segment, 1], intensity[source, segment, 2]
            share, sources[diffuse + source] = math.sqrt(x * x + y * y + z * z), source
            rest, scale = math.sqrt(max(1 - share, 0)), 1 / math.sqrt(share)
            for band in range(BAND_COUNT):
                amplitude = amplitudes[source, segment, band] * signs[source, segment]
                gains[band, diffuse + source, segment % OUTPUTS] = amplitude * rest
                lasting[band] = segment + 1 if amplitude else lasting[band]
                if share > 0:
                    own, amplitude = gains[band, count], amplitude * scale
                    own[0], own[1], own[2], own[3] = amplitude * share, amplitude * x, amplitude * y, amplitude * z
            if share > 0:
                sources[count], count = source, count + 1
        firsts[2 * segment + 2] = count


def convolve(spectra: Array, sends: Sends, noise: TailNoise, phase: float, now: int, pending: Array) -> Array:
    """Add a frame's (sources, bins) `spectra` to `pending`. Return the spectra that are due `now`, and clear them.

    `pending` is float32 (TILES, partitions, channels, 16), a ring of partitions laid out as `noise` is. Each diffuse
    channel but the first is shifted by `phase`, in radians.
    """
    bursts = (noise.spectra, noise.segment, noise.partition, noise.tile_segments)
    if len(spectra):
        _convolve(spectra.view(np.float32), _PASSES, _SHARES, *sends, *bursts, phase, now, pending)
    due = np.zeros((pending.shape[2], FFT_FRAMES // 2 + 1), np.complex64)
    _pop(pending, now, due.view(np.float32))
    return due


@inlined
def _store_mixes(mixes: Any, out: Array) -> None:
    for row in range(OUTPUTS):
        store(out, (row, 0), mixes[row][0])
        store(out, (row, LANES), mixes[row][1])


@inlined
def _add_product(
    sent: Array, row: int, noise: Array, place: tuple[int, int, int], out: Array, at: tuple[int, int, int]
) -> None:
    a, b = load(sent, (row, 0)), load(sent, (row, LANES))
    c, d = load(noise, (*place, 0)), load(noise, (*place, LANES))
    store(out, (*at, 0), load(out, (*at, 0)) + a * c - b * d)
    store(out, (*at, LANES), load(out, (*at, LANES)) + a * d + b * c)
    # A tile uses only the start of its memory, in a pattern that the processor does not foresee.
    prefetch(noise, (place[0] + 1, place[1], place[2], 0))
    prefetch(out, (at[0] + 1, at[1], at[2], 0))


@in_place
def _convolve(
    spectra: Array,
    passes: Array,
    shares: Array,
    firsts: Array,
    sources: Array,
    gains: Array,
    band_segments: Array,
    noise: Array,
    piece_segment: Array,
    piece_partition: Array,
    tile_segments: Array,
    phase: float,
    now: int,
    pending: Array,
) -> None:
    shaped = on_stack((len(spectra), 2 * LANES), np.float32)
    diffuse, directional = on_stack((OUTPUTS, 2 * LANES), np.float32), on_stack((OUTPUTS, 2 * LANES), np.float32)
    shifted, cosine, sine = on_stack((OUTPUTS, 2 * LANES), np.float32), splat(math.cos(phase)), splat(math.sin(phase))
    for index in range(len(passes)):
        tile, band, share, mixed = passes[index, 0], passes[index, 1], load(shares, (index, 0)), -1
        for row in range(len(spectra)):
            parts = unzip(load(spectra, (row, 2 * LANES * tile)), load(spectra, (row, 2 * LANES * tile + LANES)))
            store(shaped, (row, 0), parts[0] * share)
            store(shaped, (row, LANES), parts[1] * share)
            prefetch(spectra, (row, 2 * LANES * (tile + 2)))
        segments, own = min(band_segments[band], tile_segments[tile]), gains[band]
        for piece in range(len(piece_segment)):
            segment, due = piece_segment[piece], now + piece_partition[piece]
            if segment >= segments:
                break
            due -= pending.shape[1] if due >= pending.shape[1] else 0
            first, middle, last = firsts[2 * segment], firsts[2 * segment + 1], firsts[2 * segment + 2]
            if mixed != segment and first < middle:
                _store_mixes(four_mixes(shaped, 0, sources, own, first, middle), diffuse)
                for row in range(OUTPUTS):
                    real, imaginary = load(diffuse, (row, 0)), load(diffuse, (row, LANES))
                    store(shifted, (row, 0), real * cosine - imaginary * sine)
                    store(shifted, (row, LANES), real * sine + imaginary * cosine)
            if mixed != segment and middle < last:
                _store_mixes(four_mixes(shaped, 0, sources, own, middle, last), directional)
            mixed = segment
            for channel in range(INTENSITY_CHANNELS if middle < last else 0):
                _add_product(directional, channel, noise, (tile, piece, 0), pending, (tile, due, channel))
            for channel in range(1, noise.shape[2]):
                at = (tile, due, INTENSITY_CHANNELS + channel - 1)
                _add_product(
                    diffuse if channel == 1 else shifted, segment % OUTPUTS, noise, (tile, piece, channel), pending, at
                )


@in_place
def _pop(pending: Array, now: int, spectra: Array) -> None:
    for tile in range(TILES):
        for channel in range(pending.shape[2]):
            pairs = zipped(load(pending, (tile, now, channel, 0)), load(pending, (tile, now, channel, LANES)))
            prefetch(pending, (tile + 4, now, channel, 0))
            for half in range(2):
                store(spectra, (channel, (2 * tile + half) * LANES), pairs[half])
                store(pending, (tile, now, channel, half * LANES), splat(0))
