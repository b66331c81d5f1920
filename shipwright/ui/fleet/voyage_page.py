"""The voyage calculator."""

from PySide6.QtWidgets import QCheckBox, QFrame

from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.voyage import HOURS_IN_A_DAY, plan_voyage, slowest
from shipwright.core.errors import ShipwrightError
from shipwright.design.table import MOST
from shipwright.ui.fleet.draft import Draft
from shipwright.ui.fleet.page import MARGIN, Page, scrolled
from shipwright.ui.widgets.explained import legend_for
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.text import label, set_role, set_tooltip

FIRST_DISTANCE = 100


class VoyagePage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self.miles = NumberBox("Distance", 1, MOST, " miles")
        self.hours = NumberBox("Hours a day", 1, HOURS_IN_A_DAY)
        self.boosts = NumberBox("Hours with a boost")
        set_tooltip(self.boosts, "A boost adds to the helm’s penalty for that hour.")
        self.together = QCheckBox("Keep together, at the slowest’s pace")
        self.miles.setValue(FIRST_DISTANCE)
        self.cards: list[VoyageCard] = []
        self._boosts = panel(row(label("Hours with a boost"), self.boosts))
        self._cards, self._note = column(), hint()
        fields = (label("Distance"), self.miles, label("Hours a day"), self.hours)
        questions = row(*fields, self._boosts, self.together, None, spacing=10)
        answers = scrolled(column(self._cards, None))
        self.setLayout(column(questions, answers, self._note, spacing=12, margin=MARGIN))
        for box in (self.miles, self.hours, self.boosts):
            box.valueChanged.connect(self.follow)
        self.together.toggled.connect(self.follow)
        self._usual_hours = 0

    def refresh(self) -> None:
        ships = self.draft.fleet.afloat
        self.cards = pooled(self._cards, len(ships), VoyageCard)
        self.together.setVisible(len(ships) > 1)
        for ship in ships[:1]:
            self._follow_the_rules(ship)
        leader = slowest(ships) if self.together.isChecked() else None
        marks = ""
        for card, ship in zip(self.cards, ships, strict=True):
            marks += card.show_voyage(
                ship, self.miles.value(), self.hours.value(), self.boosts.value(), leader
            )
        note = "Speeds are Redmoon’s listed ones, under either rule set: no wind, and no damage."
        self._note.setText("     ".join([note, *legend_for(marks)]))

    def _follow_the_rules(self, ship: FleetShip) -> None:
        self._boosts.setVisible(
            ship.rules.repairs.boost_upkeep_percent(ship.built.catalog) is not None
        )
        usual = ship.built.travel[1].value if ship.built.travel else HOURS_IN_A_DAY
        if usual != self._usual_hours:
            self._usual_hours = usual
            self.hours.show_value(usual)


class VoyageCard(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self._name, self._about = label(role="subtitle", wrap=True), hint()
        self.time, self._time_working = label(role="subtitle"), hint()
        self.upkeep, self._upkeep_working = label(role="subtitle", wrap=True), hint()
        line = row(
            column(self._name, self._about, None, spacing=2),
            column(self.time, self._time_working, None, spacing=2),
            column(self.upkeep, self._upkeep_working, None, spacing=2),
            spacing=16,
            margin=10,
        )
        for at, stretch in enumerate((3, 4, 5)):
            line.setStretch(at, stretch)
        for text in (self._name, self.time, self.upkeep):
            text.setMinimumWidth(40)
        self.setLayout(line)
        set_role(self, "card")

    def show_voyage(
        self, ship: FleetShip, miles: int, hours: int, boosts: int, leader: FleetShip | None
    ) -> str:
        """Answers with all that it shows."""
        try:
            voyage = plan_voyage(ship, miles, hours, boosts, leader)
            texts = (
                voyage.time_text,
                voyage.time_working,
                voyage.upkeep_text,
                voyage.upkeep_working,
            )
        except ShipwrightError as error:
            texts = ("–", str(error), "", "")
        self._name.setText(ship.title)
        self._about.setText(f"{ship.built.hull_name} · {ship.built.known_outfit().hull.waters}")
        fields = (self.time, self._time_working, self.upkeep, self._upkeep_working)
        for field, text in zip(fields, texts, strict=True):
            field.setText(text)
        return "".join(texts)
