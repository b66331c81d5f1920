"""The label beside each ship: her side, her name, her height, and what has just befallen her."""

from collections.abc import Iterator, Mapping, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from shipwright.ui.combat.badges import draw_badge
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.pens import NO_PEN, draw_flag, draw_tag
from shipwright.ui.combat.board.plot import Piece
from shipwright.ui.combat.board.ships import draw_height, outline
from shipwright.ui.theme import colours, faded, scaled
from shipwright.ui.widgets.text import elided

LONGEST_NAME = 130  # pixels
HEIGHT, BADGE_ROOM, LEVEL_ROOM, FLAG_ROOM = 20, 22, 30, 20
AROUND = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


def draw_names(
    painter: QPainter,
    camera: Camera,
    pieces: Mapping[int, Piece],
    acting: int | None,
    news: Mapping[int, str],
    marks: Sequence[QPointF],
    reserved: Sequence[QRectF],
) -> None:
    """Label each ship where there is room. One that finds none goes without her name."""

    def claim(piece: Piece) -> tuple[bool, ...]:
        return piece.index == acting, piece.index in news, not piece.out

    ranked = sorted(pieces.values(), key=claim, reverse=True)
    hulls = [outline(camera, piece).boundingRect() for piece in ranked]
    taken = [*reserved, *(hull for hull, piece in zip(hulls, ranked, strict=True) if not piece.out)]
    for piece, hull in zip(ranked, hulls, strict=True):
        if not camera.screen.intersects(hull):
            continue
        text, latest = _caption(painter, piece), news.get(piece.index, "")
        free = [
            box
            for box in _places(hull, _width(painter, piece, text, latest))
            if camera.screen.contains(box) and not any(map(box.intersects, taken))
        ]
        if free:
            box = min(free, key=lambda each: sum(map(each.adjusted(-4, -4, 4, 4).contains, marks)))
            taken.append(box)
            _draw_label(painter, box, piece, text, latest)
        elif not piece.out:
            box = next(_places(hull.adjusted(0, 12, 0, -12), _width(painter, piece, "", latest)))
            _draw_label(painter, box, piece, "", latest)


def _places(hull: QRectF, width: float) -> Iterator[QRectF]:
    for east, south in AROUND:
        across = width / 2 if south else (hull.width() + width) / 2 + 6
        box = QRectF(0, 0, width, HEIGHT)
        box.moveCenter(hull.center() + QPointF(east * across, south * (hull.height() / 2 + 16)))
        yield box


def _caption(painter: QPainter, piece: Piece) -> str:
    name = elided(painter.fontMetrics(), piece.name, LONGEST_NAME)
    return ", ".join(filter(None, (name, piece.out or piece.remark)))


def _room_for(painter: QPainter, text: str, padding: int) -> int:
    return painter.fontMetrics().horizontalAdvance(text) + padding if text else 0


def _is_aloft(piece: Piece) -> bool:
    return piece.pose.level > 0 and not piece.out


def _width(painter: QPainter, piece: Piece, text: str, news: str) -> int:
    height = LEVEL_ROOM if _is_aloft(piece) else 0
    marks = BADGE_ROOM + height + FLAG_ROOM * len(piece.prize_of)
    return marks + _room_for(painter, text, 6) + _room_for(painter, news, 14)


def _draw_label(painter: QPainter, box: QRectF, piece: Piece, text: str, news: str) -> None:
    theme = colours()
    painter.save()
    painter.setPen(NO_PEN)
    painter.setBrush(faded(theme.panel, 0.92))
    if text:
        painter.drawRoundedRect(box, 5, 5)
    draw_badge(painter, QPointF(box.left() + 11, box.center().y()), piece.side, 13)
    rest = box.adjusted(BADGE_ROOM, 0, 0, 0)
    painter.setPen(theme.muted if piece.out or piece.faint else theme.ink)
    painter.drawText(rest, Qt.AlignmentFlag.AlignVCenter, text)
    rest.adjust(_room_for(painter, text, 6), 1, -1, -1)
    for side in piece.prize_of:
        draw_flag(painter, rest.bottomLeft() + QPointF(2, 0), side, 18)
        rest.adjust(FLAG_ROOM, 0, 0, 0)
    if _is_aloft(piece):
        draw_height(painter, QRectF(rest.left(), rest.top(), 29, rest.height()), piece.pose.level)
        rest.adjust(LEVEL_ROOM, 0, 0, 0)
    if news:
        painter.setFont(scaled(painter.font(), 1, bold=True))
        draw_tag(painter, rest, news, theme.on_accent, theme.error)
    painter.restore()
