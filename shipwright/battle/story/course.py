"""The middle of a story: who came, the blows that mattered, each ship's fate, and deeds."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace

from shipwright.battle.log.events import Event
from shipwright.battle.story.account import Account, Claim, Sentence, Ships
from shipwright.battle.story.blows import Blow
from shipwright.battle.story.sentences import deed_kinds

Placed = tuple[int, Claim]  # a claim, after the place of its event among the fight's

MOST_TOLD = 3  # of each: entrances, flights, and fates told one by one
MOST_SIDES = 4  # whose fates, hits or losses are listed
MOST_DEEDS = 6
HEAVY = 0.2  # of a ship's hull or hands, lost to one blow
FEWEST_SWEPT = 3  # hands
WORN_DOWN = 5  # hits
BEHIND = 0.15  # how much more of its hulls a side must have lost, for the tide to turn
# A blow is told by the first of these that it did, and its weight is added to the share it took.
EFFECTS = {
    "boarded": 0.6,
    "grip": 0.5,
    "aground": 0.2,
    "ram": 0.3,
    "dismasted": 0.4,
    "holed": 0.3,
    "snatch": 0.2,
    "swept": 0.1,
    "fire": 0.1,
    "volley": 0.0,
    "heavy": 0.0,
}
DECISIVE = ("boarded", "dismasted", "holed")


def course_of(account: Account) -> list[Sentence]:
    """Tell what happened, in order. Of many fates, tell the first and then each side's."""
    fates = sorted(_fates(account), key=lambda placed: placed[0])
    is_crowd = len(fates) > MOST_TOLD
    highlights = list(_highlights(account))
    fates = [(at, _without_repeats(fate, highlights)) for at, fate in fates]
    placed = [*_entrances(account), *highlights]
    placed += fates[:1] if is_crowd else [*_flights(account), *fates]
    sentences: list[Sentence] = [(claim,) for _, claim in sorted(placed, key=lambda each: each[0])]
    if is_crowd:
        sentences += _roll_calls(account)
    elif not (highlights or fates) and account.is_whole:
        sentences += _hits(account)
    return sentences


def _without_repeats(fate: Claim, highlights: list[Placed]) -> Claim:
    """Leave out who lit a fatal fire, if the story has just said so."""
    lit = [(each.ships, each.targets) for _, each in highlights if each.kind == "fire"]
    is_repeat = fate.how == "set alight" and (fate.ships, fate.targets) in lit
    return replace(fate, ships=(), how="fire") if is_repeat else fate


def _entrances(account: Account) -> list[Placed]:
    """Find the ships that came late or out of hiding, with those of one round and side together."""
    groups: dict[tuple[str, int, int], list[tuple[int, int]]] = defaultdict(list)
    entered: set[int] = set()
    for at, event in enumerate(account.events):
        ship = event.ship
        if ship is None or ship not in account.ships or ship in entered or not event.round:
            continue
        if event.id in (("revealed",) if account.began_hidden(ship) else ("arrival", "gm.join")):
            entered.add(ship)
            kind = "revealed" if event.id == "revealed" else "arrival"
            groups[kind, event.round, account.ships[ship].side].append((at, ship))
    return [
        (group[0][0], Claim(kind, tuple(ship for _, ship in group), round=round_))
        for (kind, round_, _), group in list(groups.items())[:MOST_TOLD]
    ]


def _flights(account: Account) -> list[Placed]:
    """Find the ships that gave up the fight and ran, but for those that had a mark to run for."""
    goal_of = account.fight.scene.goal
    runs = {
        event.ship: (at, Claim("run", account.known([event.ship]), round=event.round))
        for at, event in enumerate(account.events)
        if event.id == "run"
        and event.ship in account.ships
        and goal_of(account.ships[event.ship].side).type != "reach"
    }
    return list(runs.values())[:MOST_TOLD]


def _highlights(account: Account) -> Iterator[Placed]:
    """Find the heaviest blow against each of the two hardest-hit sides, short of a final one."""
    best: dict[int, Blow] = {}
    for blow in sorted(account.blows, key=lambda each: -_weight(account, each)):
        if _effect(account, blow) and not blow.is_final and not _is_told_as_a_fate(account, blow):
            best.setdefault(account.ships[blow.target].side, blow)
    has_told = False
    for blow in list(best.values())[:2]:
        how = "" if has_told else _importance(account, blow)
        has_told |= bool(how)
        yield blow.at, _claim(account, blow, _effect(account, blow), how)


