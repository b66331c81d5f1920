"""The things that share a side of paper and are cut apart: cards, counters and templates."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from shipwright.sheet.art.drawing import Drawing
from shipwright.sheet.blocks import Block, WriteIn


@dataclass(frozen=True)
class Card:
    """One card, for a ship or a character."""

    title: str
    subtitle: str
    blocks: Sequence[Block]
    corner: WriteIn | None = None  # a box to write in, top right
    largest_type: float = 8  # in points; in larger, a table's narrow columns break their words


@dataclass(frozen=True)
class Cards:
    """Cards that are laid out together, four to a side."""

    title: str
    cards: Sequence[Card]
    footer: str = ""


class Counter(NamedTuple):
    """A ship's picture and name, to cut out and move on the table."""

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
