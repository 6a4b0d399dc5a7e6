"""Small pieces that several parts of the window are built from."""

import html
from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QPushButton, QToolButton, QVBoxLayout, QWidget

Layout = TypeVar("Layout", bound=QBoxLayout)
Item = QWidget | QLayout | int | None
"""A whole number is a gap, and None is a stretch."""


def row(*items: Item, gap: int = 6, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QHBoxLayout:
    return _filled(QHBoxLayout(), items, gap, margins)


def column(*items: Item, gap: int = 6, margins: tuple[int, int, int, int] = (0, 0, 0, 0)) -> QVBoxLayout:
    return _filled(QVBoxLayout(), items, gap, margins)


def _filled(layout: Layout, items: tuple[Item, ...], gap: int, margins: tuple[int, int, int, int]) -> Layout:
    layout.setSpacing(gap)
    layout.setContentsMargins(*margins)
    for item in items:
        if item is None:
            layout.addStretch()
        elif isinstance(item, int):
            layout.addSpacing(item)
        elif isinstance(item, QLayout):
            layout.addLayout(item)
        else:
            layout.addWidget(item)
    return layout


def framed(style: str, layout: QLayout, parent: QWidget | None = None) -> QFrame:
    frame = QFrame(parent)
    frame.setObjectName(style)
    frame.setLayout(layout)
    frame.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
    return frame


def tool(action: QAction) -> QToolButton:
    """Return an icon button that leaves the keys with the view."""
    result = QToolButton()
    result.setDefaultAction(action)
    result.setIconSize(QSize(18, 18))
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return result


def button(text: str, pressed: Callable[[], object] | None = None, role: str = "") -> QPushButton:
    result = QPushButton(text)
    result.setProperty("role", role)
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if pressed:
        result.clicked.connect(lambda: pressed())
    return result


def plain_tip(text: str) -> str:
    """Return a tooltip that shows this text as it is. Qt would take anything that looks like markup for it."""
    return f"<span>{html.escape(text)}</span>" if text else ""


def plain_item(text: str) -> str:
    """Return the text of a button or menu item, in which Qt would take an ampersand for a shortcut."""
    return text.replace("&", "&&")
