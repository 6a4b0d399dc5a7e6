"""Opens the viewer, and runs it until it is closed."""

import os
import signal
import sys
import weakref
from pathlib import Path
from typing import Any

from PySide6.QtCore import QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from audible_world.world.world import World

from .audio.client import AudioClient
from .ui import theme
from .ui.icons import app_icon
from .ui.window import Window

windows: weakref.WeakSet[Window] = weakref.WeakSet()
"""Those that are open, for whatever measures them."""


def open_window(
    sound: AudioClient,
    world: World | None = None,
    folder: Path | None = None,
    prompt: str | Path | None = None,
    generation_options: dict[str, Any] | None = None,
) -> Window:
    """Show a world, or start on the one that a prompt describes, or else ask for a prompt."""
    if QApplication.instance() is None:
        _start_application()
    window = Window(sound, generation_options)
    windows.add(window)
    if world:
        window.open(world, folder)
    elif prompt:
        window.workshop.generate(prompt)
    else:
        window.prompt.ask()
    window.show()
    window.activateWindow()
    return window


def run(window: Window) -> int:
    """Handle events until the window closes or a signal ends the program, and return its exit status."""
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda number, _: QApplication.exit(128 + number))
    status = QApplication.exec()
    window.shut_down()
    return status


def _start_application() -> None:
    complaints: list[str] = []

    def explain(kind: QtMsgType, context: object, message: str) -> None:
        """Qt aborts if it cannot open a display. Say why in a line, and leave quietly."""
        complaints.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(
                f"audible-world: no window can be opened ({complaints[0].splitlines()[0].strip()}).\n"
                "Check the display, or run 'audible-world doctor' to see what to install.",
                file=sys.stderr,
                flush=True,
            )
            os._exit(2)

    qInstallMessageHandler(explain)
    application = QApplication(["audible-world"])
    qInstallMessageHandler(None)
    application.setApplicationName("Audible World")
    application.setWindowIcon(app_icon())
    theme.apply(application)
