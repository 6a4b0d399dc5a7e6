"""The round map in the corner, which turns with the listener."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPolygonF, QRadialGradient, QTransform

from audible_world.viewer.drawing.shot import Plan
from audible_world.viewer.state.camera import Camera
from audible_world.viewer.state.markers import Marker
from audible_world.viewer.state.session import Session
from audible_world.viewer.ui.markers import lines_of, pen
from audible_world.viewer.ui.theme import colour, font
from audible_world.world.units import Array

DIAMETER_PX = 176
_RANGES_M = (4, 6, 8, 12, 16, 24, 32, 48, 64, 128, 256, 512)


class Minimap:
    def __init__(self, session: Session):
        self._session = session
        self._zoom = 0
        self._plan: Plan | None = None
        self._ground, self._ground_key = QImage(), (0.0, 0.0)
        home = np.array(session.opened.listener.position)
        away_m = [
            np.linalg.norm((np.array(s.points) - home)[:, [0, 2]], axis=1).min()
            for s in session.sources
            if s.kind != "ambient"
        ]
        self._fitting = int(np.searchsorted(_RANGES_M, 1.2 * np.percentile(away_m, 75))) if away_m else 3
        walk = session.opened.walk
        times = np.linspace(0, walk.duration_s, 120) if walk else ()
        self._route = np.array([walk.pose_at(time).position for time in times]) if walk else None

    @property
    def range_m(self) -> int:
        nearest, furthest = (1, 5) if self._plan and self._plan.roofed else (3, 7)
        fitting = min(max(self._fitting, nearest), furthest) if self._session.opened.mesh else self._fitting
        return _RANGES_M[min(max(fitting + self._zoom, 0), len(_RANGES_M) - 1)]

    def zoom(self, steps_out: int) -> None:
        before = self.range_m
        self._zoom += steps_out
        if self.range_m == before:
            self._zoom -= steps_out

    def paint(
        self,
        painter: QPainter,
        box: QRectF,
        camera: Camera,
        plan: Plan | None,
        markers: list[Marker],
        paths: list[tuple[str, Array, float]],
    ) -> list[tuple[QRectF, str]]:
        """Paint the map, and return where each source on it can be clicked."""
        self._adopt(plan, painter.device().devicePixelRatioF())
        radius, pose = box.width() / 2, camera.pose
        scale = radius / self.range_m
        to_map = QTransform().translate(box.center().x(), box.center().y()).rotate(pose.yaw).scale(scale, scale)
        to_map.translate(-pose.position[0], -pose.position[2])
        matrix = np.array([[to_map.m11(), to_map.m12()], [0, 0], [to_map.m21(), to_map.m22()]])

        def placed(points: Array) -> Array:
            return (points - pose.position) @ matrix + box.center().toTuple()

        disc = QPainterPath()
        disc.addEllipse(box)
        painter.fillPath(disc, colour("night", 0.88))
        painter.save()
        painter.setClipPath(disc)
        if plan:
            painter.save()
            painter.setTransform(to_map, combine=True)
            x, _, z = plan.centre - plan.reach_m
            painter.drawImage(QRectF(x, z, 2 * plan.reach_m, 2 * plan.reach_m), self._ground)
            painter.restore()
        self._paint_view(painter, box, camera)
        if self._route is not None:
            painter.setPen(pen(colour("text", 0.8 if self._session.touring else 0.3)))
            painter.drawPolyline(_polygon(placed(self._route)))
        for kind, corners, strength in paths:
            painter.setPen(pen(colour(kind, 0.15 + 0.7 * strength**2)))
            painter.drawPolyline(_polygon(placed(corners)))
        for marker in markers:
            self._paint_spread(painter, marker, placed(marker.spread))
        painter.restore()
        self._paint_rim(painter, box)
        return [self._paint_source(painter, box, marker, placed(marker.position)) for marker in markers]

    def _adopt(self, plan: Plan | None, pixel_ratio: float) -> None:
        """Keep the plan at about the size it is shown, dimmed so that sources stand out, with its walls drawn in."""
        known, self._plan = self._plan, plan
        if plan is None or (plan is known and self._ground_key == (self.range_m, pixel_ratio)):
            return
        self._ground_key = self.range_m, pixel_ratio
        side = min(max(round(1.3 * DIAMETER_PX * pixel_ratio * plan.reach_m / self.range_m), 8), 2048)
        height, width = plan.pixels.shape[:2]
        whole = QImage(plan.pixels.data, width, height, QImage.Format.Format_RGBA8888_Premultiplied)
        self._ground = whole.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation).convertedTo(
            QImage.Format.Format_ARGB32_Premultiplied
        )
        with QPainter(self._ground) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceAtop)
            painter.fillRect(self._ground.rect(), colour("night", 0.42))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen(colour("text", 0.85), 1.5 * pixel_ratio))
            painter.drawLines(lines_of(((plan.walls - plan.centre[[0, 2]]) / plan.reach_m + 1) * side / 2))

    @staticmethod
    def _paint_view(painter: QPainter, box: QRectF, camera: Camera) -> None:
        half_deg = math.degrees(math.atan(camera.width / 2 / camera.focal_px))
        beam = QRadialGradient(box.center(), box.width() / 2)
        beam.setColorAt(0, colour("text", 0.3))
        beam.setColorAt(1, colour("text", 0.02))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(beam)
        painter.drawPie(box, round(16 * (90 - half_deg)), round(32 * half_deg))

    def _paint_spread(self, painter: QPainter, marker: Marker, pixels: Array) -> None:
        if marker.source.kind == "line":
            painter.setPen(pen(colour("line", 0.85), 2))
            painter.drawPolyline(_polygon(pixels))
        elif marker.source.kind == "area":
            painter.setPen(pen(colour("area", 0.7), 2))
            painter.drawPoints(_polygon(pixels))

    def _paint_rim(self, painter: QPainter, box: QRectF) -> None:
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(pen(colour("night"), 4))
        painter.drawEllipse(box)
        painter.setPen(pen(colour("text", 0.3)))
        painter.drawEllipse(box.adjusted(-2, -2, 2, 2))
        tag = QRectF(box.center().x() - 22, box.bottom() - 9, 44, 17)
        painter.setBrush(colour("night"))
        painter.drawRoundedRect(tag, 8.5, 8.5)
        painter.setFont(font(10, bold=True))
        painter.setPen(colour("muted"))
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, f"{self.range_m} m")
        painter.setPen(pen(colour("night"), 1.2))
        painter.setBrush(colour("text"))
        painter.drawPolygon(_polygon(np.array([(0, -8), (6, 6), (0, 3), (-6, 6)]) + box.center().toTuple()))

    def _paint_source(self, painter: QPainter, box: QRectF, marker: Marker, pixel: Array) -> tuple[QRectF, str]:
        """One that is off the map sits on the rim."""
        source, offset = marker.source, pixel - box.center().toTuple()
        beyond = max(1.0, float(np.hypot(*offset)) / (box.width() / 2))
        centre, pulse = box.center() + QPointF(*offset / beyond), self._session.meters.pulse(source.id)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour(source.kind, 0.3))
        painter.drawEllipse(centre, 3 + 8 * pulse, 3 + 8 * pulse)
        chosen, size = source is self._session.selected, 3.0 if beyond > 1 else 3.8
        painter.setPen(pen(colour("text"), 1.8) if chosen else pen(colour("night")))
        painter.setBrush(colour("faint" if source.id in self._session.silenced else source.kind))
        painter.drawEllipse(centre, size + chosen, size + chosen)
        return QRectF(centre.x() - 7, centre.y() - 7, 14, 14), source.id


def _polygon(pixels: Array) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in np.clip(pixels, -1e5, 1e5).tolist()])
