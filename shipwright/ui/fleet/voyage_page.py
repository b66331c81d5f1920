"""Planning a voyage, sailing it, and breaking it off for an encounter."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox

from shipwright.campaign.fleet_ship import HOURS_IN_A_DAY
from shipwright.campaign.ledger import LAST_DAY
from shipwright.campaign.recap import voyage_progress
from shipwright.campaign.sailing import abandon_voyage, sail, sailing_refusal, ships_on_voyage
from shipwright.campaign.voyage import Forecast, Voyage, forecast, why_cannot_sail
from shipwright.campaign.wages import payday
from shipwright.core.figure import legend, percent
from shipwright.core.words import counted, number
from shipwright.design.schema import MOST
from shipwright.ui.fleet.dice import DicePanel
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, FleetPage, scrolled, side_panel
from shipwright.ui.fleet.voyage_card import VoyageCard
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.inputs import ChoiceBox
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.text import button, heading, label, set_role, set_tooltip, wrapped

FIRST_MILES, FIRST_DAYS = 100, 5


class VoyagePage(FleetPage):
    def __init__(self, draft: FleetDraft) -> None:
        super().__init__(draft)
        self.length = number_field("How far", self._replan, 1, MOST, 6)
        self.unit = ChoiceBox("Miles or days")
        self.unit.addItem("miles", False)
        self.unit.addItem("days", True)
        self.hours = number_field("Hours a day", self._replan, 1, HOURS_IN_A_DAY, 3)
        self.mending = QCheckBox("Crews repair while sailing")
        self.mending.setChecked(True)
        set_tooltip(self.mending, "They use their own stores, and repair holes first.")
        self.encounter = number_field("Encounter on day", self._replan, 0, MOST, 5)
        self.encounter.setSpecialValueText("none")
        set_tooltip(
            self.encounter, "Sail until that day of the calendar begins, then set up a fight."
        )
        self.dice = DicePanel(draft, "The voyage’s log")
        self.sail = button("Sail", self._sail, "primary")
        self.end = button("End the voyage", lambda: draft.edit("end the voyage", abandon_voyage))
        self.cards: list[VoyageCard] = []
        self.outlook, self._progress, self._notes = wrapped("strong"), wrapped("subtitle"), hint()
        self._cards = column()
        self._ticks: dict[str, bool] = {}  # by tag, where the GM has overruled the usual
        self._followed: tuple[Voyage | None, int] | None = None
        fields = (label("Sail"), self.length, self.unit, label("at"), self.hours)
        self._plan = panel(row(*fields, label("hours a day"), None))
        foot = row(column(self.outlook, self._notes, spacing=2), self.end, self.sail)
        foot.setStretch(0, 1)
        cards, log = scrolled(column(self._cards, None)), self.dice.log
        main = column(self._plan, self._progress, cards, log, foot, spacing=10, margin=MARGIN)
        main.setStretchFactor(cards, 3)
        main.setStretchFactor(log, 2)
        side = side_panel(
            *(heading("On the way"), self.mending, self.dice.real_dice),
            *(row(label("Encounter on day"), self.encounter, None), self.dice, None),
            margin=MARGIN,
        )
        self.setLayout(row(main, side, spacing=0))
        self.length.show_value(FIRST_MILES)
        self.unit.activated.connect(self._change_unit)
        self.mending.toggled.connect(self._replan)

    def refresh(self) -> None:
        fleet, waiting = self.draft.fleet, self.draft.fleet.voyage
        self._follow_the_fleet()
        self._plan.setVisible(not waiting)
        for widget in (self._progress, self.end):
            widget.setVisible(bool(waiting))
        if waiting:
            self._progress.setText(voyage_progress(waiting))
        voyage = self._voyage()
        ships, refusal = ships_on_voyage(fleet, voyage), sailing_refusal(fleet, voyage)
        ahead = forecast(voyage, ships) if ships else None
        self.cards = pooled(self._cards, len(fleet.afloat), partial(VoyageCard, self.draft))
        words = ""
        for card, ship in zip(self.cards, fleet.afloat, strict=True):
            card.tick.action = partial(self._tick, ship.tag)
            words += card.show_ship(ship, voyage, ahead.prospects.get(ship.tag) if ahead else None)
        self.sail.setEnabled(not refusal)
        self.sail.setText("Continue sailing" if waiting else "Sail")
        set_role(self.outlook, "error" if refusal else "strong")
        self.outlook.setText(refusal or (_outlook(ahead, fleet.day) if ahead else ""))
        notes = self._notes_on(ahead) if ahead and not refusal else []
        self._notes.setText("\n".join([" ".join(notes), *legend(words + "".join(notes))]).strip())

    def _notes_on(self, ahead: Forecast) -> list[str]:
        fleet, notes = self.draft.fleet, []
        astray = percent(fleet.catalog.campaign.astray_percent)
        notes.append(f"At {ahead.pace.text}, or {astray} of that on a failed navigation roll.")
        if fleet.day <= (due := payday(fleet)) < fleet.day + ahead.days:
            notes.append(f"Wages are due during the voyage, on day {number(due)}.")
        if day := self.encounter.value():
            notes.append(
                f"They stop for the encounter as day {number(day)} begins."
                if fleet.day <= day < fleet.day + ahead.days
                else f"They are not at sea on day {number(day)}, so there will be no encounter."
            )
        return notes

    def _follow_the_fleet(self) -> None:
        """Set the fields afresh for a new voyage, or for other rules."""
        fleet = self.draft.fleet
        usual = fleet.ships[0].working_day if fleet.ships else HOURS_IN_A_DAY
        if self._followed == (fleet.voyage, usual):
            return
        if not self._followed or self._followed[1] != usual:
            self.hours.show_value(usual)
        self._followed, self._ticks = (fleet.voyage, usual), {}
        self.encounter.show_value(0, most=LAST_DAY)
        if fleet.voyage:
            self.mending.setChecked(fleet.voyage.mending)

    def _voyage(self) -> Voyage:
        fleet = self.draft.fleet
        every_ship = tuple(ship.tag for ship in fleet.afloat)
        plan = fleet.voyage or Voyage(
            every_ship, self.length.value(), self.unit.currentData(), self.hours.value()
        )
        tags = tuple(
            ship.tag
            for ship in fleet.afloat
            if self._ticks.get(ship.tag, ship.tag in plan.tags)
            and not why_cannot_sail(ship, plan.hours_a_day)
        )
        return replace(plan, tags=tags, mending=self.mending.isChecked())

    def _tick(self, tag: str, sails: bool) -> None:
        self._ticks[tag] = sails
        self._replan()

    def _change_unit(self) -> None:
        self.length.show_value(FIRST_DAYS if self.unit.currentData() else FIRST_MILES)
        self._replan()

    def _replan(self, *_: object) -> None:
        self.dice.follow()  # any rolls so far were for another plan
        self.follow()

    def _sail(self) -> None:
        if not all(box.settle() for box in (self.length, self.hours, self.encounter)):
            return
        voyage, today, date = self._voyage(), self.draft.fleet.day, self.encounter.value()
        day = voyage.days_sailed + 1 + date - today if date >= today else 0  # of the voyage
        self.dice.begin(
            "the voyage",
            lambda fleet, answers: sail(fleet, voyage, encounter_day=day, answers=answers),
            then=partial(self._meet_encounter, day),
            prefix=lambda rolls: f"Day {number(today + rolls)}. ",
        )

    def _meet_encounter(self, day: int) -> None:
        fleet = self.draft.fleet
        if fleet.voyage and fleet.voyage.days_sailed + 1 == day:
            self.draft.send_to_a_fight(ships_on_voyage(fleet, fleet.voyage))
            self.draft.workspace.tell(
                "Add the enemies. You can continue the voyage later, in the Fleet tab."
            )


def _outlook(ahead: Forecast, today: int) -> str:
    distance = f"{counted(ahead.miles, 'mile')} in {counted(ahead.days, 'day')}"
    return f"{distance}, arriving on day {number(today + ahead.days)}"
