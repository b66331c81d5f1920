import re

import pytest

from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.sheet.condition import SheetCondition
from shipwright.sheet.printout import Layout, Printout, ShipToPrint
from tests.pdf.printing import LONG_NAME, RULES, pdf_of
from tests.pdf.reading import layout_faults, page_texts, says
from tests.support import build, case_ship, house_catalog

ENEMIES = ("gull", "wolf", "wolf", "kestrel", "red-tithe", "merchant")


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_ordinary_ships_go_four_to_a_page(rules, paper):
    pdf = pdf_of([case_ship(name, rules) for name in ENEMIES], "cards", paper=paper)
    assert [text.count("Initiative") for text in page_texts(pdf.data)] == [4, 2]
    assert layout_faults(pdf.data) == []


@pytest.mark.parametrize("rules", RULES)
def test_a_large_ship_takes_a_double_card_and_singles_fill_in_round_her(rules):
    names = ("wolf", "leviathan", "wolf", "wolf")
    pdf = pdf_of([case_ship(name, rules, name=LONG_NAME) for name in names], "cards")
    assert [text.count("Initiative") for text in page_texts(pdf.data)] == [3, 1]
    assert says(pdf.data, LONG_NAME, "#20 starboard")
    assert not says(pdf.data, "continued")
    assert layout_faults(pdf.data) == []


def test_a_card_too_full_for_a_double_runs_on():
    ship = build("rowboat", weapons=[{"type": "ballista", "position": "starboard", "count": 200}])
    pdf = pdf_of([ship], "cards")
    assert says(pdf.data, "continued", "#200 starboard")
    assert layout_faults(pdf.data) == []


@pytest.mark.parametrize(
    ("given", "printed"),
    [
        (["Wolf"] * 3, ["Wolf", "Wolf 2", "Wolf 3"]),
        (["Wolf", "Wolf", "Wolf 2"], ["Wolf", "Wolf 3", "Wolf 2"]),
    ],
)
def test_each_copy_has_a_name_of_her_own(given, printed):
    printout = Printout.of([case_ship("wolf", name=name) for name in given])
    assert [each.name for each in printout.ships] == printed


@pytest.mark.parametrize(
    ("ship", "phrases"),
    [
        ("gull", ["Hull AC −3", "Rigging AC 1", "Total AV 200", "AV 66", "Attack +4†", "of 20"]),
        ("gull", ["Stone 4d6 20 ×2", "Bolt 3d8 19–20 ×2", "Craft +6†", "Fires"]),
        ("gull", ["Roll d6 for a hull hit: 1–2 Front, 3–4 Middle, 5–6 Back."]),
        ("red-tithe", ["Roll d4 for a hull hit: 1 Front, 2 Mid-front, 3 Mid-back, 4 Back."]),
        ("kestrel", ["Movement 6", "Boost 7", "Threshold 3†", "Health 21", "Large Bolt 8 12 7"]),
        # Half of 200 and 20; 35% of 120, and of 90 rounded up; half of 21 rounded up, and of 30.
        ("gull", ["down to 100 AV, or to 10 crew"]),
        ("wolf", ["down to 78 AV, or to 58 crew and soldiers"]),
        ("kestrel", ["down to 10 Health, or to 15 crew"]),
    ],
)
def test_a_card_has_what_a_round_needs_and_no_bill(ship, phrases):
    data = pdf_of([case_ship(ship)], "cards").data
    assert [phrase for phrase in phrases if not says(data, phrase)] == []
    assert not says(data, "Marks")


def card(ship, **condition):
    printout = Printout("", [ShipToPrint(ship, SheetCondition(**condition))], layout=Layout.CARDS)
    return printout_pdf(printout, PrintOptions(reference=False)).data


def test_morale_counts_from_what_a_ship_brought_to_the_fight():
    damaged = {"section_damage": (40,), "crew": 16}
    assert says(card(case_ship("gull"), **damaged), "Total AV 160", "to 80 AV, or to 8 crew")
    mid_fight = card(case_ship("gull"), **damaged, began_with=(200, 20))
    assert says(mid_fight, "to 100 AV, or to 10 crew")


