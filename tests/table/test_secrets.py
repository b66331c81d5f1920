"""Two fights that differ only in secrets look the same to the players, in all that they can get."""

import io
import json
from itertools import groupby
from random import Random

import pytest
from pypdf import PdfReader

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.modifiers import Note
from shipwright.battle.play.turns import Begin, EndTurn
from shipwright.battle.state.dice import SeededDice
from shipwright.battle.state.scene import Goal, Scene, Side
from shipwright.battle.story import story
from shipwright.pdf.fights import encounter_printout
from shipwright.pdf.options import PrintOptions
from shipwright.pdf.sheets import printout_pdf
from shipwright.rules.registry import deployment_of, start_battle
from shipwright.sheet.printout import Layout
from shipwright.table.seats import GM, Seat
from shipwright.table.table import Table
from shipwright.view.plotting import plot_for
from shipwright.view.side import as_json
from shipwright.view.viewpoint import viewpoint, viewpoint_of
from tests.support import case_design, house_catalog
from tests.table.seats import crewed

MOVES = 30
PARTY, ENEMY = Seat(0), Seat(1)
# For each book: the party's ship, the enemy's, a distance out of sight, and the enemy's numbers.
BOOKS = {
    "redmoon": (
        "gull",
        "wolf",
        9000,
        "[hulls.longship]\ntotal_crew = {crew}\nminimum_crew = 35\n"
        "redmoon = {{ av = {hull}, ac = -{defence} }}",
    ),
    "cimmerian": (
        "kestrel",
        "merchant",
        200,
        "[hulls.cog]\ntotal_crew = {crew}\ncimmerian = {{ extra_armour = {hull} }}",
    ),
}


@pytest.fixture(autouse=True)
def _dice_by_tag(monkeypatch):
    """A ship rolls the same in both fights, though a hidden ship changes its index."""
    roll_by_occasion = SeededDice.roll

    def roll(dice, roll):
        if roll.id == "wind":
            return [1]
        round_, _, _, rest = roll.occasion.split("/", 3)
        return roll_by_occasion(dice, roll._replace(occasion=f"{round_}/{roll.vessel.tag}/{rest}"))

    monkeypatch.setattr(SeededDice, "roll", roll)


def encounter(rules, secrets):
    """The party against two copies of a ship, with whatever secrets these random numbers pick."""
    ours, theirs, far, numbers = BOOKS[rules]
    enemy = case_design(theirs)
    enemies = [Entrant(enemy, 1, tag="first"), Entrant(enemy, 1, tag="second")]
    for number in range(secrets.randrange(4)):
        design = secrets.choice([enemy, crewed(theirs).changed(name="Adder", notes="A brother")])
        how = secrets.choice([{"hidden": True}, {"arrives": 50}])
        at = secrets.choice([None, (far * (1 + number), -far)]) if "arrives" in how else None
        at = (-far, far * (1 + number)) if "hidden" in how else at
        unseen = Entrant(design, 1, tag=f"secret {number}", at=at, anchored=True, **how)
        enemies.insert(secrets.randint(0, len(enemies)), unseen)
    goal = secrets.choice([Goal(), Goal("capture", 0), Goal("reach", at=(far, far), radius=1)])
    scene = Scene(f"Plan {secrets.random()}", f"{secrets.random()}", (Side(), Side(goal=goal)))
    crew, hull, defence = (secrets.randint(*span) for span in ((70, 79), (6000, 9000), (40, 50)))
    house = house_catalog(numbers.format(crew=crew, hull=hull, defence=defence)).house
    entrants = (Entrant(crewed(ours), 0, tag="party"), *enemies)
    return Encounter(rules, entrants, scene, close=True, house=house)


def all_that_the_party_gets(table):
    known = viewpoint(table.battle, 0)
    seats = [PARTY, *(Seat(0, 0, character) for character in range(4))]
    return {
        "views": json.dumps([as_json(table.view(seat)) for seat in seats]),
        "names": list(known.names.values()),
        "extent": plot_for(known).bounds,
        "log": [event.text for event in known.events],
        "story": story(known.remembered, known.events, 0),
    }


def played(rules, seed, secrets):
    """What the party gets at each move. Both sides pick at random from their own choices."""
    table, picks = Table(start_battle(encounter(rules, secrets), seed)), Random(seed)
    table.set_players(computer=frozenset(), real_dice=frozenset({0}))
    got = [all_that_the_party_gets(table)]
    table.give(GM, Begin())
    while len(got) < MOVES and not table.fight.finished:
        if table.due().kind == "orders" and table.fight.acting.hidden:
            assert as_json(table.view(PARTY).seen)["acting"] == _last_acting(got)
            table.give(GM, EndTurn(by_hand=True))
            continue
        if table.due().kind == "orders" and secrets.random() < 0.2:
            table.give(GM, Note(f"Treasure {secrets.random()}", True))
        got.append(all_that_the_party_gets(table))
        seat = next(each for each in (PARTY, ENEMY, GM) if table.view(each).choices)
        table.choose(seat, pick(picks, table.view(seat).choices).id)
    return [each for each, _ in groupby(got)]


def _last_acting(got):
    return json.loads(got[-1]["views"])[0]["seen"]["acting"]


def pick(picks, choices):
    """Move, fire, roll or end the turn. A ram or a boarding would show the enemy's numbers."""
    for kind in ("roll", "reply", picks.choice(["course", "volley"]), "volley", "end"):
        fitting = [each for each in choices if each.kind == kind and "ram" not in each.label]
        if fitting:
            return picks.choice([each for each in fitting if not each.is_drastic])
    raise AssertionError(choices)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("rules", BOOKS)
def test_the_party_gets_the_same_of_two_fights_that_differ_in_secrets(rules, seed):
    one, other = (played(rules, seed, Random(f"{rules} {seed} {twin}")) for twin in "ab")
    assert any(" fires " in line for line in one[-1]["log"])
    for ours, theirs in zip(one, other, strict=True):
        assert ours == theirs


def handed_out(encounter):
    """The chart that is exported, and the station cards with all that their file holds."""
    deployment = deployment_of(encounter)
    plot = plot_for(viewpoint_of(deployment.start, 0))
    pdf = printout_pdf(
        encounter_printout(deployment, Layout.STATIONS), PrintOptions(reference=False)
    )
    reader = PdfReader(io.BytesIO(pdf.data))
    metadata = {key: value for key, value in reader.metadata.items() if "Date" not in key}
    pages = [page.extract_text() for page in reader.pages]
    return as_json(plot), plot.bounds, pages, dict(reader.attachments), metadata


@pytest.mark.parametrize("rules", BOOKS)
def test_what_is_handed_out_before_the_fight_holds_no_secret(rules):
    first, *others = (handed_out(encounter(rules, Random(seed))) for seed in range(5))
    assert others == [first] * len(others)
