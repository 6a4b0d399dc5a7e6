"""Turn a folder of 360° photos into worlds, and score their sources against the folder's index.json.

    python benchmarks/photos.py ../shared/data/panoramas -o out/photos [--half tuning|other]

Every other photo in sorted order, from the first, is the tuning half. Each is copied under a name that says nothing.
A world that is already in the output folder is scored again, and not made again. Precision needs a pair of eyes:
photo_verdicts.yaml has a verdict on each source that has been looked at, and one that has none counts as false.
"""

import argparse
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np
import yaml

from audible_world.spatial.polyline import evenly_along
from audible_world.world.coordinates import angles, direction, unit

WITHIN_DEG = 15.0
HALVES = {"tuning": slice(0, None, 2), "other": slice(1, None, 2)}
KINDS = yaml.safe_load(Path(__file__).with_name("photo_labels.yaml").read_bytes())
VERDICTS = yaml.safe_load(Path(__file__).with_name("photo_verdicts.yaml").read_bytes()) or {}


def generate(photo, folder):
    """Return the seconds, CPU seconds and peak gigabytes of the real command, with an empty cache of results."""
    with tempfile.TemporaryDirectory() as scratch:
        nameless = shutil.copyfile(photo, Path(scratch, "photo").with_suffix(photo.suffix))
        command = [sys.executable, "-m", "audible_world", "generate", "--panorama", nameless, "-o", folder]
        start = time.perf_counter()
        child = subprocess.Popen(command, env={**os.environ, "AUDIBLE_WORLD_CACHE": scratch}, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        raise SystemExit(f"{photo.name} failed")
    peak_gb = usage.ru_maxrss / (1e9 if sys.platform == "darwin" else 1e9 / 1024)
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, peak_gb


def towards(u, v):
    return direction(180 - 360 * np.asarray(u), 90 - 180 * v)


def bearings(source, eye):
    """Return the directions in which a source lies."""
    points = np.array(source["points"])
    return unit((evenly_along(points, 600) if source["kind"] == "line" else points) - eye)


def degrees_apart(some, others):
    return float(np.degrees(np.arccos(np.clip(np.max(np.atleast_2d(some) @ np.atleast_2d(others).T), -1, 1))))


def kind_of(label):
    return next((kind for kind in KINDS if re.search(rf"\b(loud)?({'|'.join(kind['words'])})", label)), {})


def score(entry, world):
    """Return a photo's counts, and a line about each miss."""
    eye, counts, notes = world["listener"]["position"], Counter(photos=1), []
    placed = [(source, bearings(source, eye)) for source in world["sources"] if source["kind"] != "ambient"]
    counts["setting"] = int(world["setting"]["indoor"] == (entry["setting"] == "indoor"))
    for truth in (truth for truth in entry["audible"] if truth["kind"] != "ambient"):
        kind, (first, last) = kind_of(truth["label"]), truth["u_range"]
        fitting = [where for source, where in placed if source["label"] in kind.get("sources", ())]
        span = towards(np.linspace(first, last + (last < first), 100), truth["v"])
        off, off_span = (
            min((degrees_apart(target, where) for where in fitting), default=180.0)
            for target in (towards(truth["u"], truth["v"]), span)
        )
        for group in ("all", "core")[: 1 + kind.get("core", False)]:
            counts.update({group: 1, f"{group} found": off <= WITHIN_DEG, f"{group} spanned": off_span <= WITHIN_DEG})
        if off > WITHIN_DEG:
            notes.append(f"missed {truth['label']} at u={truth['u']}" + f", by {off:.0f}°" * bool(fitting))
    for source, where in placed:
        verdict = _verdict(entry["file"], source["label"], where)
        counts.update({"sources": 1, "false": verdict is not True, "unjudged": verdict is None})
        if verdict is not True:
            yaw, pitch = angles(where[len(where) // 2])
            place = f"[{source['label']}, {0.5 - yaw / 360:.2f}, {0.5 - pitch / 180:.2f}]"
            notes.append(f"{'unjudged' if verdict is None else 'false'} {place}")
    return counts, notes


def _verdict(file, label, where):
    """Return whether there is something there, by the nearest verdict on this label; or None if there is none near."""
    near = [
        (degrees_apart(towards(u, v), where), key == "there")
        for key, judged in VERDICTS.get(file, {}).items()
        for name, u, v in judged
        if name == label
    ]
    return min(near)[1] if near and min(near)[0] <= WITHIN_DEG else None


def report(half, counts):
    def share(part, whole):
        return f"{counts[part]}/{counts[whole]} ({counts[part] / max(counts[whole], 1):.0%})"

    print(f"{half} half, {counts['photos']} photos")
    for group, title, target in (("core", "people, vehicles, foliage, water", 85), ("all", "all placed labels", 85)):
        found, spanned = share(f"{group} found", group), share(f"{group} spanned", group)
        print(f"  {title}: {found} at the label's centre, {spanned} anywhere on its span; target {target}%")
    print(f"  sources with nothing there: {share('false', 'sources')}, {counts['unjudged']} unjudged; target 15%")
    print(f"  indoors or outdoors: {share('setting', 'photos')}; target 90%")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("photos", type=Path)
    parser.add_argument("-o", "--output", type=Path, required=True)
    parser.add_argument("--half", choices=HALVES)
    arguments = parser.parse_args()
    index = json.loads((arguments.photos / "index.json").read_bytes())
    entries = sorted(index["panoramas"], key=lambda entry: entry["file"])
    for half in [arguments.half] if arguments.half else HALVES:
        total = Counter()
        for entry in entries[HALVES[half]]:
            folder, cost = arguments.output / Path(entry["file"]).stem, ""
            if not (folder / "world.json").exists():
                cost = "{:.0f} s, {:.0f} CPU s, {:.1f} GB".format(*generate(arguments.photos / entry["file"], folder))
            counts, notes = score(entry, json.loads((folder / "world.json").read_bytes()))
            total.update(counts)
            print(f"{entry['file']}: {cost}", *notes, sep="\n    ", flush=True)
        report(half, total)


if __name__ == "__main__":
    main()
