"""Characters' actions at the table: whose they are, who is waited for, real dice, and the decks."""

import pytest

from shipwright.battle.characters.actions import DemandSurrender, UseAttack
from shipwright.battle.characters.stations import stations
from shipwright.battle.display import Pose
from shipwright.battle.gm.control import DecideBoarding, Losses
from shipwright.battle.gm.ships import Adjust, Place
from shipwright.battle.play.boarding import lock
from shipwright.battle.play.roll_text import purpose_text
from shipwright.battle.players import Players
from shipwright.core.errors import ShipwrightError
from shipwright.design.choices.characters import Character
from shipwright.rules.cimmerian.boarding import Grapple
from shipwright.table.entry import Answer
from shipwright.table.seat_view import characters_to_act
from shipwright.table.seats import GM, Seat
from shipwright.table.table import Table
from shipwright.view.decks import deck_map, forces_text
from tests.battle.staging import give
from tests.battle.test_character_actions import ADA, BO, BOOKS, BOW, CY, ZED, meeting, party
from tests.table.seats import duel


def table_of(rules, real_dice=(), design=None):
    """The party's turn, with Wolf 60 ft or 3 hexes to starboard."""
    battle = duel(rules, design or party(rules).design, "wolf")
    battle.give(Place(0, Pose(0, 0, 0 if rules == "redmoon" else 30)))
    battle.give(Place(1, Pose(80 if rules == "redmoon" else 3, 0, 0 if rules == "redmoon" else 30)))
    battle.players = Players(real_dice=frozenset(real_dice))
    return Table(battle)


def own_choices(table, character):
    return [each for each in table.view(Seat(0, 0, character)).choices if each.character]


@BOOKS
def test_each_seat_has_its_own_actions_with_what_is_rolled(rules):
    table = table_of(rules)
    choices = own_choices(table, ADA)
    assert {each.character for each in choices} == {"Ada"}
    lookout = next(each for each in choices if each.label == "Keep a lookout†")
    assert ("DC 15" if rules == "redmoon" else "difficulty 7") in lookout.detail
    assert not any("†" in each.detail for each in own_choices(table, ZED))
    table.choose(Seat(0, 0, ADA), lookout.id)
    assert own_choices(table, ADA) == []


@BOOKS
def test_the_choices_are_the_same_however_near_the_enemy_is_to_breaking(rules):
    table = table_of(rules)
    before = own_choices(table, ADA)
    table.battle.give(Adjust(1, "soldiers_lost", 30))
    assert own_choices(table, ADA) == before


def test_a_character_with_nothing_useful_to_do_is_not_waited_for():
    table = table_of("redmoon")
    table.battle.give(Place(1, Pose(5000, 0, 0)))
    assert CY in characters_to_act(table)
    gull, wolf = table.fight.vessels
    gull.moved, gull.extra_speed_retry, wolf.known_to = True, 9, (0,)
    table.battle.give(Adjust(0, "crew_lost", 1))  # a step, so that the view is made afresh
    assert [each.label for each in own_choices(table, CY)] == ["Keep a lookout†"]
    assert characters_to_act(table) == [ZED], "whose ice storm reaches anything in sight"


def test_a_roll_to_hit_and_its_damage_are_one_entry():
    table = table_of("redmoon", real_dice={0})
    table.give(GM, UseAttack(ZED, BOW, 1, ("crew",)))
    zed = Seat(0, 0, ZED)
    assert not table.view(Seat(0, 0, BO)).choices
    [entry] = (each for each in table.view(zed).choices if each.kind == "dice")
    assert "hits on" not in entry.label
    table.choose(zed, entry.id, "total 20, total 9")
    assert table.fight.vessels[1].crew_lost == 1


def test_a_player_calls_every_die_of_a_demand_and_is_not_told_its_difficulty():
    table, ada = table_of("cimmerian", real_dice={0}), Seat(0, 0, ADA)
    table.give(GM, DemandSurrender(ADA, 1))
    [entry] = (each for each in table.view(ada).choices if each.kind == "dice")
    assert entry.label == "Ada, demand for surrender: 3d10"
    with pytest.raises(ShipwrightError, match="type every die"):
        table.choose(ada, entry.id, "2 successes")
    table.choose(ada, entry.id, "9 4 2")
    assert "It has no effect" in table.view(ada).seen.log[-1].text


