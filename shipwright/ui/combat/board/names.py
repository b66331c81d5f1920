"""The label beside each ship: her side, her name, and what has just befallen her."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from shipwright.ui.combat.badges import draw_badge
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import NO_PEN, draw_tag, tag_box
from shipwright.ui.combat.board.ships import Piece
from shipwright.ui.theme import colours, faded, scaled
from shipwright.ui.widgets.text import elided

LONGEST_NAME = 130  # pixels
HEIGHT = 20
AROUND = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


def draw_names(
    painter: QPainter,
    camera: Camera,
    pieces: Sequence[Piece],
    acting: int,
    news: Mapping[int, str],
    marks: Sequence[QPointF],
) -> None:
    """A ship that finds no room has her badge alone."""

    def claim(piece: Piece) -> tuple[bool, ...]:
        return piece.vessel.index == acting, piece.vessel.index in news, not piece.vessel.out

    pieces = sorted(pieces, key=claim, reverse=True)
    hulls = [piece.outline(camera).boundingRect() for piece in pieces]
    taken = [hull for hull, piece in zip(hulls, pieces, strict=True) if not piece.vessel.out]
    for piece, hull in zip(pieces, hulls, strict=True):
        if not camera.screen.intersects(hull):
            continue
        text, latest = _caption(painter, piece), news.get(piece.vessel.index, "")
        chip = tag_box(painter, QPointF(hull.center().x(), hull.top() - 10), f"{latest} ")
        width = painter.fontMetrics().horizontalAdvance(text) + 28 + chip.width() * bool(latest)
        free = [
            box
            for box in _places(hull, width)
            if camera.screen.contains(box) and not any(map(box.intersects, taken))
        ]
        if free:
            box = min(free, key=lambda each: sum(map(each.adjusted(-4, -4, 4, 4).contains, marks)))
            taken.append(box)
            _draw_name(painter, box, piece, text)
            chip.moveCenter(QPointF(box.right() - chip.width() / 2 - 1, box.center().y()))
        elif not piece.vessel.out:
            draw_badge(painter, hull.center(), piece.vessel.side, 11)
        if latest and (free or not piece.vessel.out):
            _draw_news(painter, chip, latest)


def _places(hull: QRectF, width: float) -> Iterator[QRectF]:
    for east, south in AROUND:
        across = width / 2 if south else (hull.width() + width) / 2 + 6
        box = QRectF(0, 0, width, HEIGHT)
        box.moveCenter(hull.center() + QPointF(east * across, south * (hull.height() / 2 + 16)))
        yield box


def _caption(painter: QPainter, piece: Piece) -> str:
    name = elided(painter.fontMetrics(), piece.vessel.name, LONGEST_NAME)
    if piece.vessel.out:
        return f"{name}, {piece.vessel.out}"
    return f"{name} · level {piece.pose.level}" if piece.pose.level else name


def _draw_name(painter: QPainter, box: QRectF, piece: Piece, text: str) -> None:
    theme = colours()
    painter.setPen(NO_PEN)
    painter.setBrush(faded(theme.panel, 0.92))
    painter.drawRoundedRect(box, 5, 5)
    draw_badge(painter, QPointF(box.left() + 11, box.center().y()), piece.vessel.side, 13)
    painter.setPen(theme.muted if piece.vessel.out else theme.ink)
    painter.drawText(box.adjusted(22, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)


def _draw_news(painter: QPainter, box: QRectF, text: str) -> None:
    painter.save()
    painter.setFont(scaled(painter.font(), 1, bold=True))
    draw_tag(painter, box, text, colours().on_accent, colours().error)
    painter.restore()
