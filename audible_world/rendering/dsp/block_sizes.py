"""The fixed grid that signals are made on, whatever the size of the blocks that a caller asks for."""

import numpy as np

from audible_world.world.units import SAMPLE_RATE

BLOCK_FRAMES = 256
STATE_BLOCKS = 16
"""Blocks from one acoustic state to the next: 11.7 a second."""
STATE_FRAMES = STATE_BLOCKS * BLOCK_FRAMES

FILTER_HZ = np.fft.rfftfreq(2 * BLOCK_FRAMES, 1 / SAMPLE_RATE)
"""The bins of the spatial filters, which are at most a block long."""
FILTER_LAG = 64
"""Frames by which every spatial filter is late, which leaves room for the nearer ear."""
LIMITER_LAG = 64
LEAD_FRAMES = FILTER_LAG + LIMITER_LAG
"""The dry signals are read this far ahead, so that the output is not late at all."""

BLOCK_RAMP = (np.arange(BLOCK_FRAMES) / BLOCK_FRAMES).astype(np.float32)
