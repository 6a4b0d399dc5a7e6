"""Write a world's folder by hand, and compare its reverberation time with Eyring's formula."""

import json
from pathlib import Path

import numpy as np
import scipy.signal
import soundfile
import trimesh

import audible_world as aw

ABSORPTION = 0.15
folder = Path("room")
folder.mkdir(exist_ok=True)
room = trimesh.creation.box(bounds=[(0, 0, 0), (7, 3, 5)])
room.export(folder / "room.glb")
soundfile.write(folder / "hiss.wav", np.random.default_rng(0).uniform(-1, 1, 48_000), 48_000)
document = {
    "version": 1,
    "mesh": "room.glb",
    "listener": {"position": [2, 1.6, 4]},
    "materials": {"default": {"absorption": ABSORPTION, "scattering": 0.5}},
    "sources": [{"id": "radio", "points": [[5, 1, 1.5]], "audio": "hiss.wav", "level_db": 62}],
}
(folder / "world.json").write_text(json.dumps(document, indent=2))

response = aw.impulse_response(aw.load(folder), "radio")[:, 0]
band = scipy.signal.sosfilt(scipy.signal.butter(4, (350, 1400), "bandpass", fs=48_000, output="sos"), response)
left = np.cumsum(band[::-1] ** 2)[::-1] / np.sum(band**2)
t30_s = 2 * (np.argmax(left < 10**-3.5) - np.argmax(left < 10**-0.5)) / 48_000
eyring_s = 0.161 * room.volume / (-room.area * np.log(1 - ABSORPTION))
print(f"T30 is {t30_s:.2f} s, and Eyring's formula gives {eyring_s:.2f} s")
