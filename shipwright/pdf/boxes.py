"""The blocks that are rows of boxes: headline numbers, write-ins and damage tracks."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar

from shipwright.pdf.fonts import Style
from shipwright.pdf.strips import DIM, SMALLEST, TINT, Frame, Strip
from shipwright.sheet.blocks import MOST_BOXES, Tiles, Track, WriteIns

T = TypeVar("T")

_GAP = 4
_NARROW = 300  # a frame of less than this is a card's


def draw_tiles(frame: Frame, block: Tiles) -> None:
    """Draw rows of large numbers. One that is too wide for its box is set smaller."""
    large = Style((1.7 if block.small else 1.9) * frame.size, bold=True)
    label = Style(SMALLEST if block.small else frame.small.size, bold=True)
    for strip, width, tiles in _rows(frame, block.tiles, 38 if block.small else 60, _gap(frame)):
        for left, tile in tiles:
            fit = (width - 6) / max(frame.fonts.width(tile.value, large), 1)
            value = large._replace(size=max(SMALLEST, large.size * min(fit, 1)))
            y = _centred(strip, left, width, frame.padding + 0.5, tile.label, label)
            y = _centred(strip, left, width, y + (large.size - value.size) / 2, tile.value, value)
            y = _centred(
                strip, left, width, y + (large.size - value.size) / 2, tile.note, frame.small
            )
            strip.height = max(strip.height, y + frame.padding + 0.5)
        for left, _ in tiles:
            strip.box((left, 0), (width, strip.height), weight=0.9)


def draw_write_ins(frame: Frame, block: WriteIns) -> None:
    """Draw rows of boxes to write in, each under a shaded label."""
    frame.heading(block.title)
    frame.y += 1 if block.title else 0
    room = 16 + 7 * frame.padding if block.tall else 12 + 2 * frame.padding
    label, detail = frame.bold if block.tall else Style(SMALLEST), Style(SMALLEST, grey=DIM)
    for strip, width, boxes in _rows(frame, block.boxes, 48 if block.tall else 29, _gap(frame)):
        cap = 0.0
        for left, box in boxes:
            y = _centred(strip, left, width, 1, box.label, label)
            cap = max(cap, _centred(strip, left, width, y, box.detail, detail) + 1)
        strip.height = cap + room
        words, strip.marks = strip.marks, []
        for left, box in boxes:
            strip.box((left, 0), (width, cap), None, TINT)
            strip.box((left, 0), (width, strip.height))
            strip.write(left + 3, cap + 7, box.entry, Style(frame.size + 2, bold=True))
        strip.marks += words
    frame.note(block.note)


def draw_track(frame: Frame, track: Track) -> None:
    """Draw a damage track, with the damage so far struck out."""
    frame.heading(track.title)
    if track.plain:
        _plain_boxes(frame, track)
    frame.y += 2
    label, index = Style(max(SMALLEST, 0.76 * frame.size)), track.plain
    beside = frame.width < _NARROW  # the labels, which takes less height than below
    side = 11 if beside else 10 + 4 * frame.padding
    for strip, width, labels in _rows(frame, track.labels, 43 if beside else 34, gap=0):
        for left, text in labels:
            corner = (left, 2) if beside else (left + (width - side) / 2, 0.5)
            strip.box(corner, (side, side), weight=1)
            strip.strike(corner, (side, side), track.strokes(index))
            y = 0 if beside else side + 1.5
            for word in text.split(" ", 1):
                if beside:
                    strip.write(left + side + 2, y + 0.58 * label.size, word, label)
                    y += 1.16 * label.size
                else:
                    y = _centred(strip, left, width, y, word, label)
            strip.height = max(strip.height, y, side + 3)
            index += 1
    frame.note(track.note)


def _plain_boxes(frame: Frame, track: Track) -> None:
    frame.paragraph(
        f"{track.plain_label}:",
        f"{track.plain:,} boxes with no penalty." + (" Fill these first." if track.labels else ""),
        frame.body,
    )
    frame.y += 1
    if track.plain > MOST_BOXES:
        aggravated = min(track.aggravated, track.plain)
        normal = min(track.normal, track.plain - aggravated)
        strip = frame.add(24)
        for part, (name, count) in zip(
            frame.split([0.5, 0.5]), (("Normal", normal), ("Aggravated", aggravated)), strict=True
        ):
            strip.box((part.left, 0), (part.width, 22))
            strip.write(part.left + 3, 11, f"{name} damage: {count or ''}", frame.body)
        return
    in_line = 30 if frame.padding < 2 and frame.width > _NARROW else 25
    pitch = (frame.width - _GAP * (in_line // 5 - 1) + 1.5) / in_line
    for index in range(track.plain):
        place = index % in_line
        if not place:
            strip = frame.add(pitch + 0.5)
        corner, size = (frame.left + place * pitch + place // 5 * _GAP, 0), (pitch - 1.5,) * 2
        strip.box(corner, size, DIM)
        strip.strike(corner, size, track.strokes(index))


def _gap(frame: Frame) -> float:
    return _GAP if frame.width > _NARROW else _GAP / 2


def _rows(
    frame: Frame, items: Sequence[T], least: float, gap: float
) -> Iterator[tuple[Strip, float, list[tuple[float, T]]]]:
    """Share items among even rows of equal cells.

    Yield each row's strip, whose height the caller sets, the cell width, and each item's left edge.
    """
    if not items:
        return
    rows = ceil(len(items) / max(1, int((frame.width + gap) / (least + gap))))
    across = ceil(len(items) / rows)
    width = (frame.width + gap) / across - gap
    for start in range(0, len(items), across):
        frame.y += _gap(frame) if start else 0
        strip, row = frame.add(0), enumerate(items[start : start + across])
        yield strip, width, [(frame.left + place * (width + gap), item) for place, item in row]
        frame.y += strip.height


def _centred(strip: Strip, left: float, width: float, y: float, text: str, style: Style) -> float:
    """Write centred lines from `y` down, and return where they end."""
    if not text:
        return y
    for line in strip.fonts.wrap(text, style, width - 2):
        strip.write(left + width / 2, y + 0.58 * style.size, line, style, "centre")
        y += 1.16 * style.size
    return y
