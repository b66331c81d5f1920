"""What shares a side of paper and is cut apart: cards, counters and templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shipwright.sheet.art.drawing import Drawing
from shipwright.sheet.blocks import Block, WriteIn


@dataclass(frozen=True)
class Card:
    title: str
    subtitle: str
    blocks: Sequence[Block]
    corner: WriteIn | None = None  # a box to write in, top right
    largest_type: float = 8  # in points; in larger, a table's narrow columns break their words


@dataclass(frozen=True)
class Cards:
    title: str
    cards: Sequence[Card]
    footer: str = ""


class Counter(NamedTuple):
    name: str
    drawing: Drawing


class AngleTemplate(NamedTuple):
    """A template of angles, to cut out. An arrow marks its middle."""

    title: str
    note: str
    width: int  # in degrees
    rays: Sequence[tuple[int, str]] = ()  # degrees clockwise from the arrow, and what to write


@dataclass(frozen=True)
class Counters:
    """Ships to cut out, each to scale or on one hex, with the templates that go with them."""

    title: str
    ships: Sequence[Counter]
    hexes: bool
    angle_templates: Sequence[AngleTemplate]
    footer: str = ""
