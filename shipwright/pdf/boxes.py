"""The blocks that are rows of boxes: headline numbers, write-ins and damage tracks."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar

from shipwright.pdf.fonts import Style
from shipwright.pdf.strips import DIM, SMALLEST, TINT, Frame, Strip
from shipwright.sheet.blocks import MOST_BOXES, Tiles, Track, WriteIns

T = TypeVar("T")

_GAP = 4


def draw_tiles(frame: Frame, block: Tiles) -> None:
    large, label = Style(1.9 * frame.size, bold=True), frame.small._replace(bold=True, grey=0)
    for strip, width, tiles in _rows(frame, block.tiles, 66):
        for left, tile in tiles:
            fit = (width - 6) / max(frame.fonts.width(tile.value, large), 1)
            value = large._replace(size=max(SMALLEST, large.size * min(fit, 1)))
            y = _centred(strip, left, width, frame.air + 0.5, tile.label, label)
            y = _centred(strip, left, width, y + (large.size - value.size) / 2, tile.value, value)
            y = _centred(
                strip, left, width, y + (large.size - value.size) / 2, tile.note, frame.small
            )
            strip.height = max(strip.height, y + frame.air + 0.5)
        for left, _ in tiles:
            strip.box((left, 0), (width, strip.height), weight=0.9)


def draw_write_ins(frame: Frame, block: WriteIns) -> None:
    frame.heading(block.title)
    frame.y += 1 if block.title else 0
    room = 14 + 9 * frame.air if block.tall else 7 + 4 * frame.air
    label = frame.bold if block.tall else frame.small
    for strip, width, pools in _rows(frame, block.pools, 76 if block.tall else 46):
        cap = 0.0
        for left, pool in pools:
            y = _centred(strip, left, width, 1, pool.label, label)
            cap = max(cap, _centred(strip, left, width, y, pool.detail, frame.small) + 1)
        strip.height = cap + room
        words, strip.marks = strip.marks, []
        for left, pool in pools:
            strip.box((left, 0), (width, cap), None, TINT)
            strip.box((left, 0), (width, strip.height))
            strip.write(left + 4, cap + 8, pool.entry, Style(frame.size + 3, bold=True))
        strip.marks += words
    frame.note(block.note)


def draw_track(frame: Frame, track: Track) -> None:
    frame.heading(track.title)
    if track.plain:
        _plain_boxes(frame, track)
    side, index = 10 + 4 * frame.air, track.plain
    frame.y += 2
    label = Style(max(SMALLEST, 0.78 * frame.size))
    for strip, width, labels in _rows(frame, track.labels, 34, gap=0):
        for left, text in labels:
            corner = (left + (width - side) / 2, 0.5)
            strip.box(corner, (side, side), weight=1)
            strip.strike(corner, (side, side), track.strokes(index))
            y = side + 1.5
            for word in text.split(" ", 1):
                y = _centred(strip, left, width, y, word, label)
            strip.height = max(strip.height, y)
            index += 1
    frame.note(track.note)


def _plain_boxes(frame: Frame, track: Track) -> None:
    frame.paragraph(f"{track.plain_label}:", f"{track.plain:,}, with no penalty", frame.body)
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
    in_line = 30 if frame.air < 2 else 25
    pitch = (frame.width - _GAP * (in_line // 5 - 1) + 1.5) / in_line
    for index in range(track.plain):
        place = index % in_line
        if not place:
            strip = frame.add(pitch + 0.5)
        corner, size = (frame.left + place * pitch + place // 5 * _GAP, 0), (pitch - 1.5,) * 2
        strip.box(corner, size, DIM)
        strip.strike(corner, size, track.strokes(index))


def _rows(
    frame: Frame, items: Sequence[T], least: float, gap: float = _GAP
) -> Iterator[tuple[Strip, float, list[tuple[float, T]]]]:
    """Even rows of equal cells: a strip whose height the caller sets, a width, and each left."""
    if not items:
        return
    rows = ceil(len(items) / max(1, int((frame.width + gap) / (least + gap))))
    across = ceil(len(items) / rows)
    width = (frame.width + gap) / across - gap
    for start in range(0, len(items), across):
        frame.y += _GAP if start else 0
        strip, row = frame.add(0), enumerate(items[start : start + across])
        yield strip, width, [(frame.left + place * (width + gap), item) for place, item in row]
        frame.y += strip.height


def _centred(strip: Strip, left: float, width: float, y: float, text: str, style: Style) -> float:
    """Write centred lines from `y` down, and return where they end."""
    for line in strip.fonts.wrap(text, style, width - 2) if text else ():
        strip.write(left + width / 2, y + 0.58 * style.size, line, style, "centre")
        y += 1.16 * style.size
    return y
