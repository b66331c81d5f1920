"""What each character's choices are worth in the ready-made encounters, and which action is best.

python benchmarks/characters.py [FIGHTS] [ENCOUNTER...]

Five characters go aboard the party's best-armed ship. A fight whose result is certain measures
nothing, so each is first made about even. Every habit plays the same seeds. The computer's
choice stands for choosing well, and "best" means best by its estimate.
"""

import sys
from collections import Counter, defaultdict
from dataclasses import replace
from statistics import mean, stdev
from typing import NamedTuple

from shipwright.analysis.simulation import fight_seeds
from shipwright.battle.captain import next_order
from shipwright.battle.play.orders import apply
from shipwright.battle.play.turns import Begin, EndTurn
from shipwright.battle.state.dice import SeededDice
from shipwright.design.choices.characters import Character
from shipwright.design.ids import Post
from shipwright.rules.registry import deployment_of, start_battle
from shipwright.storage.encounters import encounter_path, load_encounter, ready_made
from shipwright.table.entry import Answer
from shipwright.table.table import Table

FIGHTS = 100
NEARLY_ALWAYS = 0.9
EVEN, NEAR_ENOUGH, FIRST_LOOK = 0.5, 0.15, 24
MOST_ADDED, DELAYS = 4, (1, 2, 3, 5, 8, 12)  # ships, and rounds
STEPS = [sign * step for step in (1, 2, 3, 120, 240, 360) for sign in (1, -1)]  # hexes, or feet
MOST_ENTRIES, FIGHTS_WITH_DICE = 10, 5
POSTS = ("captain", "helm", "gunner", "damage control", "caster")
HELM, GUNNER, DAMAGE_CONTROL = 1, 2, 3
EVERYONE = frozenset(range(len(POSTS)))

# The ranges match across the books at 40 ft to a hex, as their distances of plain sight do.
BOW = {
    "name": "Longbow",
    "redmoon": {"kind": "flaming-arrows", "damage": "1d8+2", "attack": 6, "range": 200},
    "cimmerian": {"pool": 6, "damage": 2, "range": 5},
}
FIREBALL = {
    "name": "Fireball",
    "uses": 2,
    "redmoon": {"kind": "fire", "level": 3, "damage": "5d6", "range": 600, "area": True},
    "cimmerian": {"kind": "fire", "pool": 6, "damage": 3, "range": 15, "area": True},
}
MISSILE = {
    "name": "Magic missile",
    "uses": 3,
    "redmoon": {"kind": "force", "level": 1, "damage": "3d4+3", "range": 150},
    "cimmerian": {"pool": 6, "damage": 3, "range": 4},
}


def party(weapon):
    """A captain, a helm, a gunner, a carpenter and a caster, of about fifth level."""
    helm = {"sailing": 8, "navigation": 7, "piloting_pool": 7, "navigation_pool": 6}
    people = [
        {"name": "Ada", "post": "captain", "skills": {"command": 8, "command_pool": 7}},
        {"name": "Bo", "post": "helm", "skills": helm},
        {"name": "Cy", "post": "gunner", "skills": {"attack": 7, "gunnery_pool": 7}},
        {"name": "Di", "post": "damage-control", "skills": {"craft": 8, "shipwright_pool": 7}},
        {"name": "Zed", "attacks": [FIREBALL, MISSILE]},
    ]
    people[GUNNER] |= {"weapon": weapon}
    for each in people[:-1]:
        each["attacks"] = [BOW]
    return [Character(**each) for each in people]


def with_party(encounter):
    """Return the encounter with the party aboard, and the index of their ship."""
    entrants = list(encounter.entrants)
    ship = max(
        encounter.ships_run_by_people, key=lambda n: (len(entrants[n].design.placements), -n)
    )
    design = entrants[ship].design
    weapon = Counter(each.type for each in design.placements).most_common(1) or [("ballista", 0)]
    entrants[ship] = replace(entrants[ship], design=design.with_company(party(weapon[0][0])))
    return replace(encounter, entrants=tuple(entrants)), ship


def with_another_enemy(encounter, ship):
    """Return the encounter with one more copy of its best-armed enemy."""
    enemies = [each for each in encounter.entrants if each.side != encounter.entrants[ship].side]
    armed = max(enemies, key=lambda each: len(each.design.placements))
    places = [(armed.at[0] + step, armed.at[1]) for step in STEPS] if armed.at else []
    copies = (replace(armed, name="", at=at) for at in (*places, None))
    larger = (replace(encounter, entrants=(*encounter.entrants, copy)) for copy in copies)
    return next(each for each in larger if not deployment_of(each).faults)


def with_last_enemy_late(encounter, rounds):
    *others, last = encounter.entrants
    late = replace(last, arrives=last.arrives + rounds, hidden=False, surprised=False)
    return replace(encounter, entrants=(*others, late))


def made_even(encounter, ship):
    """Bring an encounter as near as possible to even, for a party that uses no actions.

    Enemies are added until the party loses more than it wins. One more ship can turn a sure win
    into a sure loss, so the last may arrive late. These trials have seeds of their own.
    """
    tried = []

    def wins(trial):
        share = mean(play(trial, ship, seed, set()).won for seed in fight_seeds(2, FIRST_LOOK))
        tried.append((abs(share - EVEN), len(tried), trial))
        return share

    while wins(encounter) > EVEN and len(tried) <= MOST_ADDED:
        encounter = with_another_enemy(encounter, ship)
    for rounds in DELAYS if min(tried)[0] > NEAR_ENOUGH else ():
        late = with_last_enemy_late(encounter, rounds)
        if deployment_of(late).faults or wins(late) > EVEN:
            break
    return min(tried)[-1], ship


