"""Parses the command line, runs a command, and turns a user's mistake into a message and exit status 2."""

import argparse
import atexit
import gc
import logging
import os
import re
import signal
import sys
import warnings
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import audible_world
from audible_world.support.atomic import remove_scratch
from audible_world.support.errors import InputError, InputWarning
from audible_world.support.interrupts import stopping_on_signals
from audible_world.support.processes import end_descendants

# Each names a module here with `add_arguments(parser)` and `run(arguments)`. Only the chosen one is imported.
COMMANDS = {
    "generate": "make a world from a prompt, a plan, a 360° photo or a mesh",
    "plan": "show how a prompt is read, and build nothing",
    "list": "list the places, things, sounds and styles that can be built",
    "view": "walk through a world, hear it live and edit it",
    "render": "render a walk through a world to audio or video",
    "ir": "write the impulse response from a source to a listener",
    "sound": "make one dry, loopable sound from text",
    "info": "describe a world and its sources",
    "batch": "generate and render many prompts, here or on a cluster",
    "dataset": "make room responses, or event clips with labels, from worlds",
    "evaluate": "compare our method with baselines, or with your own, over 80 scenes",
    "answers": "analyse the answers to an evaluation's listening test",
    "export": "write a world as a web page to walk and listen in, or as glTF",
    "doctor": "check that this machine has what is needed",
}
_SHOW_CURSOR = "\x1b[?25h"


class _Parser(argparse.ArgumentParser):
    def __init__(self, **options: Any):
        super().__init__(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **options)
        self._negative_number_matcher = re.compile(r"^-\.?\d")  # so that "--at -1,1.6,2" is a value

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\nSee '{self.prog} --help'.\n")


def _parser(chosen: str | None) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="audible-world",
        description="From a text prompt to a 3D world that you can walk through and hear.",
        epilog='example:\n  audible-world generate "a fountain in a town square, pigeons" -o square\n'
        "  audible-world render square -o square.wav",
    )
    parser.add_argument("--version", action="version", version=f"audible-world {audible_world.__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == chosen:
            module = import_module(f"audible_world.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


class _Notes(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        print(f"note: {record.getMessage()}", file=sys.stderr)  # looked up each time: progress bars replace it


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    words = list(sys.argv[1:] if argv is None else argv)
    # The libraries' many objects all live to the end, and searching them for garbage slows the start and the exit.
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
    sys.setswitchinterval(0.0005)  # a thread that returns from a kernel must not wait long for one that runs Python
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace")  # a Windows pipe lacks most of Unicode
    notes = logging.getLogger("audible_world")
    notes.handlers, notes.propagate = [_Notes()], False
    notes.setLevel(logging.INFO)
    is_whole_process = argv is None
    if is_whole_process and signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # after the command, as Python exits, it would drop the interrupt

    statuses: list[int] = []
    if is_whole_process and words[:1] == ["view"]:
        atexit.register(_exit_at_once, statuses)  # now, so that it runs after what the libraries register

    def clean_up() -> None:
        if is_whole_process:
            end_descendants()
        remove_scratch()
        if sys.stderr.isatty():
            print(_SHOW_CURSOR, end="", file=sys.stderr, flush=True)  # progress bars hide it

    try:
        with stopping_on_signals(clean_up), warnings.catch_warnings():
            warnings.simplefilter("default", InputWarning)
            warnings.showwarning = lambda message, *_: print(f"warning: {message}", file=sys.stderr)
            arguments = _parser(words[0] if words else None).parse_args(words or ["--help"])
            statuses.append(_run(arguments))
            return statuses[0]
    except InputError as error:
        print(f"audible-world: {error}", file=sys.stderr)
        return 2
    except ImportError as error:
        print(f"audible-world: {error}\nRun 'audible-world doctor' to see what to install.", file=sys.stderr)
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:  # such as a name that is too long, or a folder that may not be read
        if error.filename is None:
            raise
        print(f"audible-world: {error.filename}: {error.strerror}; give another path", file=sys.stderr)
        return 2
    except KeyboardInterrupt as interrupt:
        print("audible-world: interrupted", file=sys.stderr)
        return getattr(interrupt, "status", 130)


def _exit_at_once(statuses: list[int]) -> None:
    """Python would now end the viewer's spare threads by force, and one that is inside C++ code aborts the process."""
    for status in statuses:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(status)


def _run(arguments: argparse.Namespace) -> int:
    from audible_world.support.outputs import protecting  # slow to import, and --help has no use for it

    with protecting(force=getattr(arguments, "force", False)):
        return arguments.run(arguments) or 0