@pytest.mark.parametrize(
    ("boarders", "asked"),
    [([], 1), ([Character(name="Di", post="boarding-party", skills={"melee_pool": 5})], 3)],
)
def test_a_grapple_counts_its_rolls_and_leaves_the_crews_to_the_app(boarders, asked):
    design = party("cimmerian").design
    table = table_of("cimmerian", {0}, design.with_company([*design.company, *boarders]))
    wolf = table.fight.vessels[1]
    wolf.lines_cut = 1000  # so that it can cut no more this turn
    table.give(GM, Grapple(1, by_hand=True))
    steps = []
    while pending := table.pending:
        [roll] = pending.wanted
        steps.append(purpose_text(roll).partition(":")[0])
        table.continue_with(pending.answered([Answer(roll, [10] * roll.dice)]))
    assert steps == ["Grapple, 1 of 3", "Grapple, 2 of 3", "Grapple, 3 of 3"][:asked]


@BOOKS
def test_a_round_in_which_five_characters_act_takes_at_most_ten_entries(rules):
    design = party(rules).design
    five = design.with_company([*design.company, Character(name="Di", post="damage-control")])
    table, entries = table_of(rules, {0}, five), 0
    if rules == "cimmerian":
        table.give(GM, Adjust(0, "leaks", 1))

    def take(is_wanted):
        nonlocal entries
        choice = next(filter(is_wanted, table.view(Seat(0)).choices))
        table.choose(Seat(0), choice.id)
        while pending := table.pending:
            table.continue_with(pending.answered(map(Answer, pending.wanted)))
            entries += 1

    for name in ("Ada", "Bo", "Cy", "Zed", "Di"):
        take(lambda choice, name=name: choice.character == name)
    for label in ["Call for Extra"] if rules == "redmoon" else ["Boost", "Combat man", "Repair"]:
        take(lambda choice, label=label: choice.label.startswith(label))
    take(lambda choice: choice.kind == "volley")
    take(lambda choice: choice.kind == "course")
    assert 7 <= entries <= 10


def boarding(rules="redmoon", at=((0, 0, 0), (25, -20, 180))):
    fight, gull, wolf = meeting(rules, at=at)
    lock(fight, gull, wolf)
    assert deck_map(fight) is None
    give(fight, DecideBoarding(0, "characters"))
    return fight, gull, wolf


def test_the_decks_lie_as_they_do_on_the_board():
    fight, gull, wolf = boarding()
    decks = deck_map(fight)
    upper, lower = decks.decks  # the boarder's bow is to the right, so starboard is down
    assert (upper.name, lower.name, lower.x, lower.is_reversed) == ("Gull", "Wolf", 20, True)
    assert upper.y + gull.spec.beam / 2 == 0
    assert lower.y - wolf.spec.beam / 2 == decks.gap
    assert (decks.crossing, len(decks.crossings)) == ("plank", 1)
    assert forces_text(gull).startswith("Gull: 20 crew, Ada (captain), Bo (sailing master)")


def test_on_hexes_the_ships_are_held_by_lines():
    decks = deck_map(boarding("cimmerian", ((0, 0, 90), (-0.5, -0.87, 90)))[0])
    assert [each.name for each in decks.decks] == ["Wolf", "Gull"]
    assert (decks.crossing, decks.gap, len(decks.crossings) > 1) == ("lines", 5, True)


def test_the_result_and_its_losses_are_one_order():
    fight, gull, wolf = boarding()
    assert "at least one hand" in DecideBoarding(0, "wins", (Losses(0, 20),)).refusal(fight)
    assert "so many" in DecideBoarding(0, "wins", (Losses(1, 51),)).refusal(fight)
    log = give(fight, DecideBoarding(0, "wins", (Losses(0, 4, 0, (CY,)), Losses(1, 50))))
    assert "Gull loses 4 hands in the boarding. Cy, aboard Gull, is out of action." in log
    assert (gull.crew, stations(gull)[CY].is_out, wolf.out, wolf.taken_by) == (
        16,
        True,
        "struck",
        0,
    )
