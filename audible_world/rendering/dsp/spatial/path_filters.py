"""Turns the paths of a source that stands still into short filters, for a response that is built without voices."""

import numpy as np
import scipy.fft

from audible_world.rendering.dsp.block_sizes import FILTER_HZ, FILTER_LAG
from audible_world.rendering.dsp.filterbank import band_shares
from audible_world.rendering.dsp.spatial.output_formats import Format
from audible_world.rendering.dsp.spatial.voice_filter import air_gains, design_filter, ears_of
from audible_world.rendering.state import ASIDE, GAIN, NEAREST_M, Paths
from audible_world.support.jit.decorators import in_place, kernel
from audible_world.world.air import Air
from audible_world.world.coordinates import unit
from audible_world.world.units import SAMPLE_RATE, Array

PATH_LEAD_FRAMES = 192
"""Each filter starts this long before its path arrives, since band gains ring on both sides."""

_ARRIVAL = np.dtype([("length_m", "f8"), ("direction", "f8", 3)], align=True)
_BAND_SHARES = band_shares(FILTER_HZ).astype(np.float32)


def path_filters(paths: Paths, head: Array, format: Format, air: Air) -> tuple[Array, Array]:
    """Return each path's delay in whole frames, and its (paths, channels, taps) filter."""
    arrivals = np.empty(len(paths.kind), _ARRIVAL)
    arrivals["length_m"] = lengths_m = paths.lengths_m(head[3], 0)
    arrivals["direction"] = unit(paths.offsets(head[3], 0) + paths.shape[:, ASIDE]) @ head[:3].T
    spectra = np.empty((len(arrivals), format.channels, len(FILTER_HZ)), np.complex64)
    _design_all(arrivals, *ears_of(format), format.panning, format.speaker_gains, air_gains(air), spectra)
    gains = (paths.shape[:, GAIN] / np.maximum(lengths_m, NEAREST_M)[:, None]).astype(np.float32)
    spectra *= np.einsum("pb,bf->pf", gains, _BAND_SHARES)[:, None]
    filters = np.roll(scipy.fft.irfft(spectra), PATH_LEAD_FRAMES - FILTER_LAG, axis=2)
    return np.rint(lengths_m / air.speed_of_sound * SAMPLE_RATE).astype(np.int64), filters


@in_place
def _design_all(
    arrivals: Array,
    spectra: Array,
    delays: Array,
    near_field: Array,
    panning: Array,
    speakers: Array,
    air: Array,
    out: Array,
) -> None:
    for path in range(len(arrivals)):
        design_filter(arrivals[path], spectra, delays, near_field, panning, speakers, air, out[path])


@kernel
def add_filters(filters: Array, starts: Array, out: Array, frames: int) -> None:
    """Add each of (n, channels, taps) filters from its start on, as far as it lies in the first `frames` of `out`."""
    for index, start in enumerate(starts):
        for channel in range(len(out)):
            for tap in range(max(-start, 0), min(filters.shape[2], frames - start)):
                out[channel, start + tap] += filters[index, channel, tap]