def _effect(account: Account, blow: Blow) -> str:
    """Name the most telling thing that a blow did; "" if it is not worth telling."""
    if blow.ship not in account.ships:
        return "aground" if blow.cause == "aground" and blow.hull else ""
    hull, hands = account.shares(blow)
    effects = set(blow.effects)
    if hull >= HEAVY:
        effects.add("volley" if blow.hits > 1 and not blow.attack else "heavy")
    if hands >= HEAVY and blow.hands >= FEWEST_SWEPT:
        effects.add("swept")
    return next((effect for effect in EFFECTS if effect in effects), "")


def _weight(account: Account, blow: Blow) -> float:
    return max(account.shares(blow)) + EFFECTS.get(_effect(account, blow), 0)


def _is_told_as_a_fate(account: Account, blow: Blow) -> bool:
    """Whether it is a boarding that was won in the round that it began."""
    return "boarded" in blow.effects and any(
        event.id == "out" and (event.round, event.ship) == (blow.round, blow.target)
        for event in account.events
    )


def _importance(account: Account, blow: Blow) -> str:
    """Say whether a winner's blow on a ship that was later lost turned the tide, or told."""
    target, winner = account.ships[blow.target], account.fight.winner
    is_heavy = max(account.shares(blow)) >= HEAVY or _effect(account, blow) in DECISIVE
    was_lost = target.fate in ("sunk", "taken")
    if not (is_heavy and was_lost and blow.ship in account.on(winner)):
        return ""
    ours, theirs = (_hull_lost(account, side, blow) for side in (winner, target.side))
    was_behind = account.side is None and blow.round > 1 and ours - theirs >= BEHIND
    return "turn" if was_behind else "telling"


def _hull_lost(account: Account, side: int | None, blow: Blow) -> float:
    """The share of a side's hulls that had been lost before a blow, or with it."""
    ships = account.on(side)
    # A ship's gunners fire in any order, so their blows of one round overlap.
    before = (
        each
        for each in account.blows
        if each.at < blow.at or (each.round, each.ship) == (blow.round, blow.ship)
    )
    lost = sum(each.hull for each in before if each.target in ships and each is not blow)
    return lost / max(1, sum(account.size(ship)[0] for ship in ships))


def _claim(account: Account, blow: Blow, kind: str, how: str = "") -> Claim:
    ships = account.known([blow.ship])
    character = blow.character if ships else ""
    name = blow.attack or blow.terrain
    return Claim(kind, ships, (blow.target,), how, blow.round, character, name, blow.hits)


def _fates(account: Account) -> Iterator[Placed]:
    # The last of each ship's, since the GM may have brought it back.
    outs = {each.ship: at for at, each in enumerate(account.events) if each.id == "out"}
    for ship, vessel in account.ships.items():
        if vessel.out and ship in outs:
            yield outs[ship], _fate(account, ship, outs[ship])
        elif vessel.out:
            yield -1, Claim(f"out.{vessel.out}", targets=(ship,))


def _fate(account: Account, ship: int, at: int) -> Claim:
    """Tell how a ship left the fight, and at whose hands."""
    event, vessel = account.events[at], account.ships[ship]
    claim = Claim(f"out.{vessel.out}", targets=(ship,), round=event.round)
    blows = [each for each in account.blows if each.at <= at]
    if vessel.out == "struck":
        return _surrender(account, claim, event, blows)
    final = next((each for each in reversed(blows) if each.target == ship and each.is_final), None)
    if not final or final.round != event.round:
        return claim
    if final.ship in account.ships:
        return _claim(account, final, claim.kind, "attack")
    if lit_by := account.known(final.lit_by):
        return replace(claim, ships=lit_by, how="set alight")
    return replace(claim, how=final.cause, name=final.terrain)


def _surrender(account: Account, claim: Claim, event: Event, blows: list[Blow]) -> Claim:
    """Name the ship that another struck to: the one it fought on deck, or that last hit it."""
    [ship] = claim.targets
    if event.facts.get("reason") == "boarded":
        for blow in reversed(blows):
            if "boarded" in blow.effects and blow.target == ship:
                return replace(claim, ships=account.known([blow.ship]), how="boarded")
            if "boarded" in blow.effects and blow.ship == ship:
                return replace(claim, ships=(blow.target,), how="repulsed")
    taken = [each for each in blows if each.target == ship and each.ship in account.ships]
    if not taken:
        return claim
    captor = account.known([taken[-1].ship])
    if not account.ships[captor[0]].can.carry_crew:
        return replace(claim, ships=captor, how="to a creature")
    hits = sum(each.hits for each in taken)
    how = "worn down" if hits >= WORN_DOWN else "to"
    return replace(claim, ships=captor, how=how, count=hits)


