"""Live sound when the device, or the simulation, misbehaves."""

import gc
import os
import queue
import signal
import sys
import threading
import types
import weakref
from contextlib import closing
from dataclasses import replace
from functools import partial

import numpy as np
import psutil
import pytest

import audible_world as aw
from audible_world.rendering.acoustics.simulator import Simulator
from audible_world.rendering.live import renderer as live
from audible_world.rendering.live.simulation_process import SimulationResult
from audible_world.viewer.audio import output
from audible_world.viewer.audio.client import STOPPED, AudioClient
from audible_world.viewer.audio.messages import Listening
from audible_world.viewer.audio.player import Player
from audible_world.viewer.audio.shared_memory import Head, SharedState
from audible_world.viewer.state.history import Contents
from virtual_desktop import until
from worlds import RATE, box, ground, source, tone, world

HOME = aw.Pose((0, 0, 0))
WORLD = replace(world(source((-2, 0, 0), audio=tone(1000), level_db=70)), gain_db=10)


class Card(types.SimpleNamespace):
    """Stands in for `sounddevice`: one device, with one rate, that asks for samples only when told to."""

    class PortAudioError(Exception):
        pass

    default = types.SimpleNamespace(device=(0, 0))
    stream = None

    def query_devices(self):
        facts = {"max_output_channels": self.channels, "default_samplerate": self.rate}
        return [{"name": "card", "index": 0, "hostapi": 0, **facts}]

    def check_output_settings(self, samplerate, **_):
        if samplerate != self.rate:
            raise self.PortAudioError("Invalid sample rate")

    def OutputStream(self, samplerate, callback, **_):
        self.check_output_settings(samplerate)
        self.stream = types.SimpleNamespace(latency=0.05, start=lambda: None, callback=callback)
        return self.stream

    def ask(self, frames):
        out = np.empty((frames, self.channels), np.float32)
        self.stream.callback(out, frames, None, types.SimpleNamespace(output_underflow=False))
        return out


@pytest.fixture
def play(monkeypatch):
    outputs = []

    def start(card):
        monkeypatch.setitem(sys.modules, "sounddevice", card)
        drawn = []

        def next_block():
            times = (len(drawn) * output.BLOCK_FRAMES + np.arange(output.BLOCK_FRAMES)) / RATE
            drawn.append(np.float32(np.sin(2 * np.pi * 1000 * times)[:, None] * [1, 1]))
            return drawn[-1]

        outputs.append(output.Output(None, next_block, lambda: None))
        outputs[-1].start()
        until(lambda: card.stream, "the stream")
        return outputs[-1], drawn

    yield start
    for each in outputs:
        each.close()


@pytest.fixture
def link():
    links = []

    def start(listening=None):
        links.append(AudioClient(listening or Listening()))
        links[-1].open(WORLD)
        links[-1].follow(Head(HOME, 0.0, 0, 1.0), Contents.of(WORLD), frozenset(), False)
        return links[-1]

    yield start
    for each in links:
        each.close()


def pitch_hz(samples, rate):
    return np.argmax(np.abs(np.fft.rfft(samples))) * rate / len(samples)


@pytest.mark.parametrize("channels", [1, 2])
def test_a_device_that_only_runs_at_44100_plays_the_right_pitch(play, channels):
    card = Card(rate=44_100, channels=channels)
    device, _ = play(card)
    heard = np.concatenate([card.ask(441) for _ in range(150)])[-44_100:]
    assert (device.rate, device.problem) == (44_100, None)
    assert pitch_hz(heard[:, 0], 44_100) == pytest.approx(1000, abs=1)
    assert heard.std() == pytest.approx(0.5**0.5, rel=0.02)


def test_a_device_that_never_asks_is_reported_while_the_world_goes_on(play):
    card = Card(rate=RATE, channels=2)
    device, drawn = play(card)
    until(lambda: device.problem == output.STALLED and len(drawn) > 20, "the notice")
    until(lambda: (card.ask(512), device.problem is None)[1], "the notice to be withdrawn")


def test_a_held_turn_goes_on_while_the_window_is_busy_but_not_for_ever(monkeypatch):
    board, now = SharedState(), [100.0]
    monkeypatch.setattr(
        "audible_world.viewer.audio.shared_memory.time", types.SimpleNamespace(perf_counter=lambda: now[0])
    )
    board.write_head(Head(aw.Pose((0, 0, 0), yaw=10), 0.0, 0, 1.0, turn_deg_s=-90.0))
    now[0] += 0.1
    assert board.head().pose.yaw == pytest.approx(1)
    now[0] += 60
    assert board.head().pose.yaw == pytest.approx(10 - 90 * 0.25)


