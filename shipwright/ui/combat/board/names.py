"""The label beside each ship: its side, name and level, and the damage that it has just taken."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter

from shipwright.battle.display import Point
from shipwright.battle.state.vessel import out_in_words
from shipwright.ui.combat.badges import draw_badge
from shipwright.ui.combat.board.camera import Box, Camera
from shipwright.ui.combat.board.pens import NO_PEN, draw_flag, draw_tag
from shipwright.ui.combat.board.ships import draw_height, hull_box
from shipwright.ui.combat.board.sprites import Stamper
from shipwright.ui.theme import colours, faded, scaled
from shipwright.ui.widgets.text import elided
from shipwright.view.chart import Piece

LONGEST_NAME = 130  # pixels
HEIGHT, BADGE_ROOM, LEVEL_ROOM, FLAG_ROOM = 20, 22, 30, 20
FURTHER = (20, 40, 60)  # pixels out, where the acting ship's name may go to clear its courses
AROUND = ((0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1))


class Label(NamedTuple):
    """The contents of one ship's label."""

    side: int
    name: str
    remark: str
    is_dim: bool
    flags: tuple[int, ...]
    level: int
    news: str


def draw_names(
    painter: QPainter,
    camera: Camera,
    pieces: Mapping[int, Piece],
    acting: int | None,
    news: Mapping[int, str],
    marks: Sequence[Point],
    reserved: Sequence[QRectF],
) -> None:
    """Label each ship where there is room. Where there is none, the name is left out."""

    def priority(piece: Piece) -> tuple[bool, ...]:
        return piece.id == acting, piece.id in news, not piece.out

    stamper, font = Stamper(painter), painter.font()
    ranked = sorted(pieces.values(), key=priority, reverse=True)
    hulls = [(each, hull_box(camera, each)) for each in ranked]
    screen = Box(0, 0, camera.width, camera.height)
    fixed = list(map(Box.of, reserved))
    taken = [*fixed, *(hull for piece, hull in hulls if not piece.out)]
    for piece, hull in hulls:
        if not screen.overlapping([hull]):
            continue
        label = _label(piece, news.get(piece.id, ""))
        width = _measure(label, font)[1]
        box = _best_place(hull, width, screen, taken, marks)
        distances = FURTHER if piece.id == acting else ()
        for further in distances:
            box = box or _best_place(hull.grown(further, further), width, screen, taken, marks)
        if box:
            taken.append(box)
        elif piece.out:
            continue
        else:
            label = label._replace(name="", remark="")
            width = _measure(label, font)[1]
            box = min(_places(hull.grown(0, -12), width), key=lambda at: len(at.overlapping(fixed)))
        stamper.stamp(box.left, box.top, (width, HEIGHT), _draw_label, label)


def _label(piece: Piece, news: str) -> Label:
    remark, level = out_in_words(piece.out) or piece.remark, 0 if piece.out else piece.pose.level
    is_dim = bool(piece.out or piece.faint)
    return Label(piece.side, piece.name, remark, is_dim, piece.prize_of, level, news)


def _best_place(
    hull: Box, width: int, screen: Box, taken: Sequence[Box], marks: Sequence[Point]
) -> Box | None:
    """Return the free place that covers the fewest marks."""
    around = hull.grown(width + 6, HEIGHT + 16)
    near, near_marks = tuple(around.overlapping(taken)), tuple(around.holding(marks))
    return _best_place_among(hull, width, screen, near, near_marks)


@lru_cache(maxsize=256)  # an order changes what is near only a few ships
def _best_place_among(
    hull: Box, width: int, screen: Box, near: tuple[Box, ...], marks: tuple[Point, ...]
) -> Box | None:
    free = (box for box in _places(hull, width) if screen.holds(box) and not box.overlapping(near))
    if not marks:
        return next(free, None)
    return min(free, key=lambda box: len(box.grown(4, 4).holding(marks)), default=None)


def _places(hull: Box, width: float) -> Iterator[Box]:
    left, top, right, bottom = hull
    for east, south in AROUND:
        across = width / 2 if south else (right - left + width) / 2 + 6
        x = (left + right - width) / 2 + east * across
        y = (top + bottom - HEIGHT) / 2 + south * ((bottom - top) / 2 + 16)
        yield Box(x, y, x + width, y + HEIGHT)


@lru_cache(maxsize=400)
def _measure(label: Label, font: QFont) -> tuple[str, int, int]:
    """Return a label's words, its whole width, and the width of the words."""
    metrics = QFontMetrics(font)
    text = ", ".join(filter(None, (elided(metrics, label.name, LONGEST_NAME), label.remark)))
    words = metrics.horizontalAdvance(text) + 6 if text else 0
    news = metrics.horizontalAdvance(label.news) + 14 if label.news else 0
    marks = BADGE_ROOM + FLAG_ROOM * len(label.flags) + (LEVEL_ROOM if label.level else 0)
    return text, marks + words + news, words


def _draw_label(painter: QPainter, label: Label) -> None:
    theme, (text, width, words) = colours(), _measure(label, painter.font())
    painter.setPen(NO_PEN)
    painter.setBrush(faded(theme.panel, 0.92))
    if text:
        painter.drawRoundedRect(QRectF(0, 0, width, HEIGHT), 5, 5)
    draw_badge(painter, QPointF(11, HEIGHT / 2), label.side, 13)
    rest = QRectF(BADGE_ROOM, 0, width - BADGE_ROOM, HEIGHT)
    painter.setPen(theme.muted if label.is_dim else theme.ink)
    painter.drawText(rest, Qt.AlignmentFlag.AlignVCenter, text)
    rest.adjust(words, 1, -1, -1)
    for side in label.flags:
        draw_flag(painter, rest.bottomLeft() + QPointF(2, 0), side, 18)
        rest.adjust(FLAG_ROOM, 0, 0, 0)
    if label.level:
        draw_height(painter, QRectF(rest.left(), rest.top(), 29, rest.height()), label.level)
        rest.adjust(LEVEL_ROOM, 0, 0, 0)
    if label.news:
        painter.setFont(scaled(painter.font(), 1, bold=True))
        draw_tag(painter, rest, label.news, theme.on_accent, theme.error)