def _roll_calls(account: Account) -> Iterator[Sentence]:
    """Tell what became of every ship, with a sentence to a side."""
    for side in account.sides[:MOST_SIDES]:
        by_fate: dict[str, Ships] = defaultdict(tuple)
        for ship in account.on(side):
            by_fate[account.ships[ship].out or "in"] += (ship,)
        how = "roll call" if len(account.on(side)) > 1 else ""
        yield tuple(
            Claim(f"out.{out}", targets=ships, how=how, side=side)
            for out, ships in sorted(by_fate.items(), key=lambda each: each[0] == "in")
        )


def _hits(account: Account) -> Iterator[Sentence]:
    """Count each side's hits, for a fight in which no one blow stood out."""
    hits: Counter[int] = Counter()
    for blow in account.blows:
        if blow.ship in account.ships:
            hits[account.ships[blow.ship].side] += blow.hits
    if hits.total():
        sides = sorted(account.sides, key=lambda side: -hits[side])[:MOST_SIDES]
        yield tuple(Claim("hits", how="hits", count=hits[side], side=side) for side in sides)
    elif not account.blows and account.fight.finished:
        has_fired = any(event.id == "shot" for event in account.events)
        yield (Claim("no hits" if has_fired else "no shots"),)


def deeds_of(account: Account, told: list[Sentence]) -> list[Claim]:
    """Find the best deed of each character whom the story has not yet named, and who fell."""
    named = {(claim.ships, claim.character) for sentence in told for claim in sentence}
    best: dict[tuple[Ships, str], Claim] = {}
    deeds = (*_great_blows(account), *_good_work(account), *_good_aim(account))
    for claim in sorted(deeds, key=lambda each: each.kind == "deed.help"):  # the least of deeds
        is_repeat = claim.kind.startswith("deed.") and any(
            each.kind == claim.kind for each in best.values()
        )
        if (claim.ships, claim.character) not in named and not is_repeat:
            best.setdefault((claim.ships, claim.character), claim)
    by_ship = sorted(best.values(), key=lambda claim: claim.ships)
    return by_ship[:MOST_DEEDS] + _casualties(account)[:MOST_DEEDS]


def _great_blows(account: Account) -> Iterator[Claim]:
    for blow in sorted(account.blows, key=lambda each: -_weight(account, each)):
        if blow.character and (effect := _effect(account, blow)):
            yield replace(_claim(account, blow, effect), round=None)


def _good_work(account: Account) -> list[Claim]:
    """Find the characters' successes that `story.toml` has words for, the greatest first."""
    kinds, claims = deed_kinds(), []
    for event in account.events:
        kind = ".".join(filter(None, ("deed", event.id, event.facts.get("to"))))
        is_success = event.facts.get("success", True)
        ships, targets = account.known([event.ship]), account.known([event.target])
        is_known = ships and (targets or event.target is None)
        if event.character and kind in kinds and is_success and is_known:
            claims.append(Claim(kind, ships, targets, character=event.character))
    return sorted(claims, key=lambda claim: kinds.index(claim.kind))


def _good_aim(account: Account) -> Iterator[Claim]:
    # A side does not always learn who fired an enemy's shot, so it counts only its own hits.
    counted = account.ships if account.side is None else account.on(account.side)
    hits: Counter[tuple[int, str, str, int]] = Counter()
    for blow in account.blows:
        if blow.character and blow.ship is not None and blow.ship in counted:
            hits[blow.ship, blow.character, blow.attack, blow.target] += blow.hits
    for (ship, character, attack, target), count in hits.most_common():
        yield Claim("aim", (ship,), (target,), character=character, name=attack, count=count)


def _casualties(account: Account) -> list[Claim]:
    """Find the characters who were out of action at the end."""
    last = {
        (account.known([event.ship]), event.character): event.id
        for event in account.events
        if event.id in ("station.out", "station.back")
    }
    return [
        Claim("casualty", ships, character=character)
        for (ships, character), event_id in last.items()
        if ships and event_id == "station.out"
    ]
