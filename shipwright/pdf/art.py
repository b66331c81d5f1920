"""A ship's drawing on paper. Each shape has a grey and a colour, for the printing to choose."""

from collections.abc import Iterable, Mapping

from shipwright.pdf.strips import (
    BLACK,
    DIM,
    FAINT,
    RULE,
    TINT,
    WHITE,
    XY,
    Picture,
    Strip,
    StripShape,
)
from shipwright.sheet.art import shapes as art
from shipwright.sheet.art.drawing import Drawing
from shipwright.sheet.art.shapes import Paint

# Light enough to write on. What is not here is see-through, or only clutter on paper.
_GREYS = {
    Paint.HULL: RULE,
    Paint.DECK: WHITE,
    Paint.CASTLE: TINT,
    Paint.HOLD: FAINT,
    Paint.SPAR: FAINT,
    Paint.ROPE: RULE,
    Paint.IRON: DIM,
    Paint.SAIL: WHITE,
    Paint.TRIM: FAINT,
    Paint.MOUNT: WHITE,
    Paint.WEAPON: BLACK,
    Paint.SHOT: RULE,
    Paint.STONE: WHITE,
    Paint.ROCK: TINT,
}
_LEAST_FINE = 30  # points of beam, below which details are a blot


def draw_ship(strip: Strip, drawing: Drawing, origin: XY, scale: float) -> None:
    """Draw a ship bow up, with its middle at `origin` and `scale` points to a foot."""
    body, (x, y) = drawing.body, origin
    beam = body.frame.breadth * scale
    shapes = [each for each in drawing.shapes if beam >= _LEAST_FINE or not each.fine]
    _draw(strip, shapes, body.colours.paints, origin, scale, edge=min(0.6, beam / 130 + 0.1))
    if box := body.picture_box:
        corner = (x + box.left * scale, y + box.top * scale)
        size = (box.width * scale, box.height * scale)
        strip.marks.append(Picture(corner, size, body.colours.picture))


def _draw(
    strip: Strip,
    shapes: Iterable[art.Shape],
    paints: Mapping[Paint, str],
    origin: XY,
    scale: float,
    edge: float,
) -> None:
    left, top = origin
    for shape in shapes:
        if (grey := _GREYS.get(shape.paint)) is None:
            continue
        points = [(left + x * scale, top + y * scale) for x, y in shape.points]
        colour = paints[shape.paint]
        if shape.width:
            strip.marks.append(StripShape(points, grey, shape.width * scale, colour=colour))
        else:
            stroke = BLACK if shape.edged or shape.paint is Paint.MOUNT else None
            strip.marks.append(StripShape(points, stroke, edge, grey, closed=True, colour=colour))
