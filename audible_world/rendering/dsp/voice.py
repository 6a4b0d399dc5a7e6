"""A voice plays one path: it reads the source's signal with the path's delay and band gains, which change smoothly."""

import math
from typing import Any

import numpy as np

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES, BLOCK_RAMP, LEAD_FRAMES
from audible_world.rendering.dsp.delay import FASTEST, MARGIN, SLOWEST, emitted_from, resample, spreading
from audible_world.rendering.dsp.filterbank import CHUNK_FRAMES, CHUNK_START, LEVELS
from audible_world.rendering.state import EXTRA, GAIN, NEAREST_M, SHAPE_COLUMNS
from audible_world.support.jit.decorators import Record, in_place, inlined, kernel, subroutine
from audible_world.support.jit.simd import LANES, lane, load, minimum, on_stack, splat, store
from audible_world.world.units import BAND_COUNT, SAMPLE_RATE, Array

# A voice's state at the edge between two blocks.
MOMENT = np.dtype(
    [
        ("frame", "f8"),
        ("length_m", "f8"),
        ("direction", "f8", 3),
        ("band_weights", "f4", LEVELS),  # of the levels of `OctaveChunks`
        ("chunk_slot", "i8"),  # where the chunk is that it reads from now on, or −1 if it is the same as before
    ],
    align=True,
)
VOICE = np.dtype(
    [
        ("target", "f8", SHAPE_COLUMNS),
        ("ramped", "f8", SHAPE_COLUMNS),
        ("shape", "f8", SHAPE_COLUMNS),
        ("end", MOMENT),
        ("chunk", "i8"),
        ("chunk_slot", "i8"),
        ("quiet_blocks", "i8"),
        ("focused", "?"),  # it gets a filter of its own, where the others share an ambisonic bus
        ("distant", "?"),
        ("fresh", "?"),
        ("frozen", "?"),
    ],
    align=True,
)

_SCRATCH_FRAMES = int(FASTEST * BLOCK_FRAMES) + 2 * MARGIN + 4 * LANES
_FIRST_GAIN = GAIN.start
_EASING = 0.4
"""The coefficient of a one-pole smoother after the ramp. It rounds the ramp's corners, which a pure tone reveals."""


@in_place
def retarget(
    table: Array, slots: Array, fresh: Array, targets: Array, focused: Array, distant: Array, cut: bool
) -> None:
    """Give the voices in these slots new shapes to move to. Those that are `fresh` fade in, except at a `cut`."""
    for index in range(len(slots)):
        voice = table[slots[index]]
        voice.quiet_blocks = 0
        for column in range(SHAPE_COLUMNS):
            voice.target[column] = targets[index, column]
            if fresh[index]:
                silent = column >= _FIRST_GAIN and not cut
                voice.ramped[column] = voice.shape[column] = 0.0 if silent else targets[index, column]
        if fresh[index]:
            voice.focused, voice.distant, voice.fresh, voice.frozen = focused[index], distant[index], True, False


@inlined
def _locate(voice: Record, frame: int, head: Array, speed_of_sound: float) -> None:
    """Set a voice's read position, path length and direction at the end of a block."""
    shape, end = voice.shape, voice.end
    x, y, z, end.length_m = 0.0, 0.0, 0.0, 0.0
    time_s = (frame + LEAD_FRAMES) / SAMPLE_RATE
    if not voice.distant:
        x, y, z = emitted_from(shape, head[3], time_s - shape[EXTRA] / speed_of_sound, speed_of_sound)
        end.length_m = math.sqrt(x * x + y * y + z * z) + shape[EXTRA]
    delay_m = shape[EXTRA] if voice.distant else end.length_m
    end.frame = frame + LEAD_FRAMES - delay_m / speed_of_sound * SAMPLE_RATE
    x, y, z = x + shape[6], y + shape[7], z + shape[8]
    scale = 1 / max(math.sqrt(x * x + y * y + z * z), NEAREST_M / 10)
    for axis in range(3):
        end.direction[axis] = (head[axis, 0] * x + head[axis, 1] * y + head[axis, 2] * z) * scale


@inlined
def _decayed(nepers: Any) -> Any:
    """Return exp(−nepers) in each lane, to 0.01 dB over the first 60 dB: a short series, raised to the 16th power."""
    x, one = minimum(nepers, splat(60)) * splat(1 / 16), splat(1)
    gain = one / (one + x * (one + x * (splat(1 / 2) + x * (splat(1 / 6) + x * splat(1 / 24)))))
    for _ in range(4):
        gain = gain * gain
    return gain


