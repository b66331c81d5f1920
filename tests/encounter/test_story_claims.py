"""Every claim of a story is borne out by the fight's events. `SEEDS=300` tries more fights."""

import os
import re
from itertools import takewhile
from random import Random

import pytest

from shipwright.battle.captain import next_order
from shipwright.battle.state.scene import Goal, Terrain
from shipwright.battle.story import story
from shipwright.battle.story.account import Account
from shipwright.battle.story.claims import claims_of
from shipwright.design.choices.characters import Character
from shipwright.rules.registry import start_battle
from shipwright.storage.designs import all_ready_made, load_design, ready_made
from shipwright.view.viewpoint import viewpoint
from tests.captain.scenes import BOTH, encounter, ship

SEEDS = int(os.environ.get("SEEDS", "12"))
LAST_ROUND = 15
TERRAIN = [
    Terrain("reef", ((100, 100), (-100, -100)), 30),
    Terrain("island", ((0, 600),), 60, height=3),
    Terrain("island", ((0, -600),), 60, height=4),
    Terrain("island", ((-600, 0),), 60),
]
WEATHER = {
    "calm": "dead calm",
    "gale": "howling gale",
    "fog": "thick fog",
    "night": "dark of night",
}


def with_characters(design, number):
    posts = {"Ann": "helm", "Bo": "damage-control", "Di": "boarding-party"}
    people = [Character(name=f"{name}{number}", post=post) for name, post in posts.items()]
    if design.weapons:
        people.append(Character(name=f"Cy{number}", post="gunner", weapon=design.weapons[0].type))
    return design.changed(characters=tuple(people))


def any_battle(rules, seed):
    dice, entrants = Random(seed), []
    sides = sorted([0, 1, *dice.choices([0, 1, 1, 2], k=dice.choice((0, 0, 1, 2, 4)))])
    places = [(x, y) for x in (-200, 0, 200) for y in (-200, 0, 200)]
    for number, (side, at) in enumerate(zip(sides, dice.sample(places, 9), strict=False)):
        designs = all_ready_made() if side else ready_made()  # a fort cannot reach a mark
        design = load_design(dice.choice(list(designs.values())))
        design = (
            with_characters(design, number)
            if dice.random() < 0.5 and not design.creature
            else design
        )
        more = {each: dice.random() < 0.15 for each in ("hidden", "surprised")}
        more["stance"] = dice.choice(("fight", "fight", "plunder"))
        more["arrives"] = dice.choice((1, 1, 1, 1, 1, 3, 40))
        entrants.append(ship(design.changed(name=f"Ship{number}"), side, at=at, **more))
    goals = (
        Goal("reach", 0, (500, 0), 90),
        Goal("defeat" if entrants[-1].design.creature else "capture", len(sides) - 1),
        Goal("survive", rounds=6),
    )
    options = {
        "goals": [dice.choice((Goal(), Goal(), *goals))],
        "terrain": dice.sample(TERRAIN, dice.randrange(len(TERRAIN) + 1)),
        "weather": dice.choice(("clear", "clear", *WEATHER)),
        "morale": dice.random() < 0.7,
    }
    battle = start_battle(encounter(rules, *entrants, **options), seed)
    fighting_on = dice.choice(((), (0,)))
    while not battle.fight.finished and battle.fight.round <= LAST_ROUND:
        battle.give(next_order(battle.fight, fighting_on))
    return battle


class Evidence:
    """The whole log, read without the story's own code."""

    def __init__(self, battle):
        self.fight, self.events, self.vessels = battle.fight, battle.events, battle.fight.vessels

    def find(self, event_id, ship=None, round_=None):
        found = (each for each in self.events if each.id == event_id)
        return [
            each for each in found if ship in (None, each.ship) and round_ in (None, each.round)
        ]

    def attacks(self, ships, target=None, round_=None, character=""):
        """Each attack that landed, as its event and those that it brought upon its target."""
        for at, event in enumerate(self.events):
            if (
                event.type in ("shot", "ram", "boarded", "fight_off")
                and event.facts.get("hit", True)
                and event.ship in ships
                and target in (None, event.target)
                and round_ in (None, event.round)
                and character in ("", event.character)
            ):
                after = takewhile(self._is_a_result, self.events[at + 1 :])
                yield [event, *(each for each in after if event.target in (each.ship, each.target))]

    @staticmethod
    def _is_a_result(event):
        is_new = event.type in ("shot", "ram", "fight_off", "turn", "move", "melee")
        return not is_new and event.facts.get("cause") not in ("fire", "flooding")

    def done(self, claim):
        """All that the claim's ships did to its target, in its round."""
        attacks = self.attacks(claim.ships, claim.targets[0], claim.round, claim.character)
        return [event for attack in attacks for event in attack]

    def hits(self, ships, target=None, character=""):
        return sum(each[0].id == "shot" for each in self.attacks(ships, target, None, character))

    def on(self, side):
        return [
            each.index for each in self.vessels if each.side == side and each.out != "not arrived"
        ]

    def fallen(self, ship):
        hands = left = self.vessels[ship].began_with[1]
        for event in self.events:
            if event.id == "crew" and event.ship == ship:
                left -= event.facts["hands"]
            elif event.id == "melee" and ship in (event.ship, event.target):
                left = event.facts["ours" if ship == event.ship else "theirs"]
        return hands - left

    def hull_share(self, events, ships):
        hits = (each for each in events if each.id == "damage" and each.ship in ships)
        lost = sum(each.facts["amount"] for each in hits if each.facts.get("part") != "rigging")
        return lost / sum(self.vessels[each].began_with[0] for each in ships)


