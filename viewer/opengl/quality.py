"""How fine a picture the machine can afford."""

import statistics
from collections import deque
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Quality:
    samples: int = 0
    """For each pixel. With none, edges are smoothed afterwards on the processor."""
    detail_px: float = 5.0
    """Vertices that would be nearer than this to each other on the screen may merge."""
    shadows_m: float = 60.0
    """Beyond this, shadows are only as sharp as the faces are small."""
    patterns_m: float = 40.0
    mirror_scale: float = 0.36
    """The size of the picture that water mirrors, relative to the view."""
    mirror_frames: int = 3
    """How many frames that picture serves."""
    scale: float = 1.0
    """The size of the picture, relative to the view."""


FINEST = Quality(samples=4, detail_px=1.0, patterns_m=1e4, mirror_scale=0.6, mirror_frames=1)
_LEAN = Quality(detail_px=9.0, shadows_m=35.0, patterns_m=20.0, mirror_scale=0.3, mirror_frames=5)
LADDER = (
    FINEST,
    Quality(),
    _LEAN,
    replace(_LEAN, scale=0.85),
    replace(_LEAN, scale=0.7),
    replace(_LEAN, scale=0.55),
)
_SLOW_S = 1 / 23
"""Distant detail goes as soon as frames take this long."""
_PATIENCE_S, _UNBEARABLE_S = 1.0, 1 / 14
"""Resolution, whose loss is plain to see, goes once they have been slow for the first, or take the second."""
_BRISK_S, _AMPLE_S = 1 / 28, 1 / 36
"""Under the first, a step up is tried after a while. Under the second it is made at once."""
_WINDOW = 7
_FIRST_HOLD_S = 1.0


class Governor:
    """Steps down the ladder while frames are slow, and tries a step up, ever more rarely, while they are brisk."""

    def __init__(self, software: bool):
        self._best = self._rung = int(software)  # without a graphics card, several samples cost several times as much
        self._recent: deque[float] = deque(maxlen=round(_PATIENCE_S / _SLOW_S))
        self._brisk_s, self._hold_s = 0.0, _FIRST_HOLD_S

    @property
    def quality(self) -> Quality:
        return LADDER[self._rung]

    @property
    def best(self) -> Quality:
        """For a view that stands still, and so is drawn only once."""
        return LADDER[self._best]

    def observe(self, frame_s: float) -> None:
        """Take note of how long a frame took."""
        self._recent.append(frame_s)
        if len(self._recent) < _WINDOW:
            return
        typical_s = statistics.median(list(self._recent)[-_WINDOW:])
        self._brisk_s = self._brisk_s + frame_s if typical_s < _BRISK_S else 0.0
        if self._rung < len(LADDER) - 1 and self._is_too_slow(typical_s):
            self._hold_s = min(1.5 * self._hold_s, 8 * _FIRST_HOLD_S)
            self._step(1)
        elif self._rung > self._best and (self._brisk_s > self._hold_s or (typical_s < _AMPLE_S and self._rung > 1)):
            self._hold_s = max(self._hold_s / 1.3, _FIRST_HOLD_S)
            self._step(-1)

    def _is_too_slow(self, typical_s: float) -> bool:
        if LADDER[self._rung + 1].scale == 1:
            return typical_s > _SLOW_S
        for_long = sum(self._recent) > _PATIENCE_S and typical_s > _SLOW_S
        return for_long or typical_s > _UNBEARABLE_S

    def _step(self, down: int) -> None:
        self._rung += down
        self._brisk_s = 0.0
        self._recent.clear()
