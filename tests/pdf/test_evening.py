"""The evening's two files."""

from dataclasses import replace

import pytest

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.state.scene import Scene
from shipwright.core.errors import ShipwrightError
from shipwright.pdf.fights import evening_printouts
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.rules.registry import deployment_of
from shipwright.storage.attachments import designs_in_pdf
from tests.pdf.printing import RULES
from tests.pdf.reading import layout_faults, page_texts
from tests.support import case_design, case_ship

POSTS = {"Ada": "captain", "Bo": "helm", "Cy": "navigator"}


def party():
    characters = [{"name": name, "post": post} for name, post in POSTS.items()]
    return Entrant(case_ship("gull", characters=characters).design, 0)


def evening(rules, *ships, **scene):
    printouts = evening_printouts(deployment_of(Encounter(rules, ships, Scene(**scene))))
    return [printout_pdf(each, PrintOptions()).data for each in printouts]


def names_attached(data):
    return [design.name for design in designs_in_pdf(data)]


@pytest.mark.parametrize("rules", RULES)
def test_each_ship_is_printed_once_and_so_is_the_reference(rules):
    wolf, merchant = Entrant(case_design("wolf"), 1), Entrant(case_design("merchant"), 0)
    escort = Entrant(case_design("red-tithe"), 0, by_computer=True)
    players, gm = evening(rules, merchant, party(), escort, wolf, wolf, name="The ambush")
    sheet, cards, reference = page_texts(players)
    assert sheet.startswith("Gull")
    assert all(name in cards for name in (*POSTS, "Patient Margin"))
    assert reference.startswith(f"{rules.title()} reference")
    first, _ = page_texts(gm)
    assert first.startswith("The ambush")
    assert names_attached(players) == ["Patient Margin", "Gull"]
    assert names_attached(gm) == ["Red Tithe", "Wolf", "Wolf"]
    assert layout_faults(players) == layout_faults(gm) == []


def test_a_ship_with_no_characters_needs_no_station_cards():
    players, _ = evening(
        "redmoon", Entrant(case_design("gull"), 0), Entrant(case_design("wolf"), 1)
    )
    assert len(page_texts(players)) == 2


@pytest.mark.parametrize("rules", RULES)
def test_the_players_file_is_the_same_whatever_the_gm_has_in_store(rules, monkeypatch):
    monkeypatch.setattr("reportlab.rl_config.invariant", 1)  # no date in the file
    wolf = Entrant(case_design("wolf"), 1)
    namesake = Entrant(case_design("leviathan"), 1, "Gull", hidden=True)
    late_friend = Entrant(case_design("merchant"), 0, arrives=3)
    plain, _ = evening(rules, party(), wolf)
    secret, _ = evening(rules, namesake, party(), late_friend, name="Trap", notes="A kraken.")
    assert plain == secret


def test_players_with_no_ship_yet_are_refused_with_the_reason():
    with pytest.raises(ShipwrightError, match="no ship on the chart"):
        evening("redmoon", replace(party(), arrives=2), Entrant(case_design("wolf"), 1))