def test_a_break_point_that_the_gm_changed_has_the_gms_mark():
    gull = case_ship("gull", catalog=house_catalog("battles.morale.medium = 25"))
    assert says(card(gull), "Morale breaks∆ when she is down to 150 AV, or to 15 crew")


def test_a_card_gives_the_stores_that_are_left():
    assert says(card(case_ship("gull")), "5 t of stores")
    assert says(card(case_ship("gull"), stores=1.5), "1.5 t of stores")
    assert not says(card(case_ship("gull"), stores=0), "of stores")


def test_a_ship_whose_only_weapon_is_a_ram_has_it_on_her_card():
    assert says(card(build("warship", ram=True)), "Ram · 3d6 + 1 for each full 10 ft")
    assert not says(card(build("warship")), "Ram")


@pytest.mark.parametrize("rules", RULES)
def test_a_station_card_marks_only_the_actions_that_no_book_has(rules):
    text = " ".join(page_texts(pdf_of([case_ship("gull", rules)], "stations").data))
    assert set(re.findall(r"(\S+ \S+) ?†", text.replace("· †", ""))) == {"the way", "on deck"}


def stations(ship, *characters):
    return pdf_of([case_ship(ship, characters=list(characters))], "stations").data


def test_a_station_card_has_her_own_number_and_what_she_needs():
    data = stations("gull", {"name": "Ada", "post": "captain", "skills": {"command": 7}})
    assert says(data, "Ada Captain · Gull", "8+ Call for Extra Speed · d20 +7, DC 15")


def test_a_gunners_card_shows_her_sum_and_her_bonus_in_each_band():
    cy = {"name": "Cy", "post": "gunner", "weapon": "ballista", "skills": {"attack": 7}}
    assert says(
        stations("gull", cy),
        "Attack +3 = 7 Cy's own − 4",
        "Add to the d20 +3 +1 −1 −3 −5",
        "Rigging of AC 1 2+ 2+ 2+ 4+ 6+",
        "And so on, −2 at each step, to 1,200 ft.",
    )


def test_a_navigator_boosts_at_the_helms_own_difficulty():
    data = stations(
        "kestrel", {"name": "Di", "post": "navigator", "skills": {"navigation_pool": 1}}
    )
    assert says(data, "7+ Boost · 1 dice, 40% to succeed")


def test_a_card_carries_the_actions_and_the_characters_own_attacks():
    fireball = {"name": "Fireball", "uses": 2, "redmoon": {"kind": "fire", "damage": "8d6"}}
    data = stations("gull", {"name": "Zed", "skills": {"navigation": 4}, "attacks": [fireball]})
    assert says(data, "Fireball", "8d6 damage", "takes 150%", "2 uses in a fight")
    assert says(data, "Lend a hand†", "Demand surrender†", "d20 +4 Navigation, DC 15", "11+")


def test_boost_is_on_the_card_of_whoever_rolls_it():
    nan = {"name": "Nan", "post": "navigator"}
    bo = {"name": "Bo", "post": "helm", "skills": {"navigation_pool": 3}}
    assert says(stations("kestrel", bo), "Boost", "3 dice", "doubles the helm's penalty")
    assert says(stations("kestrel", bo | {"skills": {}}, nan), "Boost", "Nan rolls it")


def test_the_second_at_a_post_is_told_who_rolls():
    data = stations("kestrel", {"name": "Bo", "post": "helm"}, {"name": "Ed", "post": "helm"})
    assert " ".join(page_texts(data)).count("Bo rolls for this post") == 1


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("ship", ["bare-rowboat", "leviathan"])
def test_a_ship_with_no_characters_gets_a_card_for_each_post(ship, rules):
    pdf = pdf_of([case_ship(ship, rules, name=LONG_NAME)], "stations")
    assert says(pdf.data, "Captain", "Navigator", "Damage control", "Boarding party", "Free hand")
    assert layout_faults(pdf.data) == []
