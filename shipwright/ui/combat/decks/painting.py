"""Paints a boarding's deck map."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from shipwright.core.words import shortened
from shipwright.sheet.armament import known_drawing
from shipwright.sheet.art.drawing import INK
from shipwright.ui.combat.board.chart_colours import LIGHT_CHART, chart_colours
from shipwright.ui.theme import faded
from shipwright.ui.widgets.ship_art import paint_icon, paint_part
from shipwright.view.decks import MARGIN, SQUARE, Deck, DeckMap

PLANK, ROPE = "#c9a165", "#4a3520"
OVERLAP = 3  # feet of a plank or line that lie on each deck
LONGEST_NAME = 30


def map_box(decks: DeckMap) -> QRectF:
    """Return the whole map, in feet."""
    return QRectF(*(SQUARE * each for each in decks.squares))


def paint_decks(
    painter: QPainter,
    decks: DeckMap,
    water: str = LIGHT_CHART.water,
    lettering: str = LIGHT_CHART.lettering,
    *,
    grid: bool = True,
) -> None:
    """Paint the map. The painter's units are the map's feet."""
    box = map_box(decks)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillRect(box, QColor(water))
    for deck in decks.decks:
        _paint_deck(painter, deck)
    for x in decks.crossings:
        _paint_crossing(painter, decks, x)
    if grid:
        columns = range(round(box.left()), round(box.right()) + 1, SQUARE)
        rows = range(round(box.top()), round(box.bottom()) + 1, SQUARE)
        painter.setPen(QPen(faded(LIGHT_CHART.contour, 0.75), 0.12))
        painter.drawLines([QLineF(x, box.top(), x, box.bottom()) for x in columns])
        painter.drawLines([QLineF(box.left(), y, box.right(), y) for y in rows])
    edge = MARGIN * SQUARE / 2
    for deck, y in zip(decks.decks, (box.top() + edge, box.bottom() - edge), strict=True):
        _paint_name(painter, deck.name, QPointF(deck.x, y), lettering)


def paint_decks_within(painter: QPainter, decks: DeckMap, room: QRectF, *colours: str) -> None:
    """Paint the map as large as fits."""
    box = map_box(decks)
    scale = min(room.width() / box.width(), room.height() / box.height())
    painter.save()
    painter.translate(room.center())
    painter.scale(scale, scale)
    painter.translate(-box.center())
    paint_decks(painter, decks, *colours)
    painter.restore()


def _paint_deck(painter: QPainter, deck: Deck) -> None:
    """Paint a hull and its weapons, without the sails and oars that would hide the other."""
    drawing = known_drawing(deck.ship)
    painter.save()
    painter.translate(deck.x, deck.y)
    painter.rotate(-90 if deck.is_reversed else 90)
    paint_part(painter, drawing.body, (*drawing.body.armor, *drawing.body.deck))
    for icon in drawing.weapons:
        paint_icon(painter, icon)
    painter.restore()


def _paint_crossing(painter: QPainter, decks: DeckMap, x: float) -> None:
    top, bottom = -OVERLAP, decks.gap + OVERLAP
    if decks.crossing == "plank":
        painter.setPen(QPen(QColor(INK), 0.2))
        painter.setBrush(QColor(PLANK))
        painter.drawRect(QRectF(x - 1.5, top, 3, bottom - top))
        return
    for colour, width in ((PLANK, 0.8), (ROPE, 0.4)):  # edged, to show on dark water too
        painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
        painter.setBrush(QColor(ROPE))
        painter.drawLine(QLineF(x, top, x, bottom))
        for y in (top, bottom):
            painter.drawEllipse(QPointF(x, y), 0.4, 0.4)


def _paint_name(painter: QPainter, name: str, middle: QPointF, colour: str) -> None:
    font, outline = painter.font(), QPainterPath()
    font.setPixelSize(100)  # drawn as an outline, since a font cannot be a few feet high
    outline.addText(0, 0, font, shortened(" ".join(name.split()), LONGEST_NAME))
    painter.save()
    painter.translate(middle)
    painter.scale(0.045, 0.045)
    painter.translate(-outline.boundingRect().center())
    painter.fillPath(outline, QColor(colour))
    painter.restore()


class DeckMapView(QWidget):
    """Shows a deck map as large as fits. It is hidden while there is none."""

    def __init__(self) -> None:
        super().__init__()
        self.decks: DeckMap | None = None
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAccessibleName("The two decks, on a grid of 5-foot squares")
        self.hide()

    def show_decks(self, decks: DeckMap | None) -> None:
        self.decks = decks
        self.setVisible(decks is not None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(chart_colours().water))
            if self.decks:
                room = self.rect().toRectF()
                paint_decks_within(
                    painter, self.decks, room, chart_colours().water, chart_colours().lettering
                )
