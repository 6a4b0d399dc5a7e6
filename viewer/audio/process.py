"""The audio process: it owns the renderer and the device, and does what the window's messages say."""

import os
import sys
import threading
import time
import traceback
import warnings
from dataclasses import replace
from multiprocessing.connection import Connection
from typing import Any

from audible_world.support.errors import InputError, InputWarning
from audible_world.support.processes import follow_parent
from audible_world.world.source import Source
from audible_world.world.world import World

from ..processes import freeze_what_is_loaded
from .messages import Listening, Status
from .output import Output
from .player import Player
from .shared_memory import SharedState

_REPORT_S = 0.04
_PATHS_S = 0.12


def serve(pipe: Connection, board: SharedState, listening: Listening) -> None:
    """Run until told to stop, or until the window has gone."""
    follow_parent(_leave_soon)
    sys.setswitchinterval(0.001)  # the callback must not wait long for the interpreter
    service = _Service(pipe, board, listening)
    try:
        service.run()
    except (EOFError, ConnectionError):
        pass
    except Exception:
        traceback.print_exc()
    finally:
        service.close()
        os._exit(0)  # a driver that has hung would otherwise hold the process in PortAudio's clean-up


def _leave_soon() -> None:
    """The closed pipe ends the process in good order; this is for when it is busy preparing a world."""
    time.sleep(2)
    os._exit(0)


class _Service:
    def __init__(self, pipe: Connection, board: SharedState, listening: Listening):
        self._pipe, self._listening = pipe, listening
        self._player = Player(board)
        self._output = Output(listening.device, self._player.next_block, board.count_underrun)
        self._world: World | None = None
        self._opened = 0
        self._muted: frozenset[str] = frozenset()
        self._failure: str | None = None
        self._renderers: list[Any] = []
        """Every renderer not yet closed; the last is the newest."""
        self._tracing = False
        self._paths: tuple[Any, ...] = ()
        self._paths_at = 0.0
        self._sending = threading.Lock()
        warnings.simplefilter("default", InputWarning)
        warnings.showwarning = lambda message, kind, *_: (
            self._send("notice", str(message)) if kind is InputWarning else None
        )

    def run(self) -> None:
        from audible_world.rendering.live.renderer import LiveRenderer  # loads while the window reads the world

        self._kind = LiveRenderer
        while True:
            deadline = time.perf_counter() + _REPORT_S
            while self._pipe.poll(max(0.0, deadline - time.perf_counter())):
                name, argument = self._pipe.recv()
                if name == "stop":
                    return
                try:
                    getattr(self, name)(argument)
                except InputError as error:
                    self._send("notice", str(error))
                    if not self._renderers:
                        self._failure = str(error)
            self._hand_over()
            self._send("status", (self._opened, self._status()))

    def close(self) -> None:
        self._output.close()
        self._player.renderer = None
        for renderer in self._renderers:
            renderer.close()

    def open(self, world: World) -> None:
        self._world, self._muted, self._paths = world, frozenset(), ()
        self._opened += 1
        self._player.renderer = None
        self._retire(keep=0)
        self._start(self._listening)

    def edit(self, changes: dict[str, Any]) -> None:
        """Take the world's changed fields. Each source is whole, or is a known one's id with its changed fields."""
        assert self._world is not None
        known = {source.id: source for source in self._world.sources}

        def changed(id: str, fields: dict[str, Any]) -> Source:
            return replace(known[id], **fields) if fields else known[id]

        changes["sources"] = [each if isinstance(each, Source) else changed(*each) for each in changes["sources"]]
        self._world = replace(self._world, **changes)
        for renderer in self._renderers:
            renderer.update(self._world)

    def mute(self, ids: frozenset[str]) -> None:
        self._muted = ids
        for renderer in self._renderers:
            renderer.set_muted(ids)

    def trace(self, wanted: bool) -> None:
        self._tracing, self._paths = wanted, ()

    def listen(self, listening: Listening) -> None:
        if self._world is not None and (listening != self._listening or not self._renderers):
            self._start(listening)
        self._listening = listening

    def _start(self, listening: Listening) -> None:
        assert self._world is not None
        renderer = self._kind(self._world, format=listening.format, hrtf=listening.hrtf_in_use)
        renderer.set_muted(self._muted)
        self._renderers.append(renderer)
        self._failure = None
        freeze_what_is_loaded()

    def _hand_over(self) -> None:
        """Play the newest renderer once it is ready, and close those that it replaces."""
        try:
            if failure := self._player.failure:
                self._player.failure = None
                raise failure
            if self._renderers and self._renderers[-1].ready:
                if self._player.renderer is not self._renderers[-1]:
                    freeze_what_is_loaded()  # its kernels have loaded since it was made
                self._player.renderer = self._renderers[-1]
                self._output.start()
                self._retire(keep=1)
        except Exception as error:  # the window shows it, and offers to start again
            self._failure, self._player.renderer = str(error) or type(error).__name__, None
            self._retire(keep=0)

    def _retire(self, keep: int) -> None:
        while len(self._renderers) > keep:
            renderer = self._renderers.pop(0)
            deadline = time.perf_counter() + 1
            while self._player.playing is renderer and time.perf_counter() < deadline:
                time.sleep(0.005)
            renderer.close()

    def _status(self) -> Status:
        renderer = self._player.renderer
        if renderer is not None and self._tracing and time.perf_counter() - self._paths_at > _PATHS_S:
            self._paths, self._paths_at = tuple(renderer.paths()), time.perf_counter()
        return Status(
            ready=renderer is not None,
            devices=self._output.devices,
            rate=self._output.rate,
            buffer_s=self._output.buffer_s,
            problem=self._failure or self._output.problem,
            listening=self._listening,
            levels_db={} if renderer is None else renderer.levels_db(),
            paths=self._paths,
        )

    def _send(self, name: str, argument: Any) -> None:
        with self._sending:
            self._pipe.send((name, argument))
