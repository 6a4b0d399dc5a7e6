"""`audible-world export`: a world → a web page, a folder for the web, or one glTF file."""

import argparse
import os
from pathlib import Path

from audible_world.cli import options
from audible_world.cli.progress import progress_bars
from audible_world.support.errors import InputError
from audible_world.support.outputs import output_file


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_world(parser)
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="OUT",
        help="OUT.html: one page to walk and listen in; FOLDER/: the same as files, with the audio engine as a module; "
        "OUT.glb: the mesh, with sounds by the KHR_audio_emitter draft",
    )
    parser.add_argument("--title", metavar="TEXT", help="the page's heading (default: the world's prompt)")
    options.add_force(parser)
    parser.epilog = (
        "examples:\n  audible-world export square -o square.html\n  audible-world export square -o site/\n"
        "  audible-world export square -o square.glb"
    )


def run(arguments: argparse.Namespace) -> None:
    output = Path(arguments.output)
    suffix, is_folder = output.suffix.lower(), arguments.output.endswith(("/", os.sep))
    if not is_folder and suffix not in (".glb", ".html", ".htm"):
        raise InputError(f"{arguments.output}: end the name in .html for a page, / for a folder, or .glb for glTF")
    if arguments.title is not None and suffix == ".glb" and not is_folder:
        raise InputError("--title belongs to a page; end the name in .html or /")
    world = options.chosen_world(arguments)

    with progress_bars() as progress:
        if suffix == ".glb" and not is_folder:
            from audible_world.export.gltf import export_glb

            with output_file(output) as scratch:
                size = scratch.write_bytes(export_glb(world, progress))
        else:
            from audible_world.export.web.site import write_folder, write_page

            size = (write_folder if is_folder else write_page)(world, output, progress, arguments.title)
    print(f"{arguments.output}: {len(world.sources)} sources, {size / 1e6:.1f} MB")
