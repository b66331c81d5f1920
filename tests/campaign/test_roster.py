from dataclasses import replace

import pytest

from shipwright.campaign.condition import sheet_condition
from shipwright.campaign.roster import fleet_printout
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from tests.campaign.support import fleet_of, fleet_ship
from tests.pdf.reading import layout_faults, says

NAME = "R&D <b>Victory</b>"


def test_a_sheet_has_her_damage_shots_and_present_speed():
    damage = {"damage": {0: 67, 1: 67, -1: 30}, "spent": {"ballista/bolt": 3}, "crew_lost": 2}
    gull = fleet_ship("gull", damage, NAME)
    condition = sheet_condition(gull)
    assert (condition.section_damage, condition.shots["ballista", "bolt"]) == ([67, 67, 0], 17)
    pdf = printout_pdf(
        replace(fleet_printout(fleet_of(gull)), first=()), PrintOptions(reference=False)
    )
    assert pdf.pages == 1
    assert says(pdf.data, NAME, "18 left of 20", "Speed now: 5 ft", "Sailing now: −5", "DC 19")


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("ships", [1, 10, 20, 40])
def test_the_roster_is_one_page(ships, paper):
    ship = fleet_ship("leviathan", {"normal": 30, "aggravated": 12})
    fleet = fleet_of(*(replace(ship, tag=str(n), name=f"{NAME} {n}") for n in range(ships)))
    for _ in range(30):
        fleet = fleet.with_entry("Harbour dues", -7)
    pdf = printout_pdf(replace(fleet_printout(fleet), ships=()), PrintOptions(paper))
    assert (pdf.pages, layout_faults(pdf.data)) == (1, [])
    assert says(pdf.data, "−210 Marks", f"{ships * (30 * 100 + 12 * 250):,}", f"{NAME} 0")


def test_a_fleet_with_every_ship_lost_still_has_a_roster():
    fleet = fleet_of(replace(fleet_ship("gull"), lost=True))
    assert says(printout_pdf(fleet_printout(fleet), PrintOptions()).data, "Lost: Gull.")


def test_a_cimmerian_sheet_has_her_leaks_and_other_damage_written_in():
    kestrel = fleet_ship("kestrel", {"leaks": 2, "rigging_damage": 1, "helm_damage": 3})
    front = kestrel.rules.sheet.front(kestrel.built.outfit, sheet_condition(kestrel))
    written = {pool.label: pool.entry for pool in front.counters if pool.entry}
    assert written == {"Leaks": "2", "Rigging": "1", "Helm": "3"}
