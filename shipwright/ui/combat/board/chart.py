"""The chart without its ships: water, a picture, terrain, the grid, the weather and the goals."""

from base64 import b64decode
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QRadialGradient, QTransform

from shipwright.battle.state.scene import Background
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board import terrain
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.chart_colours import ChartColours
from shipwright.ui.combat.board.grid import SMALLEST_HEX, draw_grid
from shipwright.ui.combat.board.pens import NO_BRUSH, draw_flag, pen, with_opacity
from shipwright.ui.theme import faded
from shipwright.view.chart import Chart, Destination

WAVES_APART = 120  # pixels
OVER_A_PICTURE = 0.45  # the opacity of terrain, which then only marks what the rules count


def draw_chart(
    painter: QPainter, camera: Camera, chart: Chart, ink: ChartColours, *, grid: bool = True
) -> None:
    """Draw all that lies under the ships."""
    painter.save()
    painter.setRenderHints(
        QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
    )
    _draw_water(painter, camera, chart, ink)
    if chart.background and (box := picture_box(camera, chart.background)):
        painter.drawImage(box, _image(chart.background.picture))
        painter.setOpacity(OVER_A_PICTURE)
    terrain.draw_terrain(painter, camera, chart.features, ink)
    painter.setOpacity(1)
    terrain.draw_mist(painter, camera, chart.features, ink)
    if chart.sky in ("night", "mist"):
        veil = faded(ink.night, 0.27) if chart.sky == "night" else faded(ink.mist, 0.4)
        painter.fillRect(camera.screen, veil)
    if grid:
        painter.setPen(pen(faded(ink.contour, 0.22 if chart.board.hexes else 0.16), 0.8))
        draw_grid(painter, camera, chart.board)
        if camera.scale >= SMALLEST_HEX:
            terrain.draw_covered_hexes(painter, camera, chart.features, ink)
    terrain.draw_heights(painter, camera, chart.features, ink)
    for destination in chart.destinations:
        _draw_destination(painter, camera, destination)
    painter.restore()


def picture_box(camera: Camera, background: Background) -> QRectF | None:
    """Return where the GM's picture lies on the screen, if it can be shown."""
    if (image := _image(background.picture)).isNull():
        return None
    width = background.width * camera.scale
    box = QRectF(0, 0, width, width * image.height() / image.width())
    box.moveCenter(camera.at(background.at))
    return box


@lru_cache(maxsize=2)
def _image(picture: str) -> QImage:
    return QImage.fromData(b64decode(picture))


def _draw_water(painter: QPainter, camera: Camera, chart: Chart, ink: ChartColours) -> None:
    screen = camera.screen
    depth = QRadialGradient(screen.center(), QLineF(screen.center(), screen.topLeft()).length())
    depth.setColorAt(0.35, QColor(ink.water))
    depth.setColorAt(1, QColor(ink.deep))
    painter.fillRect(screen, depth)
    if chart.sky == "calm":
        return
    rough = chart.sky == "rough"
    wave = QPainterPath(QPointF(-9, 0))
    for crest in (-9, -3, 3):
        wave.quadTo(crest + 3, 5 if rough else 3, crest + 6, 0)
    apart, size = (WAVES_APART * 0.5, 1.3) if rough else (WAVES_APART, 1)
    stroke = pen(faded(ink.contour, 0.42 if rough else 0.3), 1)
    for spot, noise in terrain.scattered_points(
        screen, camera.at((0, 0)), apart * 1.3, apart * 0.7
    ):
        if noise < 0.7:
            frame = QTransform.fromTranslate(spot.x(), spot.y()).scale(size, size)
            painter.strokePath(frame.map(wave), stroke)


def _draw_destination(painter: QPainter, camera: Camera, place: Destination) -> None:
    colour, centre = side_colour(place.side), camera.at(place.centre)
    radius = place.radius * camera.scale
    painter.setPen(pen(colour, 2, dashed=True))
    painter.setBrush(with_opacity(colour, 0.1))
    painter.drawEllipse(centre, radius, radius)
    painter.setBrush(NO_BRUSH)
    draw_flag(painter, centre + QPointF(-4, 10), place.side, 26)
