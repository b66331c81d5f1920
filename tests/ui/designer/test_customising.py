"""What makes a ship the player's own: fittings, goods, people, looks and the GM's word."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor, QImage

from shipwright.design.choices.looks import Looks
from shipwright.storage.designs import load_design
from tests.support import case_design


def test_a_fitting_counts_in_her_price_stats_and_hold(player):
    player.click("Add a fitting")
    assert "AV +25† · 2† t" in player.choose_from_popup("Iron Knees")
    assert player.price == "15,665 Marks"
    assert all(map(player.sees, ("AV 225", "Hold: 27† of 145 t")))
    player.click("Remove Iron Knees")
    assert player.price == "14,665 Marks"


def test_goods_fill_the_hold_and_a_bill_line_changes_the_price(player):
    for number, (name, tons) in enumerate([("Salt", "4"), ("Brandy", "2,5")], 1):
        player.click("Add goods")
        player.type(f"Goods {number}", name)
        player.type(f"Goods {number}, tons", tons)
        player.type(f"Goods {number}, value", 900)
    player.click("Remove goods 1")
    player.click("Add a cost or discount")
    player.type("Bill line 1", "Captured hull")
    player.type("Bill line 1, amount", "-10,000")
    assert [dict(each) for each in player.design.manifest] == [
        {"name": "Brandy", "tons": 2.5, "value": 900}
    ]
    assert player.price == "4,665 Marks"
    assert all(map(player.sees, ("Hold: 28 of 145 t", "worth 900 Marks", "Captured hull")))


def test_wages_stand_beside_the_price(player):
    assert player.sees("Wages 180† a month")  # 20 good hands at 9
    player.pick("Crew", "Experienced")
    assert player.sees("Wages 300† a month")
    assert player.price == "14,665 Marks"


def test_a_character_keeps_named_attacks_in_the_books_terms(player):
    player.turn_to("Crew")
    player.click("Add a character")
    player.click("Character 1, add an attack")
    player.type("Character 1, attack 1, name", "Longbow")
    player.pick("Character 1, attack 1, Kind", "Arrows or bolts")
    player.type("Character 1, attack 1, Attack bonus", "+5")
    player.type("Character 1, attack 1, Uses in a fight", "12")
    player.type("Character 1, attack 1, Damage", "1d8+2")
    assert player.sees("d20 +5 to hit, 1d8+2 damage")
    player.type("Character 1, attack 1, Damage", "lots")
    assert player.sees("Damage must be dice")
    (attack,) = player.design.company[0].attacks
    table = attack.tables["redmoon"]
    assert (attack.name, attack.uses) == ("Longbow", 12)
    assert (table["kind"], table["attack"], table["damage"]) == ("arrows", 5, "1d8+2")
    player.click("Remove Character 1, attack 1")
    assert player.design.company[0].attacks == ()


def test_a_gunner_has_one_attack_figure_with_its_terms(player, folders):
    player.pick("Crew", "Experienced")
    player.turn_to("Crew")
    assert player.sees("Ballista: Attack +2† = 6† Experienced crew − 4 for a medium creature")
    player.click("Add a character")
    player.type("Character 1", "Cy")
    player.pick("Character 1, post", "Ballista gunner")
    player.type("Character 1, BAB + Int", 9)
    assert player.sees("Attack +5 = 9 Cy's own − 4 for a medium creature")
    player.click("Larger than a medium creature")
    assert player.sees("Attack +9")
    player.turn_to("Notes")
    player.type("Notes", "Owes the harbour.")
    player.press("Ctrl+S")
    saved = load_design(folders.documents / "Gull.ship")
    (cy,) = saved.company
    assert (cy.name, cy.weapon, cy.skills, cy.large) == ("Cy", "ballista", {"attack": 9}, True)
    assert saved.notes == "Owes the harbour."


def test_officers_of_an_older_file_are_characters(player):
    player.window.workspace.open_design(case_design("gull", officers={"captain": "Ada"}))
    player.turn_to("Crew")
    player.type("Character 1, Charisma, Intimidate or Diplomacy", 11)
    assert player.sees("Command +11")
    player.click("Remove character 1")
    assert (player.design.company, player.sees("Command +4")) == ((), True)


def test_a_number_of_her_own_may_equal_the_crews(player):
    player.turn_to("Crew")
    player.click("Add a character")
    player.type("Character 1, Charisma, Intimidate or Diplomacy", 4)
    assert player.design.company[0].skills == {"command": 4}


def shows(player, colour):
    deck = player.find("Deck plan").grab().toImage()
    return QColor(colour).rgb().to_bytes(4, "little") in bytes(deck.constBits())


def test_her_colours_and_picture_are_drawn_on_her(player, user, tmp_path):
    player.turn_to("Looks")
    assert not shows(player, "#e0b13e")
    player.click("Sails: Gold")
    player.click("Flag: Skull")
    assert shows(player, "#e0b13e")
    picture = QImage(3000, 2000, QImage.Format.Format_RGB32)
    picture.fill("#ff00ff")
    picture.save(str(path := tmp_path / "flag.bmp"))
    user.paths.append(path)
    player.click("Use a picture…")
    assert shows(player, "#ff00ff")
    assert len(player.design.looks.picture) < 20_000
    player.click("Reset the looks")
    assert player.design.looks == Looks()


@pytest.mark.parametrize(("size", "why"), [(100, "is damaged"), (60_000_000, "over the limit")])
def test_a_broken_or_huge_picture_is_refused_plainly(player, user, tmp_path, size, why):
    with (path := tmp_path / "flag.png").open("wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        file.truncate(size)
    user.paths.append(path)
    player.turn_to("Looks")
    player.click("Use a picture…")
    (message,) = player.messages
    assert "flag.png" in message
    assert why in message
    assert not player.window.isWindowModified()


def test_the_gm_approves_and_can_take_it_back(player):
    player.open_ship("Leviathan")
    player.click("The GM approves")
    assert not player.sees("Ask the GM")
    player.click("Remove the approval")
    assert player.sees("Ask the GM")


def test_a_characters_number_stays_under_the_pointer_when_it_becomes_her_own(player):
    player.turn_to("Crew")
    player.click("Add a character")
    name = "Character 1, Charisma, Intimidate or Diplomacy"
    before = player.find(name).mapTo(player.window, QPoint())
    player.type(name, 9)
    assert player.sees("Reset")
    assert player.find(name).mapTo(player.window, QPoint()) == before
    player.press("Tab", "Space")  # on Reset, which goes
    assert player.find("Character 1, add an attack").hasFocus()
