"""`audible-world render`: a walk through a world → audio or video."""

import argparse
from pathlib import Path

from audible_world.cli import options
from audible_world.cli.precompile import compiling_ahead
from audible_world.cli.progress import progress_bars
from audible_world.support.errors import InputError, number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_world(parser)
    parser.add_argument("-o", "--output", required=True, metavar="OUT", help="a .wav or .flac file, or an .mp4 video")
    parser.add_argument("--walk", metavar="FILE", help="a CSV of t,x,y,z,yaw, or JSON (default: the world's own walk)")
    options.add_pose(parser)
    parser.add_argument("--duration", type=float, metavar="S", help="seconds (default: the walk's, or 10 standing)")
    options.add_receiver(parser, "binaural, or ambix for a 360° video")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="redraws the reverberation and random events")
    parser.add_argument(
        "--projection",
        choices=("flat", "360"),
        default="flat",
        help="of a video: the view ahead (the default), or all round with AmbiX sound, marked for video sites",
    )
    parser.add_argument("--width", type=int, metavar="PX", help="of a video (default: 1280, or 2048 for 360)")
    parser.add_argument("--only", action="append", metavar="ID", help="hear only this source; may be repeated")
    parser.add_argument(
        "--stems", action="store_true", help="also write each source, as OUT.ID.wav; they sum to the mix"
    )
    parser.add_argument("--calibrated", action="store_true", help="float samples in pascals, with no gain or limiter")
    options.add_force(parser)
    parser.epilog = (
        "examples:\n  audible-world render square -o walk.wav\n"
        "  audible-world render square -o here.wav --at=2,1.6,-3 --yaw=90 --duration 20 --format ambix --order 3\n"
        "  audible-world render square -o mics.wav --format array --array tetrahedral --rate 24000\n"
        "  audible-world render square -o walk.mp4 --projection 360 --width 3840"
    )


def run(arguments: argparse.Namespace) -> None:
    from audible_world.support.outputs import check_output
    from audible_world.world.walk import Walk

    output, stands = Path(arguments.output), arguments.at is not None or arguments.yaw is not None
    is_video = output.suffix.lower() == ".mp4"
    if output.suffix.lower() not in (".wav", ".flac", ".mp4"):
        raise InputError(f"{output}: not a format that is written; end the name in .wav, .flac or .mp4")
    if arguments.walk is not None and stands:
        raise InputError("--walk cannot go with --at or --yaw; give a walk, or a place to stand")
    all_round = arguments.projection == "360"
    if is_video:
        _check_video(output, arguments, all_round)
    elif all_round or arguments.width is not None:
        raise InputError(f"{output}: --projection and --width belong to a video; end the name in .mp4")
    world = options.chosen_world(arguments)
    walk = None if arguments.walk is None else Walk.read(arguments.walk)
    standing = options.chosen_pose(arguments, world) if stands else None
    from audible_world.rendering.offline import RenderJob, write_audio  # slow, so after the quick checks

    job = RenderJob(
        world=world,
        walk=walk or standing,
        duration_s=arguments.duration,
        receiver=options.chosen_receiver(arguments, "ambix" if all_round else "binaural"),
        seed=arguments.seed,
        only=arguments.only,
        calibrated=arguments.calibrated,
    )
    check_output(output)
    with progress_bars() as progress, compiling_ahead("mixer"):
        if is_video:
            from audible_world.viewer.video.encode import size_of_width, write_take

            write_take(output, job, progress, size_of_width(arguments.width, all_round=all_round), all_round=all_round)
            paths = [output]
        else:
            paths = write_audio(output, job, stems=arguments.stems, progress=progress)
    for path in paths:
        print(f"{path}: {job.frames / job.receiver.rate:.1f} s, {job.receiver.name}")


def _check_video(output: Path, arguments: argparse.Namespace, all_round: bool) -> None:
    if arguments.stems or arguments.calibrated:
        raise InputError(f"{output}: a video takes no --stems or --calibrated; write those to a .wav")
    if arguments.format in ("5.1", "7.1.4", "array") or arguments.array is not None or arguments.rate != 48_000:
        raise InputError(f"{output}: a video takes no surround sound, --array or --rate; write those to a .wav")
    if all_round and (arguments.format not in (None, "ambix") or arguments.order != 1 or arguments.hrtf):
        raise InputError(f"{output}: a 360° video's sound is first-order AmbiX; leave out --format, --order and --hrtf")
    if arguments.format == "ambix" and not all_round:
        raise InputError(f"{output}: only a 360° video takes --format ambix; add --projection 360, or write a .wav")
    if arguments.width is not None:
        number("--width", arguments.width, 128, 7680)
