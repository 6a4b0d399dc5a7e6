"""`audible-world sound`: one dry, loopable sound from text."""

import argparse
import sys
from pathlib import Path

from audible_world.world.atomic import replacing_file
from audible_world.world.errors import InputError, inside

_EXAMPLES = """examples:
  audible-world sound "a dog barking" -o dog.wav
  audible-world sound "rain on a roof" -o rain.flac --duration 120 --seed 3
  audible-world sound waves -o waves.wav --sounds my-recordings"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    parser.add_argument("text", metavar="TEXT", help='what makes the sound, such as "a church bell"')
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="a .wav or .flac file: mono, 48 kHz")
    parser.add_argument(
        "--duration", type=float, metavar="S", help="the loop's length in seconds (default: 32 or more)"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another gives another take (default: 0)")
    parser.add_argument("--profile", choices=("auto", "builtin", "neural"), default="auto", help="(default: auto)")
    parser.add_argument("--sounds", metavar="FOLDER", help="use your own recordings if one matches")


def run(arguments: argparse.Namespace) -> None:
    from audible_world.sounds.procedural import ProceduralSounds, recipe_name
    from audible_world.sounds.recordings import RecordedSounds
    from audible_world.sounds.sound import SoundBackend, frame_count
    from audible_world.world.media import Clip

    output = Path(arguments.output)
    if arguments.profile == "neural":
        raise InputError("--profile neural: this release has no pretrained backends; use builtin or auto")
    if output.suffix.lower() not in (".wav", ".flac"):
        raise InputError(f"{arguments.output}: not a kind of file that can be written; end its name in .wav or .flac")
    if arguments.duration is not None:
        with inside("--"):
            frame_count(arguments.duration)
    backend: SoundBackend = ProceduralSounds() if arguments.sounds is None else RecordedSounds(arguments.sounds)
    if isinstance(backend, RecordedSounds) and output.resolve() in [path.resolve() for path in backend.paths]:
        raise InputError(f"{output}: this is one of the recordings in {arguments.sounds}; write to another file")
    with replacing_file(output) as scratch:
        sound = backend.make(arguments.text, arguments.text, arguments.seed, arguments.duration)
        clip = Clip.from_samples(sound.samples, f"sound{output.suffix.lower()}")
        scratch.write_bytes(clip.data)
    if sound.credit is None and arguments.sounds is not None:
        print(f"No recording in {arguments.sounds} matches, so the sound is synthesised.", file=sys.stderr)
    origin = f"recording: {sound.credit}" if sound.credit else f"builtin recipe: {recipe_name(arguments.text)}"
    print(f"{output}: {clip.duration_s:g} s; {origin}")
