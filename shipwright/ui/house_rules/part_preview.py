"""The part in a form, as players will meet it."""

from PySide6.QtWidgets import QWidget

from shipwright.core.figure import legend
from shipwright.design import preview
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Hull, Weapon
from shipwright.design.catalog.sources import Key
from shipwright.design.choices.design import Design
from shipwright.sheet.art.drawing import Drawing, Icon, drawing_of, lone_icon
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.ship_art import Portrait
from shipwright.ui.widgets.text import heading, set_role, wrapped

PICTURE_HEIGHT = 120
SPACE_ABOVE = {"heading": 14, "strong": 5, "small": 14}


class PartPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[tuple[str, str]] = []  # each with its role
        self._picture = Portrait(PICTURE_HEIGHT)
        self._labels = column(spacing=2)
        self.setLayout(column(heading("Preview"), self._picture, self._labels, None, margin=16))

    def show_part(self, key: Key, catalog: Catalog, like: Design) -> None:
        """Show a part, as tried on the hull of the design `like`."""
        part, books = catalog.part_at(key), Offer.of(catalog).rule_sets
        assert part
        lines = [(part.name, "subtitle"), (preview.cost(part, catalog), "strong")]
        if isinstance(part, Hull):
            lines += [(f"⚠ {text}", "warning") for text in preview.hull_warnings(part, catalog)]
        lines += [(text, "muted") for text in (part.text, part.note)]
        for rules in books:
            if len(books) > 1:
                lines.append((rules.name.upper(), "heading"))
            for title, items in preview.facts(
                key, catalog, preview.sample(like, catalog), rules.id
            ):
                lines += [(title, "strong"), (" · ".join(items), "")]
        lines = [(text, role) for text, role in lines if text]
        lines.append(("\n".join(legend("".join(text for text, _ in lines))), "small"))
        self.lines = lines
        for widget, (text, role) in zip(
            pooled(self._labels, len(lines), wrapped), lines, strict=True
        ):
            widget.setText(text if role else _breaking_between_items(text))
            widget.setContentsMargins(0, SPACE_ABOVE.get(role, 0), 0, 0)
            widget.setIndent(0)
            set_role(widget, role)
        art: Drawing | Icon | None = lone_icon(part) if isinstance(part, Weapon) else None
        if isinstance(part, Hull):
            art = drawing_of(preview.with_mounts_filled(part, catalog))
        self._picture.show_art(art)
        self._picture.setVisible(art is not None)


def _breaking_between_items(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}").replace("·\N{NO-BREAK SPACE}", "· ")