def test_a_turn_is_in_the_very_next_block_and_uneven_steps_are_smoothed():
    poses = []
    renderer = types.SimpleNamespace(reset=lambda *_, **__: None)
    renderer.process = lambda pose, frames: (poses.append(pose), np.ones((frames, 2), np.float32))[1]
    board = SharedState()
    player = Player(board)
    player.renderer = renderer
    for block in range(200):
        board.write_head(Head(aw.Pose((block // 3 * 0.06, 0, 0), yaw=block), 0.0, 0, 1.0))
        player.next_block()
        assert poses[-1].yaw == block
    assert np.diff([pose.position[0] for pose in poses[100:]]) == pytest.approx(0.02, rel=0.05)

    board.write_head(Head(aw.Pose((50, 0, 0)), 0.0, 1, 1.0))
    jump = np.concatenate([player.next_block() for _ in range(3)])
    assert jump.min() == 0
    assert np.abs(np.diff(jump, axis=0)).max() < 0.01
    assert poses[-1].position == (50, 0, 0)


@pytest.mark.slow
def test_with_no_device_it_says_so_and_the_meters_still_work(no_speakers, link):
    sound = link()
    assert "device" in until(lambda: sound.status.problem, "the notice")
    until(lambda: abs(sound.status.levels_db.get("s", 0) - (70 - 6)) < 1, "the source's level")


@pytest.mark.slow
def test_sound_and_turns_go_on_while_the_simulation_is_stalled(speakers, link):
    sound = link()
    until(lambda: speakers.listen(0.1).any(), "sound")
    (simulation,) = until(psutil.Process(sound.pid).children, "the simulation")
    for x, yaw, ear in ((2, 180, 1), (6, 0, 0), (0, 180, 1)):
        simulation.suspend()
        try:
            sound.follow(Head(aw.Pose((x, 0, 0), yaw), 0.0, 0, 1.0), Contents.of(WORLD), frozenset(), False)
            until(lambda ear=ear: (heard := speakers.listen(0.2).std(axis=0))[ear] > 1.3 * heard[1 - ear], "the turn")
            end_s = sound.board.blocks(1)[0, 1] + 0.5
            until(lambda end_s=end_s: sound.board.blocks(1)[0, 1] > end_s, "half a second of sound")
            assert sound.board.blocks(45)[:, 4].min() > 0.005
        finally:
            simulation.resume()
        level_db = 70 - 20 * np.log10(x + 2)
        until(lambda level_db=level_db: abs(sound.status.levels_db["s"] - level_db) < 1, "the simulation to catch up")


def test_lag_does_not_build_up_over_stalls_of_the_simulation(monkeypatch):
    """Each question is about where and when the listener then is: none has waited its turn."""
    questions, answers = queue.SimpleQueue(), threading.Semaphore(0)

    class Stalling:
        start = staticmethod(lambda: None)
        close = staticmethod(lambda: answers.release(9))

        def ask(self, world, position, time_s, **_):
            questions.put((position[0], time_s))
            answers.acquire()
            return SimulationResult(Simulator(world).start(position, time_s), 1.0)

    monkeypatch.setattr(live, "SimulationProcess", Stalling)
    with closing(live.LiveRenderer(replace(WORLD, gain_db=None))) as renderer:
        questions.get(timeout=240)
        answers.release()
        questions.get(timeout=240)
        for stall in range(1, 6):
            heard = renderer.process(aw.Pose((0.2 * stall, 0, 0)), RATE // 2)
            assert heard[:, 0].reshape(-1, 480).std(axis=1)[stall == 1 :].min() > 0.01
            answers.release()
            assert questions.get(timeout=240) == pytest.approx((0.2 * stall, 0.5 * stall), abs=0.1)


def test_live_sound_has_the_level_of_a_render_where_the_acoustic_mesh_lacks_the_sources_object():
    seen = world(replace(WORLD.sources[0], object="radio"), [ground(), box((-3, 0, 0), (-2.5, 1, 1), name="radio")])
    heard = replace(seen, acoustic_mesh=world([], [ground()]).mesh, listener=aw.Pose((0, 1.6, 0)), gain_db=10)
    with closing(live.LiveRenderer(heard)) as renderer:
        until(lambda: renderer.ready, "the first state")
        samples = renderer.process(heard.listener, RATE // 2)
    assert samples.std(axis=0) == pytest.approx(aw.Renderer(heard).process(heard.listener, RATE // 2).std(axis=0), 0.05)


def test_a_closed_renderer_is_freed_though_the_viewer_has_frozen_it():
    with closing(live.LiveRenderer(WORLD)) as renderer:
        until(partial(getattr, renderer, "ready"), "the first state")
        gc.freeze()
    remains = weakref.ref(renderer)
    del renderer
    is_freed = remains() is None
    gc.unfreeze()
    assert is_freed


def test_a_device_that_disappears_is_reported(speakers, link):
    sound = link()
    until(lambda: sound.status.ready and sound.status.rate and not sound.status.problem, "sound")
    speakers.server.kill()
    until(lambda: sound.status.problem, "the notice")


@pytest.mark.slow
def test_the_sound_can_be_started_again_after_its_process_dies(speakers, link):
    sound = link()
    until(lambda: sound.status.ready, "sound")
    os.kill(sound.pid, signal.SIGKILL)
    until(lambda: sound.status.problem == STOPPED and not speakers.listen(0.1).any(), "silence")
    sound.restart()
    until(lambda: speakers.listen(0.1).any() and sound.status.ready, "sound again")


def test_a_damaged_sofa_file_is_named_and_the_old_ears_stay(no_speakers, link, tmp_path):
    (tmp_path / "cut.sofa").write_bytes(b"\x89HDF\r\n")
    sound = link()
    until(lambda: sound.status.ready, "sound")
    sound.listen(Listening(hrtf=str(tmp_path / "cut.sofa")))
    assert "cut.sofa" in until(lambda: sound.notices, "the notice")[0]
    assert (sound.status.ready, sound.status.listening) == (True, Listening())
    sound.listen(Listening(format="stereo"))
    until(lambda: sound.status.listening.format == "stereo" and sound.status.ready, "speakers")
