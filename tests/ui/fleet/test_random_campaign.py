"""Seeded campaigns of random steps, through the document that the Fleet tab edits."""

import os
import random
from collections import Counter
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import pytest
from PySide6.QtWidgets import QWidget

from shipwright.campaign import loyalty, trade, wages
from shipwright.campaign.bill import pay_for_repairs
from shipwright.campaign.calendar import wait_days
from shipwright.campaign.items_aboard import items_aboard
from shipwright.campaign.prizes import CargoFate, Fate
from shipwright.campaign.sailing import sail
from shipwright.campaign.voyage import Voyage
from shipwright.storage.fleets import fleet_text, parse_fleet
from shipwright.ui.fleet.draft import FleetDraft
from tests.campaign.support import battle_of, brought_home, decided, fleet_of, fleet_ship

STEPS = 70
WORN = {"crew_lost": 4, "stores_used": 130, "soldiers_lost": 3}


def squadron(rules):
    lots = [{"name": "Brandy", "tons": 2.5, "value": 901}, {"name": "Gems", "value": 70}]
    load = {"soldiers": 5, "stores": 2}
    damage = {"redmoon": {"damage": {0: 30}}, "cimmerian": {"normal": 7}}[rules]
    ships = [
        fleet_ship(name, WORN | damage, rules=rules, manifest=lots, helm=helm, **load)
        for name, helm in (("gull", "minor"), ("wolf", "minor-blood"), ("merchant", "minor-blood"))
    ]
    return fleet_of(*(replace(ship, tag=ship.name, fuel=Fraction(90)) for ship in ships))


def stock(fleet):
    """All that is aboard, read from the ships themselves."""
    counts = Counter()
    for ship in fleet.afloat:
        vessel, design = ship.vessel, ship.built.design
        counts.update(crew=vessel.crew, soldiers=vessel.soldiers, stores=vessel.stores)
        counts.update(prisoners=ship.prisoners, fuel=ship.fuel, cargo=design.cargo)
        for lot in design.manifest:
            counts.update({lot.name: lot.exact_tons, f"value of {lot.name}": lot.value})
        for loads in vessel.spec.loads.values():
            counts.update({load.key: vessel.shots_left(load) for load in loads.values()})
    return +counts


def random_step(fleet, dice):
    """Its name, the step, and the sum that it must move if that is known beforehand."""
    ship, other = dice.choice(fleet.afloat), dice.choice(fleet.afloat)
    holding, marks = dice.choice(items_aboard(ship)), dice.randrange(1, 999)
    amount = min(holding.amount, Decimal(dice.choice(["0.33", "1", "3", "250"])))
    cargo = dice.choice(trade.cargo_of(ship) or [None])
    voyage = fleet.voyage or Voyage((ship.tag,), dice.randrange(1, 60))
    terms = {"fate": dice.choice(list(Fate)), "cargo": dice.choice(list(CargoFate))}

    def fight(fleet):
        battle = battle_of([ship.entrant()], "merchant")
        return brought_home(fleet, decided(battle, fates=[(1, "struck")]), **terms)

    steps = [
        *[("move", lambda f: trade.move_item(f, holding, amount, other), 0)] * 9,
        ("buy", lambda f: trade.buy_cargo(f, ship, "Salt", Decimal("1.25"), marks), -marks),
        ("share", lambda f: wages.share_plunder(f, marks), -marks),
        ("pay", wages.pay_wages, -wages.wages_owed(fleet)),
        ("wait", lambda f: wait_days(f, marks % 40 + 1), 0),
        ("rule", lambda f: loyalty.rule_on_loyalty(f, ship, lowered=True), 0),
        ("repair", lambda f: pay_for_repairs(f, ship), None),
        ("sail", lambda f: sail(f, voyage, encounter_day=marks % 4), None),
        ("fight", fight, None),
    ]
    if cargo:
        steps.append(("sell", lambda f: trade.sell_item(f, cargo, cargo.amount, marks), marks))
    if len(fleet.afloat) > 3:
        steps.append(("sell her", lambda f: trade.sell_ship(f, ship, marks), marks))
    if fleet.ledger:
        steps.append(("correct", lambda f: f.with_entry_replaced(0, None), -fleet.ledger[0].marks))
    return dice.choice(steps)


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
@pytest.mark.parametrize("seed", range(int(os.environ.get("WALKS", 1))))
def test_the_treasury_is_the_ledgers_sum_moving_creates_nothing_and_undo_restores(
    workspace, qtbot, rules, seed
):
    qtbot.addWidget(owner := QWidget())
    draft, dice = FleetDraft(workspace, owner), random.Random(seed)
    draft.document.replace(squadron(rules))
    history, taken = [fleet_text(draft.fleet)], Counter()
    for _ in range(STEPS):
        before = draft.fleet
        name, step, marks = random_step(before, dice)
        if not draft.edit(name, step):
            assert draft.fleet is before
            continue
        after = draft.fleet
        history.append(fleet_text(after))
        taken[name] += 1
        assert after.treasury == sum(entry.marks for entry in after.ledger)
        assert marks is None or after.treasury - before.treasury == marks
        assert name != "move" or stock(after) == stock(before)
        assert after.day >= before.day
    assert taken["move"] > 3 < len(taken)
    assert parse_fleet(fleet_text(draft.fleet)) == draft.fleet
    for earlier in reversed(history[:-1]):
        draft.document.undo_stack.undo()
        assert fleet_text(draft.fleet) == earlier
    assert not draft.document.dirty
    draft.document.close()
