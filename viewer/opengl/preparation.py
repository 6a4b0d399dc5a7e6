"""Brings a world's picture up in stages, so that something is on screen at once and the best of it soon."""

import threading

from audible_world.graphics.baking.buffer_cache import Baked, bake, recall
from audible_world.graphics.baking.geometry import OpenAir, RenderGeometry, geometry_of
from audible_world.world.world import World, is_photographed

from ..jobs import BackgroundJob


class Preparation:
    """`draft` appears within a second or so, unless `baked` is at hand. `measure` makes `baked` in the background."""

    def __init__(self, world: World):
        self.world = world
        self.draft: RenderGeometry | None = None
        self.drafted = threading.Event()
        self._recalled: Baked | None = None
        self._job: BackgroundJob | None = None
        threading.Thread(target=self._draft, name="draft", daemon=True).start()

    @property
    def baked(self) -> Baked | None:
        return self._job.result if self._job else self._recalled

    @property
    def progress(self) -> float | None:
        """How much of the light has been measured, while that is going on."""
        return self._job.steps.get("light", 0.0) if self._job and not self._job.finished else None

    @property
    def error(self) -> str | None:
        return self._job.error if self._job else None

    def measure(self) -> None:
        """Start on the light, unless that is done or under way, or a photograph already holds it."""
        wanted = self.world.mesh is not None or self.world.panorama is None
        if wanted and self.drafted.is_set() and self._recalled is None and self._job is None:
            self._job = BackgroundJob(bake, self.world)

    def close(self) -> None:
        if self._job:
            self._job.cancel()

    def _draft(self) -> None:
        try:
            self._recalled = (bake if is_photographed(self.world) else recall)(self.world)
            if self._recalled is None and self.world.mesh:
                self.draft = geometry_of(self.world, OpenAir(self.world))
        finally:
            self.drafted.set()
