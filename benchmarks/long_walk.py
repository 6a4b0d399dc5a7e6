"""An hour's live walk through a large building with doors, events and footsteps: underruns and memory.

Run with `python benchmarks/long_walk.py [--minutes 60]`. The viewer's audio process plays into a PulseAudio null sink,
with no window. Linux only. It exits 1 if there is an underrun, or if memory grows in the second half.
"""

import argparse
import os
import sys
import time
from dataclasses import replace

import numpy as np
import psutil

import audible_world as aw
import scenes  # noqa: F401  (it puts the tests' helpers on the path)
from audible_world.viewer.audio.client import AudioClient
from audible_world.viewer.audio.messages import Listening
from audible_world.viewer.audio.shared_memory import Head

# isort: split
import virtual_desktop
from buildings import WALL, office_block
from doorways import LEAF
from worlds import box, noise, source, world

LENGTH_M, ROOM_M, PACE_M_S = 200, 8, 1.4
DOORS, LOOPS, EVENTS = 12, 8, 24
MAX_GROWTH = 1.1


def building(seconds):
    """Return 200 rooms on four storeys. Each door opens as the walk up and down the corridor nears it, and shuts."""
    parts, middles = office_block(LENGTH_M, ROOM_M)
    rng, lap_s, doors = np.random.default_rng(0), 2 * (LENGTH_M - 4) / PACE_M_S, []
    for index in range(DOORS):
        x = 2 * ROOM_M * index + 1.5
        parts.append(box((x - 0.5, 0, -1.44), (x + 0.5, 2.1, -1.4), "leaf", f"leaf_{index}"))
        swing = [(0, 0), (1, 1), (8, 1), (9, 0)]
        starts_s = np.arange(max(x - 2, 1) / PACE_M_S, seconds + lap_s, lap_s)
        rows = [(start_s + after_s, opened) for start_s in starts_s for after_s, opened in swing]
        doors.append(aw.Door(id=f"door_{index}", object=f"leaf_{index}", hinge=(x - 0.5, 0, -1.44), open=rows))
    rooms = rng.permutation(middles[:50])
    sources = [source(at, id=f"loop_{i}", audio=noise(5, i), level_db=65) for i, at in enumerate(rooms[:LOOPS])]
    for index, at in enumerate(rooms[LOOPS : LOOPS + EVENTS]):
        timing = {"every_s": (5, 20)} if index % 2 else {"trigger": {"within_m": 5}, "loop": False}
        sources.append(source(at, id=f"event_{index}", audio=noise(1, index), level_db=75, **timing))
    made = world(sources, parts, (2, 1.6, 0), wall=WALL, leaf=LEAF)
    return replace(made, doors=doors, footsteps=True, gain_db=0.0)


def pose_at(time_s):
    along_m = time_s * PACE_M_S % (2 * (LENGTH_M - 4))
    x, yaw = (2 + along_m, -90) if along_m < LENGTH_M - 4 else (2 * LENGTH_M - 6 - along_m, 90)
    return aw.Pose((x, 1.6, 0.5 * np.sin(time_s / 3)), yaw + 40 * np.sin(time_s / 2))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=60)
    minutes = parser.parse_args().minutes
    with virtual_desktop.speakers() as speakers:
        os.environ.update(speakers.environment)
        sound, gigabytes = AudioClient(Listening()), []
        try:
            sound.board.write_head(Head(pose_at(0), 0.0, 0, 1.0))
            sound.open(building(60 * minutes))
            virtual_desktop.until(lambda: sound.status.ready, "the sound")
            audio, began_at = psutil.Process(sound.pid), time.perf_counter()
            print("| minute | underruns | audio, simulation GB | their CPU s | peak |\n" + "| --- " * 5 + "|")
            while len(gigabytes) < minutes:
                time.sleep(0.02)
                sound.board.write_head(Head(pose_at(time_s := time.perf_counter() - began_at), time_s, 1, 1.0))
                if time_s > 60 * (len(gigabytes) + 1):
                    both = [audio, *audio.children()]
                    gigabytes.append([round(each.memory_info().rss / 1e9, 2) for each in both])
                    cpu_s, peak = [round(sum(each.cpu_times()[:2])) for each in both], sound.board.blocks()[:, 4].max()
                    row = (len(gigabytes), sound.board.underruns, gigabytes[-1], cpu_s, f"{peak:.3f}")
                    print(f"| {' | '.join(map(str, row))} |", flush=True)
            problem = sound.status.problem
        finally:
            sound.close()
    early, late = (half.max() for half in np.array_split(np.sum(gigabytes, axis=1), 2))
    print(f"most memory: {early:.2f} GB in the first half, {late:.2f} GB in the second. {problem or ''}")
    return int(bool(sound.board.underruns or problem or late > MAX_GROWTH * early))


if __name__ == "__main__":
    sys.exit(main())
