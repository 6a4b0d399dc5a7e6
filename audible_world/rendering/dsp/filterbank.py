"""Splits dry signals by octave, so that each path can be equalised with a few multiplications per sample.

One half-band filter is applied with its taps ever further apart (the à trous wavelet transform). This gives copies
low-passed at 12 kHz, 6 kHz, … 188 Hz, close to the edges of the octave bands. The dry signal is known in advance, so
the filters have zero phase, and equal gains give it back exactly.
"""

import numpy as np

from audible_world.rendering.dsp.block_sizes import BLOCK_FRAMES
from audible_world.rendering.dsp.delay import FASTEST, MARGIN
from audible_world.rendering.dsp.dry_copies import DecorrelatedCopy
from audible_world.support.jit.decorators import in_place
from audible_world.support.jit.simd import LANES, aligned_zeros, load, splat, store
from audible_world.world.units import BANDS_HZ, Array

LEVELS_HZ = np.append(BANDS_HZ, 16_000.0)
"""The bands, and one more in which air absorption goes on rising."""
LEVELS = len(LEVELS_HZ)

CHUNK_FRAMES = 8192
"""A block that starts within a chunk can be read from it alone."""
_REACH = 1168
"""At least the half-length of the lowest filter, 9 × 127, with each stage's share rounded up to whole lanes."""
CHUNK_START = _REACH + MARGIN
"""Where a chunk's first frame lies in each of its levels."""
_HELD_FRAMES = CHUNK_FRAMES + int(FASTEST * BLOCK_FRAMES) + 2 * CHUNK_START + 4 * LANES

_ODD = np.arange(1, 10, 2)
_TAPS = np.sinc(_ODD / 2) * np.i0(4.6 * np.sqrt(1 - (_ODD / 9.6) ** 2))
_TAPS = (_TAPS / _TAPS.sum() / 4).astype(np.float32)


def band_shares(hertz: Array) -> Array:
    """Return each band's (bands, n) share of these frequencies. Neighbours cross-fade over half an octave."""
    octaves = np.log2(np.maximum(hertz, 1) / BANDS_HZ[:-1, None])
    return -np.diff(np.sin(np.pi / 2 * np.clip(2 * octaves - 0.5, 0, 1)) ** 2, axis=0, prepend=1, append=0)


class OctaveChunks:
    """A cache of the chunks of signal that are being heard. Each is split once, however many paths read it."""

    def __init__(self) -> None:
        self.levels = aligned_zeros(16, LEVELS, _HELD_FRAMES)
        """By slot: the signal, and then ever lower low-passed copies."""
        self._slots: dict[tuple[int, int], int] = {}
        self._free = list(range(len(self.levels)))[::-1]

    def slot(self, dry_copy: DecorrelatedCopy, chunk: int) -> int:
        """Return where in `levels` this chunk of the copy is."""
        if (slot := self._slots.get((dry_copy.serial, chunk))) is None:
            if not self._free:
                self.reserve(len(self.levels) + 1)
            slot = self._slots[dry_copy.serial, chunk] = self._free.pop()
            self._fill(slot, dry_copy, chunk)
        return slot

    def refresh(self, dry_copy: DecorrelatedCopy) -> None:
        """Read again the chunks of a copy whose signal has changed."""
        for (serial, chunk), slot in self._slots.items():
            if serial == dry_copy.serial:
                self._fill(slot, dry_copy, chunk)

    def _fill(self, slot: int, dry_copy: DecorrelatedCopy, chunk: int) -> None:
        levels = self.levels[slot]
        dry_copy.read(chunk * CHUNK_FRAMES - CHUNK_START, levels[0])
        _split(levels)

    def keep(self, slots: set[int]) -> None:
        """Free every other slot."""
        self._free += [slot for slot in self._slots.values() if slot not in slots]
        self._slots = {key: slot for key, slot in self._slots.items() if slot in slots}

    def reserve(self, slots: int) -> None:
        """Make room for this many. Doing so early spares a live callback the copy, and unused room takes no memory."""
        if slots > len(held := self.levels):
            self.levels = aligned_zeros(max(slots, 2 * len(held)), *held.shape[1:])
            for slot in self._slots.values():
                self.levels[slot] = held[slot]
            self._free[:0] = range(len(self.levels) - 1, len(held) - 1, -1)


@in_place
def _split(levels: Array) -> None:
    """Fill each level from the one before. Each is valid over a little less than that one, at both ends."""
    edge = 0
    for level in range(LEVELS - 1):
        gap = 1 << level
        edge += -(-9 * gap // LANES) * LANES
        for frame in range(edge, _HELD_FRAMES - edge, LANES):
            total = splat(0.5) * load(levels, (level, frame))
            for tap in range(len(_TAPS)):
                away = (2 * tap + 1) * gap
                total += splat(_TAPS[tap]) * (load(levels, (level, frame - away)) + load(levels, (level, frame + away)))
            store(levels, (level + 1, frame), total)
