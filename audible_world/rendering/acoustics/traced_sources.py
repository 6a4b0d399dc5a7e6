"""Decides when each source is traced in a scene: ahead of time, when it is first heard, or in the background."""

import weakref
from collections.abc import Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor

from audible_world.rendering.acoustics.budgets import Budget
from audible_world.rendering.acoustics.scene import AcousticScene
from audible_world.rendering.acoustics.source_cache import SourceCache, is_traced, source_cache_of, trim_source_caches
from audible_world.rendering.foley.sources import DoorSound
from audible_world.support.progress import Progress, no_progress
from audible_world.support.threads import thread_count
from audible_world.world.source import Source
from audible_world.world.world import World

_MAX_THREADS = 4


class TracedSources:
    """The caches of a world's sources in one scene.

    With a `background`, a listener is waiting. In a large scene a source then starts with few rays, and gets its own
    budget there.
    """

    def __init__(
        self,
        world: World,
        scene: AcousticScene,
        sources: Sequence[Source],
        budgets: Sequence[Budget],
        background: Executor | None,
    ):
        self._scene, self._sources, self._budgets, self._background = scene, sources, budgets, background
        self._setting = world.listener.position, world.air.speed_of_sound
        self._caches: dict[int, SourceCache] = {}
        self._refining: dict[int, Future[SourceCache]] = {}
        weakref.finalize(self, _cancel, self._refining)

    def of(self, index: int) -> SourceCache:
        if index not in self._caches:
            scene, source, budget = asked = self._scene, self._sources[index], self._budget(index)
            if (
                self._background
                and scene.is_large
                and budget != Budget.least()
                and not is_traced(*asked, *self._setting)
            ):
                self._refining[index] = self._background.submit(source_cache_of, *asked, *self._setting)
                budget = Budget.least()
            self._caches[index] = source_cache_of(scene, source, budget, *self._setting)
            trim_source_caches(scene, len(self._sources))
        return self._caches[index]

    def trace(self, indices: Sequence[int], progress: Progress = no_progress) -> None:
        """Trace these sources now, with their own budgets. Live, that takes only one core."""

        def traced(index: int) -> SourceCache:
            return source_cache_of(self._scene, self._sources[index], self._budget(index), *self._setting)

        threads = 1 if self._background else thread_count(min(len(indices), _MAX_THREADS))
        with ThreadPoolExecutor(threads) as pool:
            for done, found in enumerate((pool.map if threads > 1 else map)(traced, indices)):
                self._caches[indices[done]] = found
                progress("acoustics", (done + 1) / (len(indices) + 1))
        trim_source_caches(self._scene, len(self._sources))

    def refined(self) -> list[int]:
        """Take what the background has finished, and return those sources."""
        done = [index for index, future in self._refining.items() if future.done()]
        self._caches |= {index: self._refining.pop(index).result() for index in done}
        return done

    def _budget(self, index: int) -> Budget:
        return Budget.least() if isinstance(self._sources[index], DoorSound) else self._budgets[index]


def _cancel(futures: dict[int, Future[SourceCache]]) -> None:
    for future in futures.values():
        future.cancel()
