"""A page as Markdown, for a wiki or a chat."""

import re
from collections.abc import Iterable, Iterator

from shipwright.sheet.blocks import (
    Block,
    Facts,
    Page,
    RowGroup,
    Table,
    Text,
    Tiles,
    Track,
    WriteIns,
    in_reading_order,
)

_RULES = {"left": "---", "centre": ":-:", "right": "--:"}


def as_markdown(page: Page) -> str:
    """Write a whole page as Markdown."""
    subtitle = " · ".join(filter(None, (page.subtitle, page.corner[0])))
    parts = [f"# {_escape(page.title)}", _escape(subtitle), blocks_as_markdown(page.blocks)]
    return "\n\n".join(filter(None, [*parts, _escape(page.footer)])) + "\n"


def blocks_as_markdown(blocks: Iterable[Block]) -> str:
    """Write blocks as Markdown, without deck plans and boxes, which mean nothing off paper."""
    parts = []
    for block in in_reading_order(blocks):
        if body := list(_body(block)):
            title, note = getattr(block, "title", ""), getattr(block, "note", "")
            parts += [title and f"## {_escape(title)}", *body, _escape(note)]
    return "\n\n".join(filter(None, parts))


def _body(block: Block) -> Iterator[str]:
    match block:
        case Tiles(tiles):
            yield " · ".join(f"**{_escape(tile.label)}** {_escape(tile.value)}" for tile in tiles)
        case Facts(facts=facts):
            yield _bullets(facts)
        case Text(paragraphs=paragraphs):
            yield from (_with_bold_lead(lead, text) for lead, text in paragraphs)
        case WriteIns(boxes=boxes, tall=True):
            yield _bullets(
                (box.label, box.detail + (box.entry and f"; now {box.entry}")) for box in boxes
            )
        case Track(plain_label=label, plain=plain, labels=labels):
            yield _bullets([(label, f"{plain:,} boxes"), ("Then", "; ".join(labels))])
        case Table():
            yield from _tables(block)


def _tables(table: Table) -> Iterator[str]:
    """Yield a Markdown table for each group, since Markdown has no row across a table."""
    rows: list[list[str]] = []
    for row in (*table.rows, None):
        if row is not None and not isinstance(row, RowGroup):
            rows.append([_escape(cell) for cell in row if isinstance(cell, str)])
            continue
        if rows:
            columns = table.columns[: len(rows[0])]
            head = [[_escape(c.title) for c in columns], [_RULES[c.align] for c in columns]]
            yield "\n".join(f"| {' | '.join(cells)} |" for cells in (*head, *rows))
        if row:
            places = ", ".join(box.label for box in row.boxes)
            yield _with_bold_lead(
                row.title, " · ".join(filter(None, (row.badge, row.detail, places)))
            )
        rows = []


def _bullets(items: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- {_with_bold_lead(f'{label}:', value)}" for label, value in items)


def _with_bold_lead(lead: str, text: str) -> str:
    return f"**{_escape(lead)}** {_escape(text)}" if lead else _escape(text)


def _escape(text: str) -> str:
    """Escape what Markdown would act on, anywhere in a line or at its start."""
    text = re.sub(r"[\\`*_\[\]<>|&~#]", r"\\\g<0>", " ".join(text.split()))
    return re.sub(r"^(\d+(?=[.)]\s)|(?=[-=]|\+\s))", r"\1\\", text)
