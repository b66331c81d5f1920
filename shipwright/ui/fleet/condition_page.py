"""One ship's damage, supplies and crew."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from shipwright.battle.view import Meter, Status
from shipwright.campaign import condition
from shipwright.campaign.bill import total_of
from shipwright.design.design import MOODS
from shipwright.ui.fleet.adjustables import AdjustablePanel
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.fleet.page import MARGIN, Page, scrolled, side_panel
from shipwright.ui.fleet.portrait import Portrait
from shipwright.ui.fleet.track import Track
from shipwright.ui.widgets.form import Form, hint, show_text, text_field
from shipwright.ui.widgets.gauge import Gauge
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import heading, label, set_role, set_tooltip

SHORT_NAME = 24  # letters that fit in the largest type


class ConditionPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.name = text_field("Her name", self._rename)
        self.moods = {
            mood: text_field(mood.title(), partial(self._set_mood, mood)) for mood in MOODS
        }
        self._about, self._peril = label(role="muted", wrap=True), label(role="error", wrap=True)
        self._track, self._portrait = Track(), Portrait()
        self._damage, self._supplies = column(spacing=10), column(spacing=10)
        self._statuses = column(spacing=8)
        moods = Form()
        for mood, field in self.moods.items():
            moods.add(mood.title(), field)
        halves = row(
            column(self._portrait, None),
            column(heading("Hull"), self._damage, self._track, self._statuses, None, spacing=10),
            column(heading("Aboard"), self._supplies, None, spacing=10),
            spacing=22,
        )
        halves.setStretch(1, 1)
        halves.setStretch(2, 1)
        top = row(column(self.name, self._about, spacing=4), moods, spacing=22)
        top.setStretch(0, 5)
        top.setStretch(1, 3)
        title = column(top, self._peril)
        main = scrolled(column(title, halves, None, spacing=16, margin=MARGIN))
        self.setLayout(row(main, side_panel(AdjustablePanel(draft)), spacing=0))

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        built, card, outfit = ship.built, condition.card(ship), ship.built.known_outfit()
        show_text(self.name, ship.name, built.name)
        set_role(self.name, "title" if len(ship.title) <= SHORT_NAME else "subtitle")
        for mood, field in self.moods.items():
            show_text(field, getattr(built.design, mood), getattr(outfit.crew, mood))
        about = (
            built.hull_name,
            f"built as {built.name}" if built.name not in (ship.title, built.hull_name) else "",
            f"{outfit.name_of(outfit.crew)} crew",
            f"{total_of(built.bill)} Marks new",
        )
        self._about.setText(" · ".join(filter(None, about)))
        self._peril.setText("She is lost." if ship.lost else ship.rules.repairs.peril(ship.vessel))
        self._peril.setVisible(bool(self._peril.text()))
        self._portrait.show_ship(ship)
        _show_meters(self._damage, card.meters)
        _show_meters(self._supplies, list(condition.supplies(ship)))
        self._track.show_boxes(card.boxes)
        lines = pooled(self._statuses, len(card.statuses), StatusLine)
        for line, status in zip(lines, card.statuses, strict=True):
            line.show_status(status)

    def _rename(self, name: str) -> None:
        self.draft.edit_ship("rename", lambda ship: replace(ship, name=name), merge=True)

    def _set_mood(self, mood: str, text: str) -> None:
        self.draft.edit_ship(f"change {mood}", lambda ship: ship.with_mood(mood, text), merge=True)


class StatusLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._text, self._why = label(wrap=True), hint()
        self.setLayout(column(self._text, self._why, spacing=0))

    def show_status(self, status: Status) -> None:
        self._text.setText(f"{status.label} {status.text}")
        set_role(self._text, "warning" if status.is_bad else "strong")
        self._why.setText(status.why)
        self._why.setVisible(bool(status.why))


def _show_meters(layout: QBoxLayout, meters: Sequence[Meter]) -> None:
    for gauge, meter in zip(pooled(layout, len(meters), partial(Gauge, "")), meters, strict=True):
        gauge.name = meter.label
        text = f"{meter.left:,} of {meter.full:,}"
        shown = f"{meter.note} · {text}" if meter.note else text
        gauge.show_value(meter.left, meter.full, shown, alarm=bool(meter.note) or not meter.left)
        set_tooltip(gauge, f"{meter.label}: {shown}")  # a long name may be cut short
