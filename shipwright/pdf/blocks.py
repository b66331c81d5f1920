"""Set blocks one below another in a frame, on a page or a card."""

from collections.abc import Sequence
from itertools import accumulate

from shipwright.pdf.boxes import draw_tiles, draw_track, draw_write_ins
from shipwright.pdf.plan import draw_plan
from shipwright.pdf.strips import FAINT, Frame, SelfDrawing
from shipwright.pdf.tables import draw_facts, draw_table
from shipwright.sheet.blocks import (
    Block,
    DeckPlanBlock,
    Facts,
    RuledLines,
    SideBySide,
    Table,
    Text,
    Tiles,
    Track,
    TwoColumns,
    WriteIns,
)

_LINE_SPACING = 19  # of ruled lines, for handwriting


def draw_blocks(frame: Frame, blocks: Sequence[Block], foot: float) -> None:
    """Draw blocks from the top down. `foot` is how far down one that stretches may reach."""
    for index, block in enumerate(blocks):
        if index:
            frame.y += 2 + 2 * frame.padding if getattr(block, "title", True) else 2 + frame.padding
        _draw(frame, block, foot)


def _draw(frame: Frame, block: Block, foot: float) -> None:
    match block:
        case Tiles():
            draw_tiles(frame, block)
        case Facts():
            draw_facts(frame, block)
        case Text():
            _draw_text(frame, block)
        case Table():
            draw_table(frame, block)
        case WriteIns():
            draw_write_ins(frame, block)
        case Track():
            draw_track(frame, block)
        case DeckPlanBlock():
            draw_plan(frame, block, foot)
        case SelfDrawing():
            block.draw(frame)
        case RuledLines():
            _draw_ruled(frame, block, foot)
        case SideBySide():
            _draw_beside(frame, block)
        case TwoColumns():
            _draw_beside(frame, _balanced(frame, block.blocks))


def _draw_text(frame: Frame, block: Text) -> None:
    frame.heading(block.title)
    for index, (lead, text) in enumerate(block.paragraphs):
        frame.y += frame.padding if index else 0
        frame.paragraph(lead, text, frame.body)


def _draw_ruled(frame: Frame, block: RuledLines, foot: float) -> None:
    if block.title and foot - frame.y < 2.5 * _LINE_SPACING:
        return
    frame.heading(block.title)
    while frame.y + _LINE_SPACING <= foot:
        strip = frame.add(_LINE_SPACING)
        strip.line((frame.left, strip.height - 1), (frame.right, strip.height - 1), FAINT)


def _draw_beside(frame: Frame, block: SideBySide) -> None:
    left, right = frame.split([block.share, 1 - block.share])
    draw_blocks(right, block.right, right.y)
    draw_blocks(left, block.left, right.y)
    frame.y = max(left.y, right.y)


def _balanced(frame: Frame, blocks: Sequence[Block]) -> SideBySide:
    """Share blocks between two columns of about the same height."""
    heights = []
    for block in blocks:
        trial = Frame(frame.fonts, frame.size, 0, frame.split([0.5, 0.5])[0].width)
        _draw(trial, block, 0)
        heights.append(trial.y)
    above = [0, *accumulate(heights)]
    cut = min(range(len(above)), key=lambda index: abs(2 * above[index] - above[-1] - 1))
    return SideBySide(blocks[:cut], blocks[cut:])
