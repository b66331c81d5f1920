"""Whole fights through the Table alone, and who may do what at it."""

import json
import random
import subprocess
import sys
from dataclasses import replace

import pytest

from shipwright.battle.display import Pose
from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.gm.control import Reorder
from shipwright.battle.gm.modifiers import Note
from shipwright.battle.gm.ships import Adjust, Place, SetFate
from shipwright.battle.play.orders import Refused
from shipwright.battle.play.turns import Begin, EndTurn, Strike
from shipwright.battle.players import Players
from shipwright.rules.registry import start_battle
from shipwright.table.seats import GM, Seat
from shipwright.table.stand_in import stand_in
from shipwright.table.table import Table
from shipwright.view.side import as_json
from tests.support import case_design
from tests.table.seats import begun, crewed, duel

PARTY, ENEMY = Seat(0), Seat(1)
ADA, BO, CY, DI = (Seat(0, 0, place) for place in range(4))
REAL_DICE = Players(computer=frozenset({1}), real_dice=frozenset({0}))


def table_of(rules, ours="gull", theirs="wolf", **players):
    battle = duel(rules, ours, theirs)
    battle.players = replace(Players(computer=frozenset({1})), **players)
    return Table(battle)


def choice(table, seat, start):
    return next(each for each in table.view(seat).choices if each.label.startswith(start))


def take(table, seat, start, text=""):
    table.choose(seat, choice(table, seat, start).id, text)


def kinds(table, seat):
    return {each.kind for each in table.view(seat).choices}


def type_dice(table, text):
    [dice] = [each for each in table.view(PARTY).choices if each.kind == "dice"]
    table.choose(PARTY, dice.id, text)


def roll_the_best(table):
    while table.pending:
        roll = table.pending.wanted[0]
        type_dice(table, f"{roll.dice} successes" if roll.is_pool else f"d{roll.dice * roll.sides}")


def board(table):
    """Lay the first ship alongside the second, and board with the best dice."""
    table.give(GM, Place(0, Pose(0, 0, 90)))
    is_hexes = table.fight.rules.view.BOARD.hexes
    abeam = sum(each.spec.hull.beam for each in table.fight.vessels) / 2 + 2
    table.give(GM, Place(1, Pose(1, 0, 90) if is_hexes else Pose(0, abeam, 90)))
    take(table, PARTY, "Grapple" if is_hexes else "Board")
    roll_the_best(table)
    assert table.fight.vessels[0].locked_with == 1