def check_opening(claim, log):
    ours = log.vessels[claim.ships[0]]
    goal, kind = log.fight.scene.goal(ours.side), claim.kind.partition(".")[0]
    assert all(log.vessels[each].arrives == 1 for each in claim.ships + claim.targets)
    assert all(log.vessels[each].side != ours.side for each in claim.targets)
    if kind == "ambush":
        assert all(log.find("revealed", n) or log.vessels[n].hidden for n in claim.ships)
    elif kind != "meeting":
        assert goal.type == kind
        assert goal.ship in (
            None,
            *(claim.targets if kind in ("capture", "defeat") else claim.ships),
        )


def check_setting(told, fight, has_fort):
    """The place and the weather are not claims, so the opening's own words are checked."""
    heights = [each.height for each in fight.scene.terrain if each.type == "island"]
    is_true = {
        "Off the coast": has_fort,
        "Among the peaks": len(heights) > 1 and min(heights) >= 3,
        "Among the islands": len(heights) > 1,
        "Off an island": len(heights) == 1,
        "In shoal water": any(each.type == "reef" for each in fight.scene.terrain),
        "On open water": not fight.scene.terrain,
    }
    assert is_true[told.partition(",")[0]], told
    assert {kind for kind, words in WEATHER.items() if words in told} == {fight.weather} - {"clear"}


def check_blow(claim, log):
    done, [target] = log.done(claim), claim.targets
    if claim.kind in ("heavy", "volley"):
        assert log.hull_share(done, [target]) >= 0.2
        assert sum(each.id == "shot" for each in done) >= claim.count
    elif claim.kind == "swept":
        hands = sum(each.facts["hands"] for each in done if each.id == "crew")
        assert hands >= max(3, log.vessels[target].began_with[1] / 5)
    elif claim.kind == "dismasted":
        assert any(each.facts.get("state") == "dismasted" for each in done)
    else:
        assert any(each.type == claim.kind for each in done)
    if claim.how:
        assert log.vessels[claim.ships[0]].side == log.fight.winner
        assert log.vessels[target].fate in ("sunk", "taken")
    if claim.how == "turn":
        last = max(at for at, each in enumerate(log.events) if any(each is e for e in done))
        before = [each for each in log.events[:last] if not any(each is e for e in done)]
        winners, losers = log.on(log.fight.winner), log.on(log.vessels[target].side)
        assert log.hull_share(before, winners) > log.hull_share(before, losers)


def check_fate(claim, log):
    why = claim.kind.removeprefix("out.")
    assert {log.vessels[each].out or "in" for each in claim.targets} == {why}
    if claim.side is not None:
        assert set(claim.targets) <= set(log.on(claim.side))
        return
    [target] = claim.targets
    [out] = log.find("out", target, claim.round)
    last_damage = (log.find("damage", target) or [out])[-1]
    if claim.how == "attack":
        assert any(each is out for each in log.done(claim))
    elif claim.how in ("set alight", "fire"):
        assert log.find("burn", target, claim.round) or last_damage.facts["cause"] == "fire"
        for lighter in claim.ships:
            assert any(e.id == "fire" for each in log.attacks([lighter], target) for e in each)
    elif claim.how in ("boarded", "repulsed"):
        pair = (*claim.ships, target) if claim.how == "boarded" else (target, *claim.ships)
        assert pair in [(each.ship, each.target) for each in log.find("melee", round_=claim.round)]
    elif claim.how in ("to", "to a creature", "worn down"):
        assert list(log.attacks(claim.ships, target))
        assert claim.count <= log.hits(range(len(log.vessels)), target)
    elif claim.how == "flooding":
        assert last_damage.facts["cause"] == "flooding"
    else:
        assert not claim.how or log.find("aground", target, claim.round)