@inlined
def _set_band_weights(voice: Record, air_nepers_per_m: Array) -> None:
    """Turn band gains into weights of the low-passed copies, which are the differences between neighbouring gains."""
    level, above = 0.0 if voice.frozen else 1.0 if voice.distant else spreading(voice.end.length_m), 0.0
    # A focused voice's filter has the air's exact curve.
    air = _decayed(load(air_nepers_per_m, (0,)) * splat(0.0 if voice.focused else voice.end.length_m))
    for band in range(LEVELS - 1, -1, -1):
        gain = level * voice.shape[_FIRST_GAIN + min(band, BAND_COUNT - 1)] * lane(air, band)
        gain = gain if gain > 1e-15 else 0.0  # subnormal numbers are slow
        voice.end.band_weights[LEVELS - 1 - band], above = gain - above, gain


@kernel
def advance(
    table: Array,
    active: Array,
    ramp_blocks: int,
    frame: int,
    heads: Array,
    speed_of_sound: float,
    air_nepers_per_m: Array,
    moments: Array,
) -> Array:
    """Move the voices on, to reach their targets in `ramp_blocks`, and write their `moments`.

    Return a row for each move to another chunk: the indices of its moment, the voice's slot, and the chunk.
    """
    moves, count = np.empty((moments.size, 4), np.int64), 0
    for row in range(len(active)):
        voice = table[active[row]]
        if voice.fresh:
            _locate(voice, frame, heads[0], speed_of_sound)
            store(voice.end.band_weights, (0,), splat(0))
        voice.end.chunk_slot, loudest = -1, 0.0
        moments[row, 0] = voice.end
        for column in range(_FIRST_GAIN, SHAPE_COLUMNS):
            loudest += voice.target[column]
        for block in range(len(heads) - 1):
            first, share = voice.end.frame, 1 / max(ramp_blocks - block, 1)
            for column in range(SHAPE_COLUMNS):
                voice.ramped[column] += (voice.target[column] - voice.ramped[column]) * share
                voice.shape[column] += (voice.ramped[column] - voice.shape[column]) * _EASING
            voice.quiet_blocks += loudest == 0
            if voice.frozen:
                voice.end.frame += BLOCK_FRAMES
            else:
                _locate(voice, frame + (block + 1) * BLOCK_FRAMES, heads[block + 1], speed_of_sound)
            voice.end.frame = min(max(voice.end.frame, first + SLOWEST * BLOCK_FRAMES), first + FASTEST * BLOCK_FRAMES)
            _set_band_weights(voice, air_nepers_per_m)
            moments[row, block + 1] = voice.end
            chunk = math.floor(first / CHUNK_FRAMES)
            if (voice.fresh and block == 0) or chunk != voice.chunk:
                moves[count, 0], moves[count, 1], moves[count, 2], moves[count, 3] = row, block, active[row], chunk
                voice.chunk, count = chunk, count + 1
    return moves[:count]


@subroutine
def play(voice: Record, start: Record, end: Record, chunks: Array, sinc: Array, out: Array) -> None:
    """Write a voice's block between two moments. Blocks must be played in order."""
    if start.chunk_slot >= 0:
        voice.chunk_slot = start.chunk_slot
    levels, span = chunks[voice.chunk_slot], end.frame - start.frame
    position = start.frame - math.floor(start.frame / CHUNK_FRAMES) * CHUNK_FRAMES + CHUNK_START
    reach, scratch = sinc.shape[2] // 2, on_stack((_SCRATCH_FRAMES,), np.float32)
    first = (int(position) - reach) // LANES * LANES
    position -= first
    ramp, rise = (load(BLOCK_RAMP, (0,)) * splat(BLOCK_FRAMES) - splat(position)) / splat(span), splat(LANES / span)
    for frame in range(0, int(position + span) + reach + 2, 2 * LANES):
        old = new = next_old = next_new = splat(0)
        for level in range(LEVELS):
            samples, next_samples = load(levels, (level, first + frame)), load(levels, (level, first + frame + LANES))
            before, after = splat(start.band_weights[level]), splat(end.band_weights[level])
            old, next_old = old + before * samples, next_old + before * next_samples
            new, next_new = new + after * samples, next_new + after * next_samples
        store(scratch, (frame,), old + (new - old) * ramp)
        store(scratch, (frame + LANES,), next_old + (next_new - next_old) * (ramp + rise))
        ramp += rise + rise
    resample(scratch, position, position + span, sinc, out)
