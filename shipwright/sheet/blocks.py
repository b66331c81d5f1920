"""The blocks that a page is made of. All text in them is plain: nothing is read as markup."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from shipwright.sheet.art.drawing import Drawing
from shipwright.sheet.deck_plan import DeckPlan

MOST_BOXES = 100  # past this, a number to write in takes the place of boxes to tick

Paragraph = tuple[str, str]  # a lead-in to set in bold, or "", and the rest


class Tile(NamedTuple):
    """One large number in a box, under its label."""

    label: str
    value: str
    note: str = ""


@dataclass(frozen=True)
class Tiles:
    """The few numbers that are asked for every turn, set large."""

    tiles: Sequence[Tile]
    small: bool = False  # for a card


@dataclass(frozen=True)
class Facts:
    """A list of labels, each with its value beside it."""

    title: str
    facts: Sequence[tuple[str, str]]  # label and value


@dataclass(frozen=True)
class Text:
    """Paragraphs under a heading."""

    title: str
    paragraphs: Sequence[Paragraph]


class TickBoxes(NamedTuple):
    """A table cell of boxes to tick off."""

    total: int
    used: int = 0


class Blank(NamedTuple):
    """A table cell with a box to write in."""

    entry: str = ""  # what is already written there


class Column(NamedTuple):
    """A table column's title and alignment."""

    title: str = ""
    align: Literal["left", "centre", "right"] = "left"


class LabelledBox(NamedTuple):
    """A small box beside a label, which may be crossed out or written in."""

    label: str
    crossed: bool = False
    entry: str = ""


@dataclass(frozen=True)
class RowGroup:
    """A row across a table that introduces the rows below it."""

    title: str
    detail: str = ""
    badge: str = ""  # the figure that must catch the eye
    boxes: Sequence[LabelledBox] = ()


Cell = str | TickBoxes | Blank
Row = Sequence[Cell] | RowGroup


@dataclass(frozen=True)
class Table:
    """Rows under a heading. A row is one cell for each column, or a `RowGroup`."""

    title: str
    columns: Sequence[Column]
    rows: Sequence[Row]
    note: str = ""
    folds: int = 1  # a long, narrow table is cut into this many, side by side


class WriteIn(NamedTuple):
    """A box for a number that changes in play."""

    label: str
    detail: str = ""
    entry: str = ""  # what is already written in


@dataclass(frozen=True)
class WriteIns:
    """A row of large boxes, each for a number that changes in play."""

    title: str
    boxes: Sequence[WriteIn]
    note: str = ""
    tall: bool = True


@dataclass(frozen=True)
class Track:
    """Damage boxes, filled in order: first the plain ones, then the labelled."""

    title: str
    plain_label: str
    plain: int
    labels: Sequence[str]
    note: str = ""
    normal: int = 0
    aggravated: int = 0

    def strokes(self, box: int) -> int:
        """Count a box's strokes: two for aggravated damage, which is first, one for normal."""
        return (box < self.aggravated) + (box < self.aggravated + self.normal)


@dataclass(frozen=True)
class DeckPlanBlock:
    """The deck plan. It grows to the height of whatever stands beside it."""

    title: str
    deck: DeckPlan
    drawing: Drawing
    disabled: frozenset[int] = frozenset()
    note: str = ""


@dataclass(frozen=True)
class RuledLines:
    """Lines to write on, which take whatever room is left on the page."""

    title: str


class Illustration:
    """A block that only paper can show. Its subclasses stand beside their painters, in `pdf`."""


@dataclass(frozen=True)
class SideBySide:
    """Two columns of blocks."""

    left: Sequence["Block"]
    right: Sequence["Block"]
    share: float = 0.5  # of the width, for the left


@dataclass(frozen=True)
class TwoColumns:
    """Blocks that run down one column and on into the next."""

    blocks: Sequence["Block"]


Block = (
    Tiles
    | Facts
    | Text
    | Table
    | WriteIns
    | Track
    | DeckPlanBlock
    | Illustration
    | RuledLines
    | SideBySide
    | TwoColumns
)


@dataclass(frozen=True)
class Page:
    """A titled page, set in the largest type that fits one side. It runs on if none does."""

    title: str
    subtitle: str
    blocks: Sequence[Block]
    footer: str = ""
    corner: tuple[str, str] = ("", "")  # large and small text, top right
    picture: str = ""  # top left, in base64


def in_reading_order(blocks: Iterable[Block]) -> Iterator[Block]:
    """Yield every block that has content, and none of those that only arrange others."""
    for block in blocks:
        if isinstance(block, SideBySide):
            yield from in_reading_order([*block.left, *block.right])
        elif isinstance(block, TwoColumns):
            yield from in_reading_order(block.blocks)
        else:
            yield block
