"""Selecting a shape on the set-up's chart: terrain, a goal mark or the picture."""

from math import dist

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from shipwright.battle.encounter import Encounter
from shipwright.battle.encounter.parts import ChartPart, circle_of, parts_of
from shipwright.battle.state.scene import Scene
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.chart import picture_box
from shipwright.ui.combat.board.coasts import coast
from shipwright.ui.combat.board.pens import NO_BRUSH, pen
from shipwright.ui.theme import colours

HANDLE = 6  # pixels, from its middle to its side


def shape_at(
    camera: Camera, encounter: Encounter, picked: ChartPart | None, pixel: QPointF
) -> ChartPart | None:
    """Find the smallest shape under a pixel.

    The picture counts only once it is selected, so that dragging over it can pan the chart.
    """
    scene, point = encounter.scene, camera.under(pixel)

    def holds(part: ChartPart) -> bool:
        if part.kind == "terrain":
            return scene.terrain[part.number].contains(point)
        if part.kind == "mark":
            centre, radius = circle_of(scene, part)
            return dist(point, centre) <= radius
        return part.kind == "picture" and part == picked and _picture(camera, scene).contains(pixel)

    under = filter(holds, parts_of(encounter))
    return min(under, key=lambda part: circle_of(scene, part).radius, default=None)


def is_on_handle(camera: Camera, scene: Scene, part: ChartPart, pixel: QPointF) -> bool:
    return (
        part.kind != "ship" and QLineF(pixel, _handle(camera, scene, part)).length() <= 2 * HANDLE
    )


def draw_selection(painter: QPainter, camera: Camera, scene: Scene, part: ChartPart) -> None:
    (centre, radius), ink = circle_of(scene, part), colours().accent
    painter.setBrush(NO_BRUSH)
    painter.setPen(pen(ink, 1.3, dashed=True))
    if part.kind == "picture":
        painter.drawRect(_picture(camera, scene))
    else:
        painter.drawEllipse(camera.at(centre), radius * camera.scale, radius * camera.scale)
    if part.kind == "terrain":
        painter.strokePath(coast(camera, scene.terrain[part.number]), pen(ink, 2))
    painter.setPen(pen(ink, 1.5))
    painter.setBrush(QColor(colours().field))
    handle, corner = _handle(camera, scene, part), QPointF(HANDLE, HANDLE)
    painter.drawRect(QRectF(handle - corner, handle + corner))


def _handle(camera: Camera, scene: Scene, part: ChartPart) -> QPointF:
    (x, y), radius = circle_of(scene, part)
    return camera.at((x + radius, y))


def _picture(camera: Camera, scene: Scene) -> QRectF:
    return (scene.background and picture_box(camera, scene.background)) or QRectF()