def entries_by_round(encounter, ship, seed):
    """List the first roll of each entry of real dice in each round, as the computer plays it."""
    battle, entries = start_battle(encounter, seed), defaultdict(list)
    battle.give(Begin())
    table = Table(battle, has_gm=False)
    table.set_players(real_dice=frozenset({ship}))
    table.watch()
    while not table.fight.finished:
        if pending := table.pending:
            entries[table.fight.round].append(pending.wanted[0])
            table.continue_with(pending.answered(map(Answer, pending.wanted)))
        else:
            table.play_computer_step()
    return list(entries.values())


class Result(NamedTuple):
    won: bool
    lead: float  # the share of their hulls that the party's ships have left, less the enemy's


def hull_share(fight, vessels, whole):
    """Return the mean share of their hulls that these ships have left. A lost ship has none."""
    return mean(
        (each.fate not in ("sunk", "taken")) * fight.rules.turns.hull_left(each) / whole[each.index]
        for each in vessels
    )


def play(encounter, ship, seed, acting, idle_post=None, chosen=None):
    """Play one fight, in which only these characters use their actions.

    The character `idle_post` gives none of their post's orders either.
    """
    fight = deployment_of(encounter).deploy(SeededDice(seed))
    vessel, whole = fight.vessels[ship], [*map(fight.rules.turns.hull_left, fight.vessels)]
    while not fight.ending:
        is_ours = fight.round and fight.turn == ship
        if is_ours:
            vessel.actions_used = tuple({*vessel.actions_used, *(EVERYONE - acting)})
            vessel.worked |= idle_post == DAMAGE_CONTROL
            for gun in vessel.spec.guns if idle_post == GUNNER else ():
                if gun.weapon.id == vessel.spec.company[GUNNER].weapon:
                    vessel.ready_round[gun.index] = fight.round + 1
        order = next_order(fight, encounter.ships_run_by_people)
        if is_ours and idle_post == HELM and order.POST is Post.HELM:
            order = EndTurn()
        if is_ours and chosen is not None and order.actor is not None:
            chosen[order.actor][type(order).__name__] += 1
        apply(fight, order)
    ours = [each for each in fight.vessels if each.side == vessel.side]
    theirs = [each for each in fight.vessels if each.side != vessel.side]
    lead = hull_share(fight, ours, whole) - hull_share(fight, theirs, whole)
    return Result(fight.winner == vessel.side, lead)


def gain_text(better, worse, figure="won"):
    """Give the gain over paired seeds, and say whether it is beyond its 95% margin."""
    pairs = zip(better, worse, strict=True)
    gains = [getattr(one, figure) - getattr(other, figure) for one, other in pairs]
    margin = 1.96 * stdev(gains) / len(gains) ** 0.5
    return f"{mean(gains):+.1%} ± {margin:.1%}", mean(gains) > margin


def measure(book, encounters, fights):
    """Print one book's figures, and say whether they meet the targets."""
    results, chosen = defaultdict(list), defaultdict(Counter)
    for encounter, ship in encounters:
        for seed in fight_seeds(1, fights):
            results["all"].append(play(encounter, ship, seed, EVERYONE, chosen=chosen))
            results["none"].append(play(encounter, ship, seed, set()))
            for post in EVERYONE:
                results["action", post].append(play(encounter, ship, seed, {post}))
            for post in (HELM, GUNNER, DAMAGE_CONTROL):
                results["idle", post].append(play(encounter, ship, seed, set(), post))
    print(f"{book}: {len(results['all'])} fights of {len(encounters)} encounters")
    with_none, with_all = (mean(each.won for each in results[habit]) for habit in ("none", "all"))
    print(f"  wins with no actions {with_none:.1%}, with all {with_all:.1%}")
    is_met = True
    for post, name in enumerate(POSTS):
        action, _ = gain_text(results["action", post], results["none"])
        passing = results.get(("idle", post), results["none"])
        whole, is_gain = gain_text(results["action", post], passing)
        lead, _ = gain_text(results["action", post], passing, "lead")
        shares = {kind: count / chosen[post].total() for kind, count in chosen[post].most_common()}
        best = ", ".join(f"{kind} {share:.0%}" for kind, share in shares.items())
        print(f"  {name}: over passing {whole}, and in hull {lead}; the action alone {action}")
        print(f"    best: {best}")
        is_met &= is_gain and max(shares.values()) < NEARLY_ALWAYS
    seeds = list(fight_seeds(1, FIGHTS_WITH_DICE))
    rounds = [n for each in encounters for seed in seeds for n in entries_by_round(*each, seed)]
    # The computer often fires several small volleys in a turn, where people fire one.
    with_one_volley = [
        sum(not roll.gun for roll in rolls) + len({roll.id for roll in rolls if roll.gun})
        for rolls in rounds
    ]
    for how, counts in (("as played", [*map(len, rounds)]), ("with one volley", with_one_volley)):
        over = sum(count > MOST_ENTRIES for count in counts)
        print(
            f"  real dice, {how}: {mean(counts):.1f} entries a round, and at most {max(counts)};"
            f" {over} of {len(counts)} rounds are over {MOST_ENTRIES}"
        )
    return is_met and max(with_one_volley) <= MOST_ENTRIES


def main(fights=FIGHTS, *names):
    by_book = defaultdict(list)
    for name in names or ready_made():
        encounter = load_encounter(encounter_path(name))
        by_book[encounter.rules].append(made_even(*with_party(encounter)))
    results = [measure(book, encounters, int(fights)) for book, encounters in by_book.items()]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