def check_result(claim, log):
    fight = log.fight
    if claim.kind.startswith("end."):
        assert (fight.winner, fight.ending or "not over") == (None, claim.kind[4:])
        return
    assert claim.side == fight.winner
    assert not any(log.vessels[each].out for each in claim.ships)
    if claim.kind != "won":
        assert f"won.{fight.scene.goal(claim.side).type}" == claim.kind
        assert fight.round == (claim.round or claim.count)


def check_deed(claim, log):
    assert any(
        claim.kind in (f"deed.{each.id}", f"deed.{each.id}.{each.facts.get('to')}")
        and (each.character, (each.ship,)) == (claim.character, claim.ships)
        and (each.facts["throw"].success or each.id == "melee.check")  # to lead is not to win
        for each in log.events
    )


def check(claim, log, is_whole):
    """Fail unless the claim is true. A side counts only the hits that it saw."""
    match claim.kind.partition(".")[0]:
        case "meeting" | "ambush" | "reach" | "survive" | "capture" | "defeat":
            check_opening(claim, log)
        case "boarded" | "ram" | "dismasted" | "holed" | "swept" | "fire" | "heavy" | "volley":
            check_blow(claim, log)
        case "grip" | "snatch":
            check_blow(claim, log)
        case "out":
            check_fate(claim, log)
        case "won" | "end":
            check_result(claim, log)
        case "deed":
            check_deed(claim, log)
        case "arrival" | "revealed" | "run" | "aground":
            assert all(log.find(claim.kind, n, claim.round) for n in claim.ships or claim.targets)
        case "not begun":  # a side's view waits for as long as only unseen ships take turns
            assert not is_whole
            assert not log.fight.finished
        case "surprise":
            assert all(log.vessels[each].surprised for each in claim.targets)
        case _:
            check_count(claim, log, is_whole)


def check_count(claim, log, is_whole):
    first = (claim.targets or (None,))[0]
    match claim.kind.partition(".")[0]:
        case "aim":
            assert claim.count == log.hits(claim.ships, first, claim.character)
        case "hits":
            hits = log.hits(log.on(claim.side))
            assert claim.count == hits or (claim.count < hits and not is_whole)
        case "no hits" | "no shots":
            assert not log.hits(range(len(log.vessels)))
            assert bool(log.find("shot")) == (claim.kind == "no hits")
        case "fallen":
            assert claim.count == sum(map(log.fallen, claim.targets))
        case "adrift":
            assert {log.vessels[each].fate for each in claim.targets} == {"sunk"}
            assert claim.count == sum(log.vessels[each].began_with[1] for each in claim.targets)
            assert not any(map(log.fallen, claim.targets))
        case "battered":
            assert log.hull_share(log.events, claim.targets) >= 0.5
        case "untouched":
            assert (log.find("damage", first), log.fallen(first)) == ([], 0)
        case _:
            pytest.fail(f"Nothing checks {claim}")


@BOTH
@pytest.mark.parametrize("seed", range(SEEDS))
def test_every_claim_is_true_for_the_gm_and_for_each_side(rules, seed):
    battle = any_battle(rules, seed)
    log = Evidence(battle)
    for side in (None, 0, 1):
        known = viewpoint(battle, side)
        account = Account(known.remembered, known.events, side)
        claims = [claim for sentence in claims_of(account) for claim in sentence]
        for claim in claims:
            check(claim, log, is_whole=side is None)
            if side is not None and claim.kind.startswith(("fallen", "heavy", "swept", "battered")):
                assert set(claim.targets) <= set(log.on(side)), "an enemy's numbers are secret"
        told = story(known.remembered, known.events, side)
        if claims[0].how == "opening":
            has_fort = any(each.can.stand_on_land for each in account.ships.values())
            check_setting(told, battle.fight, has_fort)
        assert {int(n) for n in re.findall(r"Ship(\d)", told)} <= set(known.names)
        assert not re.search(r"[{}†]|None|  | [,.]", told), told
        if side is None and len(account.sides) <= 4:
            fates = {n for each in claims if each.kind.startswith("out.") for n in each.targets}
            assert fates >= {n for n, vessel in account.ships.items() if vessel.out}