def play_a_whole_fight(rules):
    """With real dice, a boarding, a broken crew and undo. Returns the stages that the party met."""
    chance, met = random.Random(rules), set()
    ours = Entrant(crewed("kestrel").model_copy(update={"soldiers": 15}), 0)
    theirs = Entrant(case_design("merchant"), 1)
    table = Table(start_battle(Encounter(rules, (ours, theirs)), 5))
    table.set_players(**vars(REAL_DICE))
    table.give(GM, Begin())
    roll_the_best(table)
    table.play_computer()
    board(table)
    take(table, PARTY, "End turn")
    take(table, GM, "Let the characters fight")
    take(table, GM, "The ships separate")
    table.give(GM, Place(1, Pose(5 if table.fight.rules.view.BOARD.hexes else 700, 0, 0)))
    table.give(GM, Adjust(0, "soldiers_lost", 15))
    table.give(GM, Adjust(0, "crew_lost", table.fight.acting.crew // 2))
    take(table, PARTY, "End turn")
    for step in range(3000):
        table.play_computer()
        for seat in (GM, PARTY, ENEMY, BO):
            assert json.loads(json.dumps(as_json(table.view(seat))))["seen"]["round"] >= 1
        seat = PARTY if table.view(PARTY).choices else GM
        view = table.view(seat)
        met.add(view.headline if view.stage == "question" else view.stage)
        if view.stage == "over":
            return met
        if step == 6:
            table.undo()
            table.resume_after_pause()
        elif view.stage == "dice" and table.pending.wanted and step % 2:
            roll = table.pending.wanted[0]
            faces = [str(chance.randint(2, roll.sides)) for _ in range(roll.dice)]
            type_dice(table, " ".join(faces))
        else:
            usual = [c for c in view.choices if not c.is_drastic and c.kind != "dice"]
            volleys = [each for each in usual if each.kind == "volley"]
            first = usual[:1] if view.stage == "question" else []
            table.choose(seat, chance.choice(first or volleys or usual).id)
    raise AssertionError("The fight did not end.")


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
def test_a_whole_fight_is_played_through_the_table_without_qt(rules):
    script = (
        "import sys; from tests.table.test_table import play_a_whole_fight as play;"
        f"met = play({rules!r});"
        "assert {'orders', 'dice', 'Her crew wants to give up', 'over'} <= met, met;"
        "assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_nobody_gives_an_order_to_the_computers_ship():
    table = table_of("redmoon")
    table.give(PARTY, EndTurn())
    for seat in (GM, PARTY, ENEMY):
        with pytest.raises(Refused, match="computer"):
            table.give(seat, Strike())
        assert table.view(seat).choices == ()


def test_a_seat_gives_no_order_of_the_gms_or_of_another_seats():
    table = table_of("redmoon", crewed("gull"), computer=frozenset())
    course = next(each for each in table.view(BO).choices if each.kind == "course")
    for seat, order in ((PARTY, Note("We win")), (ENEMY, Strike()), (CY, Strike())):
        with pytest.raises(Refused, match="someone else"):
            table.give(seat, order)
    for seat in (CY, ENEMY):
        with pytest.raises(Refused):
            table.choose(seat, course.id)
    assert not table.fight.acting.moved


def test_each_post_has_its_own_choices_and_the_captain_has_the_empty_posts():
    table = table_of("redmoon", crewed("gull"))

    def weapons(seat):
        volleys = [each for each in table.view(seat).choices if each.kind == "volley"]
        return {"Ballista" in each.label for each in volleys}

    assert ("course" in kinds(table, BO), "course" in kinds(table, ADA)) == (True, False)
    assert (weapons(CY), weapons(ADA), weapons(BO)) == ({True}, {False}, set())
    assert ("end" in kinds(table, ADA), "end" in kinds(table, CY)) == (True, False)


def test_the_turn_ends_when_the_last_character_is_done():
    table = table_of("redmoon", crewed("gull"))
    for seat in (ADA, BO, CY, DI):
        if "done" in kinds(table, seat):
            assert (table.fight.turn, table.view(seat).is_your_move) == (0, True)
            take(table, seat, "Done")
    assert table.due().kind == "computer"


def test_a_choice_is_taken_once():
    table = table_of("redmoon", computer=frozenset())
    end = choice(table, GM, "End turn")
    table.choose(GM, end.id)
    with pytest.raises(Refused, match="moved on"):
        table.choose(GM, end.id)
    assert table.fight.turn == 1


def test_odds_are_only_for_a_seat_that_knows_the_targets_numbers():
    table = table_of("redmoon")
    assert "% to hit" in choice(table, GM, "Ballista").detail
    assert "%" not in json.dumps(as_json(table.view(PARTY).choices))


@pytest.mark.parametrize(("rules", "ship"), [("redmoon", "gull"), ("cimmerian", "kestrel")])
def test_every_lettered_course_is_legal_and_ends_somewhere_else(rules, ship):
    table = table_of(rules, ship)
    courses = [each for each in table.view(PARTY).choices if each.kind == "course"]
    assert [each.letter for each in courses[:3]] == ["A", "B", "C"]
    assert len({each.pose for each in courses}) == len(courses)
    for each in courses:
        table.choose(PARTY, each.id)
        assert table.fight.acting.moved
        table.undo()


def test_the_characters_boarding_waits_for_its_result_and_undo_asks_again():
    table = table_of("redmoon", real_dice=frozenset({0}))
    board(table)
    table.set_players(real_dice=frozenset())
    table.battle.fight.vessels[1].routed = True
    for reply in ("Use quick rolls", "Let the characters fight"):
        take(table, PARTY, "End turn")
        assert table.view(PARTY).choices == ()
        take(table, GM, reply)
        if reply == "Use quick rolls":
            table.undo()
    table.play_computer()
    assert (table.view(GM).stage, table.fight.vessels[1].out) == ("question", None)
    take(table, GM, "Gull wins")
    assert table.fight.winner == 0


def test_a_tied_initiative_asks_what_the_next_numbers_mean():
    gull = case_design("gull")  # d20 + 8, so 17 is a die or a total and 21 only a total
    table = Table(start_battle(Encounter("redmoon", (Entrant(gull, 0), Entrant(gull, 1))), 1))
    table.set_players(real_dice=frozenset({0, 1}), computer=frozenset())
    table.give(GM, Begin())
    for typed in ("22, 22", "17", "21"):
        pending = table.pending
        table.continue_with(pending.entered({pending.wanted[0].occasion: typed}, {}))
    assert table.view(GM).headline == "Gull’s 17: the die, or the total?"
    take(table, GM, "The total")
    assert table.fight.turn_order == (1, 0)


def test_a_player_is_asked_die_or_total_even_where_it_makes_no_difference():
    table = table_of("redmoon", real_dice=frozenset({0}))
    take(table, PARTY, "Ballista")
    type_dice(table, "12")
    assert [each.label for each in table.view(PARTY).choices] == ["The die", "The total"]


def test_a_pursuer_is_asked_once_whether_to_let_her_go():
    table = table_of("redmoon", "gull", Entrant(case_design("wolf"), stance="flee"))
    table.give(GM, Place(0, Pose(0, 0, 0)))
    table.give(GM, Place(1, Pose(0, 2500, 180)))
    take(table, PARTY, "End turn")
    table.play_computer()
    assert table.view(PARTY).headline == "Wolf is getting away"
    take(table, PARTY, "Keep chasing")
    take(table, PARTY, "Let Wolf go")
    assert table.fight.vessels[1].out == "escaped"


def two_ships_against_one(first):
    """People run both of the party's ships. The first is to act, and the second is next."""
    ships = (Entrant(first, 0), Entrant(case_design("gull"), 0), Entrant(case_design("wolf"), 1))
    battle = begun(Encounter("redmoon", ships))
    battle.give(Reorder(1, 2))
    while battle.fight.round == 1 or battle.fight.turn:
        battle.give(EndTurn(by_hand=True))
    battle.players = Players(computer=frozenset({2}))
    return Table(battle)


def test_a_captain_who_surrenders_does_not_end_the_next_ships_turn():
    table = two_ships_against_one(crewed("gull"))
    [surrender] = [each for each in table.view(ADA).choices if each.is_drastic]
    table.choose(ADA, surrender.id)
    assert (table.fight.turn, table.due().kind) == (1, "orders")


def test_an_order_that_waits_for_dice_does_not_pass_to_the_next_ship():
    table = two_ships_against_one(case_design("gull"))
    table.set_players(real_dice=frozenset({0}))
    take(table, PARTY, "Ballista")
    table.give(GM, SetFate(0, "sinking"))
    assert (table.fight.turn, table.pending) == (1, None)
    assert "shot" not in {event.type for event in table.battle.events}


def test_players_are_not_asked_to_roll_for_a_friend_that_has_yet_to_arrive():
    def asked(*late):
        ships = (Entrant(case_design("gull"), 0), Entrant(case_design("wolf"), 1), *late)
        table = Table(start_battle(Encounter("redmoon", ships), 1))
        table.set_players(real_dice=frozenset({0, 2}))
        table.give(GM, Begin())
        return as_json(table.view(PARTY))

    assert asked(Entrant(case_design("merchant"), 0, arrives=3)) == asked()


def test_dice_that_are_sent_twice_do_not_answer_the_next_roll():
    gull = case_design("gull")
    table = Table(start_battle(Encounter("redmoon", (Entrant(gull, 0), Entrant(gull, 1))), 1))
    table.set_players(real_dice=frozenset({0, 1}), computer=frozenset())
    table.give(GM, Begin())
    ours = choice(table, PARTY, "Gull")
    table.choose(PARTY, ours.id, "d10")
    take(table, ENEMY, "Gull", "d10")  # a tie, so both roll again
    with pytest.raises(Refused, match="moved on"):
        table.choose(PARTY, ours.id, "d10")


def test_undo_gives_a_character_who_was_done_their_turn_back():
    table = table_of("redmoon", crewed("gull"))
    take(table, ADA, "Keep a lookout")
    take(table, CY, "Done")
    assert not table.view(CY).is_your_move
    table.undo()
    assert table.view(CY).is_your_move


def test_the_computer_rolls_for_a_player_who_left_without_saying_die_or_total():
    table = table_of("redmoon", real_dice=frozenset({0}))
    table.has_gm, table.seated = False, frozenset({PARTY})
    take(table, PARTY, "Ballista")
    type_dice(table, "12")
    assert not stand_in(table)
    table.seated = frozenset()
    while table.pending:
        assert stand_in(table)
