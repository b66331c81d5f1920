"""The quick boarding fight, once a rule set has locked two ships together."""

from shipwright.battle.play.orders import enemy_refusal
from shipwright.battle.play.outcome import take_out
from shipwright.battle.play.sight import terrain_of
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.scene import Terrain
from shipwright.battle.state.vessel import V
from shipwright.core.arithmetic import percent_down, percent_up


def boarding_refusal(fight: Fight[V], target: int) -> str | None:
    """Say why the acting ship cannot board a target, wherever the two are."""
    if reason := enemy_refusal(fight, target):
        return reason
    if not fight.acting.can.board:
        return f"{fight.acting.name} cannot board."
    if not fight.vessels[target].can.be_boarded:
        return f"{fight.vessels[target].name} cannot be boarded."
    if fight.acting.tried_boarding:
        return f"{fight.acting.name} has already tried to board this turn."
    for vessel in (fight.acting, fight.vessels[target]):
        if vessel.locked_with is not None:
            return f"{vessel.name} is already locked in a boarding."
    return None


def boardable_enemies(fight: Fight[V]) -> list[V]:
    """List the enemies that the acting ship could board or storm, if it were near enough."""
    enemies = fight.enemies(fight.acting) if fight.acting.can.board else []
    return [enemy for enemy in enemies if enemy.can.be_boarded]


def land_under(fight: Fight[V], fort: V) -> list[Terrain]:
    """List the land that a fort stands on, and can be stormed from. It may have none."""
    place = fight.rules.board.pose(fort)[:2]
    pieces = terrain_of(fight, fort.spec)
    return [piece for piece, kind in pieces if kind.is_land and piece.contains(place)]


def lock(fight: Fight[V], boarder: V, target: V) -> None:
    """Lock two ships together, which begins a boarding."""
    boarder.locked_with, target.locked_with = target.index, boarder.index
    boarder.is_boarder = True
    boarder.boarding_strength, target.boarding_strength = boarder.strength, target.strength
    strengths = {"ours": boarder.strength, "theirs": target.strength}
    event = "boarded.storm" if target.can.stand_on_land else "boarded"
    fight.log(event, boarder, target, **strengths)


def fight_boarding(fight: Fight[V], boarder: V) -> None:
    """Roll one round of a boarding. A side that has lost too many surrenders."""
    if boarder.locked_with is None:
        return
    defender = fight.vessels[boarder.locked_with]
    # Both sides check at once, so neither's losses weaken its own blow.
    losses = [(defender, _roll_losses(fight, boarder, defender))]
    losses += [(boarder, _roll_losses(fight, defender, boarder))]
    for vessel, felled in losses:
        soldiers = min(felled, vessel.soldiers)
        vessel.crew_lost += min(felled - soldiers, vessel.crew)
        vessel.soldiers_lost += soldiers
        if felled:
            vessel.reprieved = False
    fight.log("melee", boarder, defender, ours=boarder.strength, theirs=defender.strength)
    for vessel, other in ((defender, boarder), (boarder, defender)):
        percent = vessel.spec.battles.boarding_strike_percent  # of its strength at the start
        has_too_few_left = vessel.strength * 100 <= vessel.boarding_strength * percent
        if has_too_few_left and vessel.strength < other.strength:
            take_out(fight, vessel, "struck", "boarded")
        elif not (vessel.crew or vessel.reprieved):
            take_out(fight, vessel, "no crew")


def _roll_losses(fight: Fight[V], vessel: V, enemy: V) -> int:
    """Roll one side's check, and return how many enemies it defeats."""
    throw, battles = fight.rules.turns.boarding_check(fight, vessel), vessel.spec.battles
    if throw.success:
        share = battles.boarding_success_percent
        felled = percent_up(vessel.strength, share)
    else:
        share = battles.boarding_failure_percent
        felled = percent_down(vessel.strength, share)
    facts = {"throw": throw, "share": share, "strength": vessel.strength, "felled": felled}
    fight.log("melee.check", vessel, enemy, **facts, fallen=min(felled, enemy.strength))
    return felled
