"""One ship's damage, supplies and crew."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QBoxLayout, QWidget

from shipwright.battle.display import Meter, Status
from shipwright.battle.play.morale import breaking_point
from shipwright.campaign import condition, loyalty
from shipwright.campaign.bill import total_of
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.trade import cargo_and_prisoners
from shipwright.core.figure import by_house_rule, legend, marked, percent
from shipwright.core.words import counted, sentence
from shipwright.design.rule_set import Topic
from shipwright.sheet.aboard import character_line
from shipwright.ui.contents import DESIGN_TAB
from shipwright.ui.fleet.adjustables import AdjustablePanel
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, scrolled, side_panel
from shipwright.ui.fleet.portrait import Portrait
from shipwright.ui.fleet.track import TrackView
from shipwright.ui.widgets.form import FormLayout, hint, show_text, text_field
from shipwright.ui.widgets.gauge import Gauge
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import button, heading, label, set_role, set_tooltip, wrapped

SHORT_NAME = 24  # letters that fit in the largest type


class ConditionPage(FleetPage):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.name = text_field("Her name", self._rename)
        self.loyalty, self.expectations = Picker("Loyalty"), Picker("Expectations")
        self._loyalty, self._grievances = label(), hint()
        self._expectations, self._carried, self._legend = label("Expectations"), wrapped(), hint()
        self._about, self._peril = wrapped("muted"), wrapped("error")
        self._track, self._portrait = TrackView(), Portrait()
        self._damage, self._supplies = column(spacing=10), column(spacing=10)
        self._statuses = column(spacing=8)
        self._characters = wrapped()
        edit = button("Change them in the designer", self._open_in_the_designer, "quiet")
        self._company = column(heading("Characters"), self._characters, row(edit, None), spacing=4)
        crew = FormLayout()
        crew.add_heading("Her crew")
        crew.add(self._loyalty, self.loyalty)
        crew.add(self._expectations, self.expectations)
        crew.add_wide(self._grievances)
        picture = column(self._portrait, None)
        picture.setStretch(0, 100)
        halves = row(
            picture,
            column(
                heading("Hull"),
                self._damage,
                self._track,
                self._statuses,
                self._company,
                None,
                spacing=10,
            ),
            column(
                heading("Aboard"),
                self._supplies,
                self._carried,
                crew,
                None,
                spacing=10,
            ),
            spacing=18,
        )
        halves.setStretch(1, 1)
        halves.setStretch(2, 1)
        title = column(self.name, self._about, self._peril, spacing=2)
        main = scrolled(column(title, halves, self._legend, spacing=12, margin=MARGIN))
        self.loyalty.activated.connect(lambda: self._set_mood("loyalty", self.loyalty))
        self.expectations.activated.connect(
            lambda: self._set_mood("expectations", self.expectations)
        )
        self.setLayout(row(main, side_panel(AdjustablePanel(draft)), spacing=0))

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        built, card, outfit = ship.built, condition.card(ship), ship.outfit
        show_text(self.name, ship.name, built.name)
        set_role(self.name, "title" if len(ship.title) <= SHORT_NAME else "subtitle")
        self._show_moods(ship)
        about = (
            built.hull_name,
            f"built as {built.name}" if built.name not in (ship.title, built.hull_name) else "",
            f"{outfit.name_of(outfit.crew)} crew",
            f"{total_of(built.bill)} {self.draft.money.name} new",
        )
        self._about.setText(" · ".join(filter(None, about)))
        self._peril.setText("She is lost." if ship.lost else ship.rules.repairs.peril(ship.vessel))
        self._peril.setVisible(bool(self._peril.text()))
        self._portrait.show_ship(ship)
        people = (character_line(outfit, each) for each in outfit.characters)
        self._characters.setText("\n".join(map(" ".join, people)) or "None yet.")
        _show_meters(self._damage, card.meters)
        _show_meters(self._supplies, list(condition.supplies(ship)))
        self._carried.setText("\n".join(cargo_and_prisoners(ship)))
        self._carried.setVisible(bool(self._carried.text()))
        self._legend.setText("     ".join(legend(self._about.text() + self._grievances.text())))
        self._track.show_boxes(card.boxes)
        lines = pooled(self._statuses, len(card.statuses), StatusLine)
        for line, status in zip(lines, card.statuses, strict=True):
            line.show_status(status)

    def _open_in_the_designer(self) -> None:
        if (ship := self.draft.ship) and not ship.lost:
            self.draft.workspace.show_tab(DESIGN_TAB, ship)

    def _rename(self, name: str) -> None:
        self.draft.edit_ship("rename", lambda ship: replace(ship, name=name), merge=True)

    def _show_moods(self, ship: FleetShip) -> None:
        """Show the crew's loyalty and expectations. A custom word is listed too."""
        outfit, word = ship.outfit, sentence(ship.loyalty_word)
        for picker, steps, current in (
            (self.loyalty, loyalty.LOYALTIES, outfit.loyalty),
            (self.expectations, loyalty.EXPECTATIONS, outfit.expectations),
        ):
            picker.offer({step: step for step in (*steps, current)}, current)
        self._loyalty.setText(word)
        self.loyalty.setAccessibleName(word)
        for widget in (self._expectations, self.expectations):
            widget.setVisible(outfit.shows(Topic.LOYALTY))
        self._grievances.setText(_morale_text(ship))

    def _set_mood(self, mood: str, picker: Picker) -> None:
        word = picker.currentData()
        self.draft.edit_ship("her crew’s mood", lambda ship: ship.with_choices(**{mood: word}))


def _morale_text(ship: FleetShip) -> str:
    """Describe when the crew would break in a fight, and how near it is to losing loyalty."""
    breaks_at = percent(by_house_rule(breaking_point(ship.vessel)))
    grievances = counted(ship.grievances, "grievance") if ship.grievances else "no grievances"
    outlook = f"grievances never lower their {ship.loyalty_word}"
    if enough := loyalty.grievance_limit(ship):
        outlook = (
            f"{ship.loyalty_word} falls at {marked(enough)}. Defeats and unpaid months add one"
        )
    return (
        f"In a fight they give up after losing {breaks_at} of her hull or crew. "
        f"They have {grievances}; {outlook}."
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
        self._why.setVisible(status.is_bad)
        set_tooltip(self._text, status.why)


def _show_meters(layout: QBoxLayout, meters: Sequence[Meter]) -> None:
    for gauge, meter in zip(pooled(layout, len(meters), partial(Gauge, "")), meters, strict=True):
        gauge.name = meter.label
        text = f"{meter.left:,} of {meter.full:,}"
        shown = f"{meter.note} · {text}" if meter.note else text
        gauge.show_value(meter.left, meter.full, shown, alarm=bool(meter.note) or not meter.left)
        set_tooltip(gauge, f"{meter.label}: {shown}")  # a long name may be cut short
