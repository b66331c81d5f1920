"""The shipyard: a ship's bill, with how much of each line to have done."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from shipwright.campaign.bill import (
    bill_of,
    change_count,
    jobs_for,
    pay_for_all_repairs,
    pay_for_repairs,
    total_of,
    with_prerequisites,
    yard_days,
)
from shipwright.campaign.calendar import MOST_DAYS
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.campaign.rule_set import Job
from shipwright.core.figure import legend, mark
from shipwright.design.evaluation.pricing import Bill
from shipwright.ui.fleet.crew_panel import CrewPanel
from shipwright.ui.fleet.draft import FleetDraft
from shipwright.ui.fleet.page import MARGIN, RIGHT, FleetPage, scrolled, side_panel, treasury_after
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.narrow import OneLine
from shipwright.ui.widgets.text import button, heading, label, set_tooltip, wrapped


class RepairsPage(FleetPage):
    def __init__(self, draft: FleetDraft, refit: Callable[[], object]) -> None:
        super().__init__(draft)
        self.rows: list[JobRow] = []
        self.crew = CrewPanel(draft)
        self.pay = button("", self._pay, "primary")
        self.pay_for_all = button("", lambda: draft.record("pay for repairs", pay_for_all_repairs))
        self.all = button("All", lambda: self._choose(None), "quiet")
        self.none = button("None", lambda: self._choose({}), "quiet")
        set_tooltip(self.pay_for_all, "Repair and restock every ship that is not lost.")
        self.days = number_field("Days in the yard", lambda _: None, 0, MOST_DAYS, 3)
        set_tooltip(self.days, "The calendar moves on by this much. The GM can change it.")
        self._days = panel(row(label("Days"), self.days))
        self._ship: FleetShip | None = None
        self._jobs: list[Job] = []
        self._counts: Mapping[str, int] = {}
        self._title, self._lead = OneLine("subtitle"), label(role="muted", wrap=True)
        self._legend, self._left = hint(), hint()
        self._rows = column(spacing=4)
        top = row(self._title, self.all, self.none, button("Refit her…", refit), spacing=4)
        top.setStretch(0, 1)
        bill = scrolled(column(top, self._lead, self._rows, None, self._legend, margin=MARGIN))
        paying = row(self.pay_for_all, None, self._days, self.pay)
        foot = column(self._left, paying, spacing=4, margin=MARGIN)
        self._left.setAlignment(RIGHT)
        self.setLayout(row(column(bill, foot, spacing=0), side_panel(self.crew), spacing=0))

    def refresh(self) -> None:
        if not (ship := self.draft.ship):
            return
        if ship is not self._ship:
            self._ship = ship
            self._jobs = [] if ship.lost else jobs_for(ship.vessel, ship.rules)
            self._counts = with_prerequisites(self._jobs)
        self._title.setText(f"Bill for {ship.title}")
        if self._jobs:
            lead = "In port, with no rolls. Lower a number to have only part of that work done."
        elif ship.lost:
            lead = "She is lost. The GM can bring her back on the Ship page."
        else:
            lead = "Nothing to pay: she is undamaged and fully stocked."
        self._lead.setText(lead)
        owing = [bill for bill in map(bill_of, self.draft.fleet.afloat) if bill.lines]
        self.pay_for_all.setVisible(len(owing) > (1 if self._jobs else 0))
        self.pay_for_all.setText(f"Pay for all ships: {total_of(*owing)} {self.draft.money.name}")
        for widget in (self.all, self.none, self.pay, self._days):
            widget.setVisible(bool(self._jobs))
        self._choose(self._counts)

    def _choose(self, counts: Mapping[str, int] | None) -> None:
        jobs = self._jobs
        self._counts = counts = with_prerequisites(jobs, counts)
        self.rows = pooled(self._rows, len(jobs), lambda: JobRow(self._set))
        for at, (widget, job) in enumerate(zip(self.rows, jobs, strict=True)):
            opens_list = not at or jobs[at - 1].heading != job.heading
            widget.show_job(job, counts[job.id], opens_list=opens_list)
        bill = Bill(tuple(job.line(counts[job.id]) for job in jobs))
        self.pay.setText(f"Pay {total_of(bill)} {self.draft.money.name}")
        self.pay.setEnabled(any(counts.values()))
        self.days.show_value(yard_days(self._ship, counts) if self._ship else 0)
        self._left.setText(treasury_after(self.draft.fleet, bill.total) if jobs else "")
        words = " ".join(f"{job.why} {job.line(1).text}" for job in jobs)
        self._legend.setText("     ".join(legend(words)))

    def _set(self, widget: "JobRow", count: int) -> None:
        self._choose(
            change_count(self._jobs, self._counts, self._jobs[self.rows.index(widget)], count)
        )

    def _pay(self) -> None:
        boxes = (self.days, *(each.count for each in self.rows))
        if (ship := self._ship) and all(box.settle() for box in boxes):
            counts, days = self._counts, self.days.value()
            self.draft.record(
                "pay for repairs", lambda fleet: pay_for_repairs(fleet, ship, counts, days)
            )


class JobRow(QWidget):
    def __init__(self, on_edit: Callable[["JobRow", int], None]) -> None:
        super().__init__()
        self._heading, self.name, self._why = heading(""), wrapped(), hint()
        self._heading.setContentsMargins(0, 10, 0, 2)
        self._heading.setIndent(0)
        self.count = number_field("", lambda count: on_edit(self, count), digits=5)
        self._working, self.cost = label(role="muted"), label(role="strong")
        for figure, letters in ((self._working, 15), (self.cost, 7)):
            figure.setAlignment(RIGHT)
            figure.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * letters))
        line = row(column(self.name, self._why, spacing=0), self.count, self._working, self.cost)
        line.setStretch(0, 1)
        self.setLayout(column(self._heading, line, spacing=2))

    def show_job(self, job: Job, count: int, *, opens_list: bool) -> None:
        line = job.line(count)
        self._heading.setText(job.heading.upper())
        self._heading.setVisible(opens_list)
        self.name.setText(job.label)
        self._why.setText(job.why)
        self._why.setVisible(bool(job.why))
        self._working.setText(line.detail)
        self.cost.setText(line.text if count else "–")
        if job.price == 0 and count:
            self._working.clear()
            self.cost.setText(f"free{mark(job.price)}")
        self.count.setAccessibleName(job.label)
        self.count.show_value(count, most=job.count)
