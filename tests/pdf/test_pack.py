import io
from base64 import b64encode
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.state.scene import Background, Scene, Terrain
from shipwright.pdf.fights import encounter_printout, fight_printout, gm_pack
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.rules.registry import RULE_SETS, deployment_of, encounter_of
from shipwright.sheet.printout import Layout
from shipwright.storage.encounters import load_encounter, ready_made
from tests.battle.staging import staged
from tests.pdf.printing import LONG_NAME, NARROWS, RULES, pdf_of
from tests.pdf.reading import layout_faults, page_texts, says
from tests.rules.bathtub import bathtub
from tests.support import case_design, case_ship
from tests.table.seats import crewed


def pack(encounter):
    return printout_pdf(gm_pack(deployment_of(encounter)), PrintOptions(reference=False)).data


def test_the_pack_is_one_page_for_the_gm_and_then_the_enemies_cards():
    data = pack(load_encounter(NARROWS))
    first, cards = page_texts(data)
    for phrase in (
        "Convoy must bring Patient Margin to the mark, at 900 ft east, to within 100 ft.",
        "Pirates must capture Patient Margin.",
        "Gale. Sailing checks and attacks take",
        "Wind blows towards the east.",
        "Round 4: Red Tithe.",
        "3 Wolf Pirates 340 ft east, 240 ft north, heading 225°",
        "Plunders, hidden",
        "d20 +8",
        "The reef is not on their charts.",
    ):
        assert phrase in first
    assert (cards.count("Pirates"), "Gull" in cards) == (3, False)
    assert layout_faults(data) == []


@pytest.mark.parametrize("name", ready_made())
def test_each_ready_made_encounter_has_a_clean_first_page(name):
    data = pack(load_encounter(ready_made()[name]))
    assert "continued" not in " ".join(page_texts(data))
    assert layout_faults(data) == []


@pytest.mark.parametrize("rules", RULES)
def test_forty_ships_and_a_coast_that_runs_off_the_chart_lose_nothing(rules):
    design = case_design("bare-rowboat")
    ships = [Entrant(design, min(n, 39) // 39, LONG_NAME if n < 2 else "") for n in range(40)]
    scene = Scene(LONG_NAME, terrain=(Terrain("island", ((0, 50_000),), 49_000),), morale=True)
    data = pack(Encounter(rules, tuple(ships), scene))
    assert says(data, "Rowboat 38")
    assert layout_faults(data) == []


@pytest.mark.parametrize(
    ("at", "width", "shades"),
    [((0, 0), 200, {0, 255}), ((-50_000, 0), 120_000, {255}), ((90_000, 0), 200, None)],
    ids=["all of it", "its east half", "none of it"],
)
def test_the_chart_shows_what_falls_on_it_of_the_gms_picture(at, width, shades):
    picture, file = Image.new("L", (40, 40), 255), io.BytesIO()
    picture.paste(0, (0, 0, 20, 40))  # black to the west
    picture.save(file, "PNG")
    background = Background(b64encode(file.getvalue()).decode(), at, width)
    data = pack(load_encounter(NARROWS).with_scene(background=background))
    images = PdfReader(io.BytesIO(data)).pages[0].images
    assert [set(each.image.tobytes()) for each in images] == ([shades] if shades else [])
    assert layout_faults(data) == []


def test_an_encounter_with_no_ships_yet_prints_its_chart():
    (page,) = page_texts(pack(replace(load_encounter(NARROWS), entrants=(), scene=Scene("Idea"))))
    assert page.startswith("Idea")


def test_a_third_rule_set_gets_every_layout_and_a_pack(monkeypatch):
    monkeypatch.setitem(RULE_SETS, bathtub.ID, bathtub.RULE_SET)
    gull = case_ship("gull", bathtub.ID)
    printed = {layout: pdf_of([gull], layout).data for layout in Layout}
    assert says(printed["cards"], "Planks 4", "Planks left", "Takes a plank")
    assert says(printed["stations"], "Ballista gunner", "Aim")
    assert says(printed["counters"], "Gull")
    assert says(pack(encounter_of([[gull], [gull]])), "For the GM", "Gull 2", "Planks left")


def test_a_card_from_a_fight_has_her_initiative_and_reloading_written_in():
    fight, gull, _ = staged("gull", "wolf")
    gull.initiative, gull.ready_round = 17, {0: 1, 2: 3}
    data = printout_pdf(fight_printout(fight), PrintOptions(reference=False)).data
    assert says(data, "Initiative 17", "#1 port #2 starboard", "#3 fore 3")


def test_the_players_station_cards_carry_no_enemy_and_no_title():
    ours, adder = crewed("gull"), crewed("wolf").changed(name="Adder", notes="Ada's brother")
    entrants = Entrant(case_design("wolf"), 0), Entrant(adder, 0, hidden=True), Entrant(ours, 1)
    entrants = [replace(each, by_computer=not each.side) for each in entrants]
    deployment = deployment_of(Encounter("redmoon", tuple(entrants)).with_scene(name="The ambush"))
    data = printout_pdf(encounter_printout(deployment, Layout.STATIONS), PrintOptions()).data
    reader = PdfReader(io.BytesIO(data))
    attached = b"".join(data for each in reader.attachments.values() for data in each)
    assert (reader.metadata.title, b'"Gull"' in attached) == ("Gull station cards", True)
    assert (says(data, "Adder"), b"Adder" in attached) == (False, False)
    assert [each.name for each in gm_pack(deployment).ships] == ["Wolf", "Adder"]


def test_fog_is_explained_once_when_a_bank_lies_in_foggy_weather():
    bank = Terrain("fog", ((0, 0),), 100)
    data = pack(replace(load_encounter(NARROWS), weather="fog").with_scene(terrain=(bank,)))
    assert page_texts(data)[0].count("A shot in or through it") == 1


def test_a_creature_is_driven_off_at_half_its_health_and_has_no_morale():
    first, *_ = page_texts(pack(load_encounter(ready_made()["bait-for-the-serpent"])))
    assert "Driven off with 145" in first
    assert "Morale breaks at 75%" not in first
