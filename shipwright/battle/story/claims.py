"""What a story says, in order: its opening, the course of the fight, result, deeds and losses."""

from collections.abc import Iterator

from shipwright.battle.state.scene import Goal
from shipwright.battle.state.vessel import Vessel
from shipwright.battle.story.account import Account, Claim, Sentence, Ships
from shipwright.battle.story.course import MOST_SIDES, course_of, deeds_of

BATTERED = 0.5  # of its hull lost


def claims_of(account: Account) -> list[Sentence]:
    """Choose the claims of a fight's story, grouped into sentences."""
    if not account.fight.round:
        return [(Claim("not begun"),)]
    course = course_of(account)
    return [
        *((claim,) for claim in _opening(account)),
        *course,
        *((claim,) for claim in _result(account)),
        *((claim,) for claim in deeds_of(account, course)),
        *_fallen(account),
    ]


def _opening(account: Account) -> Iterator[Claim]:
    """Say who was there at the start and what for, and who was hidden or off guard."""
    present = tuple(ship for ship in account.ships if not account.began_late(ship))
    ambushers = _ambushers(account, present)
    purpose = _purpose(account, present, ambushers)
    others = tuple(ship for ship in present if ship not in ambushers)
    if purpose:
        yield purpose
    off_guard = tuple(ship for ship in present if account.ships[ship].surprised)
    if ambushers and purpose:
        yield Claim("ambush.after", ambushers)
    elif ambushers:
        kind = "ambush.creeping" if off_guard == others else "ambush"
        yield Claim(kind, ambushers, others, "opening")
    if off_guard and (purpose or ambushers):
        yield Claim("surprise", targets=off_guard)


def _ambushers(account: Account, present: Ships) -> Ships:
    """Find a side whose ships all began hidden, and that was not itself trying to get away."""
    for side in account.sides:
        ships = tuple(ship for ship in account.on(side) if ship in present)
        is_hunting = account.fight.scene.goal(side).type in ("defeat", "capture")
        others = [ship for ship in present if ship not in ships]
        is_prey_in_sight = not all(map(account.began_hidden, others))
        if ships and is_hunting and is_prey_in_sight and all(map(account.began_hidden, ships)):
            return ships
    return ()


def _purpose(account: Account, present: Ships, ambushers: Ships) -> Claim | None:
    """Tell the first side's goal or, if it only had to fight, the first other goal."""
    goal_of = account.fight.scene.goal
    in_the_open = [ship for ship in present if ship not in ambushers]
    sides = sorted(
        dict.fromkeys(account.ships[ship].side for ship in present),
        key=lambda side: (goal_of(side) == Goal(), side != account.side),
    )
    if not sides or set(ambushers) & set(account.on(sides[0])):  # the ambush is their purpose
        return None
    goal, ours = goal_of(sides[0]), tuple(n for n in account.on(sides[0]) if n in present)
    foes = tuple(n for n in in_the_open if n not in ours and not account.began_hidden(n))
    if goal.type in ("reach", "survive") and goal.ship in (None, *ours):
        runners = ours if goal.ship is None else (goal.ship,)
        escorts = tuple(ship for ship in ours if ship not in runners)
        kind = goal.type + (".escorted" if escorts else "") + ("" if foes else ".alone")
        return Claim(kind, runners, foes, "opening", escorts=escorts)
    if goal.ship is not None and goal.ship in foes:
        guards = tuple(n for n in account.on(account.ships[goal.ship].side) if n in foes)
        guards = tuple(ship for ship in guards if ship != goal.ship)
        kind = goal.type + (".escorted" if guards else "")
        return Claim(kind, ours, (goal.ship,), "opening", escorts=guards)
    if ambushers:
        return None
    return Claim("meeting" if foes else "meeting.alone", ours, foes, "opening")


def _result(account: Account) -> Iterator[Claim]:
    """Say who won and how, and what state a lone winner was left in."""
    fight, side = account.fight, account.fight.winner
    if side is None:
        yield Claim(f"end.{fight.ending or 'not over'}")
        return
    goal = fight.scene.goal(side)
    standing = tuple(ship for ship in account.on(side) if not account.ships[ship].out)
    arrived = tuple(ship for ship in standing if account.reached_the_mark(account.ships[ship]))
    lasted = tuple(ship for ship in standing if goal.ship in (None, ship))
    if arrived:
        yield Claim("won.reach", arrived, round=fight.round, side=side)
    elif fight.ending == "survived" and lasted:
        yield Claim("won.survive", lasted, count=fight.round, side=side)
    else:
        yield Claim("won", side=side)
    if len(standing) == 1 and account.is_whole and (hull := account.size(standing[0])[0]):
        vessel = account.ships[standing[0]]
        hull_left = fight.rules.turns.hull_left(vessel)
        if hull_left <= hull * (1 - BATTERED):
            yield Claim("battered", targets=standing)
        elif hull_left >= hull and _is_untouched(account, vessel.index):
            yield Claim("untouched", targets=standing)


def _is_untouched(account: Account, ship: int) -> bool:
    was_in_a_blow = any(
        blow.target == ship or (blow.ship == ship and "boarded" in blow.effects)
        for blow in account.blows
    )
    return bool(account.blows) and not was_in_a_blow and not _count_fallen(account, ship)


def _fallen(account: Account) -> Iterator[Sentence]:
    """Count the dead and the knocked out of each side whose numbers are known."""
    claims = []
    for side in account.sides:
        if crewed := tuple(ship for ship in account.on(side) if account.size(ship)[1]):
            count = sum(_count_fallen(account, ship) for ship in crewed)
            kind = "fallen.ship" if len(crewed) == 1 else "fallen.side"
            claims.append(Claim(kind, targets=crewed, how="fallen", count=count, side=side))
    if any(claim.count for claim in claims):
        yield tuple(sorted(claims, key=lambda claim: -claim.count)[:MOST_SIDES])
    elif claims and account.blows:
        crewed = tuple(ship for claim in claims for ship in claim.targets)
        kind = "fallen.none" if account.side is None else "fallen.none of ours"
        sunk = tuple(ship for ship in crewed if _was_lost_at_sea(account.ships[ship]))
        adrift = sum(account.ships[ship].strength for ship in sunk)
        if not adrift:
            yield (Claim(kind, targets=crewed),)
        elif account.side is None:  # one side cannot say that nobody fell on the other
            yield (Claim("adrift", targets=sunk, count=adrift),)


def _was_lost_at_sea(vessel: Vessel) -> bool:
    return vessel.fate == "sunk" and not vessel.can.stand_on_land


def _count_fallen(account: Account, ship: int) -> int:
    return max(0, account.size(ship)[1] - account.ships[ship].strength)
