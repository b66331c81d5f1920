"""Cimmerian with models on a table: how far each can go, and damage marked by hand."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shipwright.battle.display import Form, Question, Status
from shipwright.battle.gm.ships import Adjust
from shipwright.battle.log.facts import log_number
from shipwright.battle.miniatures import Run, RunTable
from shipwright.battle.play.orders import ShipRuling
from shipwright.core.words import counted
from shipwright.rules.cimmerian import gm, mishaps, view
from shipwright.rules.cimmerian.board import DEGREES
from shipwright.rules.cimmerian.routes import allowance_of
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel


def defences(fight: CimmerianFight, vessel: CimmerianVessel) -> Iterator[Status]:
    if vessel.can.carry_crew:
        yield Status("Mishap at", log_number(vessel.spec.mishap_at))


def run_table(fight: CimmerianFight, vessel: CimmerianVessel) -> RunTable:
    if not vessel.can.move:
        return RunTable(("",), ())
    allowance = allowance_of(vessel)
    turns = counted(allowance.free_turns + allowance.maneuvers, "turn")
    more = "; a combat maneuver gives more" if vessel.can.sail else ""
    notes = [f"Forward only, with {turns} of {DEGREES}°{more}."]
    if vessel.spec.highest:
        notes.append("Each level up or down costs a hex.")
    ahead = Run(f"Ahead, {view.BOARD.length(allowance.movement)}", (allowance.movement,))
    return RunTable(("",), (ahead,), tuple(notes))


def forms(fight: CimmerianFight) -> Iterator[Form[CimmerianVessel]]:
    return (form for form in gm.gm_forms(fight, fight.acting) if form.id in ("level", "ram"))


@dataclass(frozen=True)
class TakeHit(ShipRuling[CimmerianVessel]):
    """An order that enters a hit which was rolled at the table."""

    amount: int
    is_fire: bool

    def label(self, fight: CimmerianFight) -> str:
        return f"A hit of {self.amount} on {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: CimmerianFight, vessel: CimmerianVessel) -> str | None:
        return None if self.amount > 0 else "A hit does at least 1 damage."

    def carry_out(self, fight: CimmerianFight) -> None:
        mishaps.take_hit(fight, fight.vessels[self.ship], self.amount, self.is_fire)


def damage_form(fight: CimmerianFight, vessel: CimmerianVessel) -> Form[CimmerianVessel]:
    questions = (Question("Damage"), gm.KIND_OF_HIT)
    return Form("damage", "Damage", questions, partial(TakeHit, vessel.index))


def box_clicked(
    fight: CimmerianFight, vessel: CimmerianVessel, box: int
) -> Adjust[CimmerianVessel]:
    """Fill an empty box and those before it, or rub out a filled one and those after it."""
    box += vessel.spec.health - len(view.card(fight, vessel).boxes)  # those shown as a bar
    if box < vessel.aggravated:
        return Adjust(vessel.index, "aggravated", box)
    filled = box if box < vessel.filled else box + 1
    return Adjust(vessel.index, "normal", filled - vessel.aggravated)
