"""Undo and redo, over a world's sources."""

from dataclasses import dataclass

from audible_world.world.source import Source

Sources = tuple[Source, ...]


@dataclass(frozen=True)
class _Step:
    name: str
    sources: Sources


class History:
    """Every state since the world was opened. They share their audio, so each costs little."""

    def __init__(self, sources: Sources):
        self._steps = [_Step("", sources)]
        self._at = 0
        self._gesture: object = None
        self.mark_saved()

    @property
    def sources(self) -> Sources:
        return self._steps[self._at].sources

    @property
    def unsaved(self) -> bool:
        return self.sources != self._saved

    @property
    def edited(self) -> bool:
        """Whether the sources differ from those that the world was opened with."""
        return self.sources != self._steps[0].sources

    @property
    def undoable(self) -> str | None:
        """The name of the edit that `undo` would take back."""
        return self._steps[self._at].name if self._at else None

    @property
    def redoable(self) -> str | None:
        return self._steps[self._at + 1].name if self._at + 1 < len(self._steps) else None

    def mark_saved(self) -> None:
        self._saved = self.sources
        self.end_gesture()

    def commit(self, name: str, sources: Sources, gesture: object = None) -> None:
        """Record an edit. Successive edits of one `gesture`, such as a drag, are undone together."""
        if sources == self.sources:
            return
        if gesture is None or gesture != self._gesture:
            self._at += 1
        self._steps[self._at :] = [_Step(name, sources)]
        self._gesture = gesture

    def end_gesture(self) -> None:
        self._gesture = None

    def undo(self) -> None:
        self._at = max(self._at - 1, 0)
        self.end_gesture()

    def redo(self) -> None:
        self._at = min(self._at + 1, len(self._steps) - 1)
        self.end_gesture()
