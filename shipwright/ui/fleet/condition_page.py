"""One ship's damage, supplies and crew, and the GM's dials for them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QWidget

from shipwright.battle.vessel import Dial
from shipwright.battle.view import Meter, Status
from shipwright.campaign import condition
from shipwright.campaign.bill import total_of
from shipwright.design.design import MOODS
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.fleet.page import MARGIN, Page, scrolled, side_panel
from shipwright.ui.fleet.track import Track
from shipwright.ui.widgets.form import Form, hint, number_field, show_text, text_field
from shipwright.ui.widgets.gauge import Gauge
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.text import button, heading, label, set_role

LARGEST_DIAL = 2**31 - 1


class ConditionPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.name = text_field("Her name", self._rename)
        set_role(self.name, "title")
        self.moods = {
            mood: text_field(mood.title(), partial(self._set_mood, mood)) for mood in MOODS
        }
        self.lost = button("", self._toggle_lost)
        self.remove = button("Remove from the fleet", self._remove)
        self.dials: list[DialRow] = []
        self._about, self._peril = label(role="muted", wrap=True), label(role="error", wrap=True)
        self._track = Track()
        self._damage, self._supplies = column(spacing=10), column(spacing=10)
        self._statuses, self._dials = column(spacing=8), column(spacing=4)
        moods = Form()
        for mood, field in self.moods.items():
            moods.add(mood.title(), field)
        halves = row(
            column(heading("Damage"), self._damage, self._track, self._statuses, None, spacing=10),
            column(heading("Aboard"), self._supplies, moods, None, spacing=10),
            spacing=28,
        )
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        title = column(self.name, self._about, self._peril, spacing=4)
        main = scrolled(column(title, halves, None, spacing=16, margin=MARGIN))
        by_hand = column(
            heading("Set by the GM"),
            hint("For storms, theft, or a fight that was played on paper."),
            *(self._dials, None),
            margin=MARGIN,
        )
        fate = row(self.lost, self.remove, margin=MARGIN)
        self.setLayout(row(main, side_panel(scrolled(by_hand), fate), spacing=0))

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        built, card, outfit = ship.built, condition.card(ship), ship.built.seaworthy()
        show_text(self.name, ship.name, built.name)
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
        self.lost.setText("Bring her back" if ship.lost else "Mark as lost")
        _show_meters(self._damage, card.meters)
        _show_meters(self._supplies, list(condition.supplies(ship)))
        self._track.show_boxes(card.boxes)
        lines = pooled(self._statuses, len(card.statuses), StatusLine)
        for line, status in zip(lines, card.statuses, strict=True):
            line.show_status(status)
        dials = condition.lasting_dials(ship)
        self.dials = pooled(self._dials, len(dials), partial(DialRow, self.draft))
        for widget, dial in zip(self.dials, dials, strict=True):
            widget.show_dial(dial)

    def _rename(self, name: str) -> None:
        self.draft.edit_ship("rename", lambda ship: replace(ship, name=name), merge=True)

    def _set_mood(self, mood: str, text: str) -> None:
        self.draft.edit_ship(f"change {mood}", lambda ship: ship.with_mood(mood, text), merge=True)

    def _toggle_lost(self) -> None:
        self.draft.edit_ship(
            self.lost.text().lower(), lambda ship: replace(ship, lost=not ship.lost)
        )

    def _remove(self) -> None:
        if ship := self.draft.ship:
            text = f"{ship.title} leaves the fleet"
            self.draft.edit("remove a ship", lambda fleet: fleet.without(ship).with_entry(text))


class DialRow(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        self.name = label(wrap=True)
        self.box = number_field("", self._set, digits=5)
        self.box.setKeyboardTracking(False)
        self.switch = QCheckBox()
        self.switch.clicked.connect(self._set)
        line = row(self.name, self.box, self.switch)
        line.setStretch(0, 1)
        self.setLayout(line)

    def show_dial(self, dial: Dial) -> None:
        self.name.setText(dial.label)
        for field in (self.box, self.switch):
            field.setAccessibleName(dial.label)
            field.setVisible((field is self.switch) == (dial.most == 1))
        self.switch.setChecked(bool(dial.value))
        self.box.blockSignals(True)
        self.box.setMaximum(min(dial.most, LARGEST_DIAL))
        self.box.blockSignals(False)
        self.box.show_value(min(dial.value, LARGEST_DIAL))

    def _set(self, value: int) -> None:
        dial = self.name.text()
        self._draft.edit_ship(
            f"set “{dial}”", lambda ship: condition.adjusted(ship, dial, int(value)), merge=True
        )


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
