"""Choose which enemy to capture, and judge how gently it can be treated."""

from shipwright.battle.captain.threats import friends_of, has_odds_of
from shipwright.battle.play.goals import is_goal_ship
from shipwright.battle.play.morale import breaking_point, hull_and_hands
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.vessel import V

PRICE_OF_CLOSING = 0.4  # of its durability, which a ship will give to board an unharmed prize
GAMBLE = 2  # times its side's durability, where boarding is the only way
ROUNDS_ALONGSIDE = 2
SAFE_ODDS = 5  # that a plunderer wants before it spares a prize


def prize_of(fight: Fight[V], vessel: V) -> V | None:
    """Find the visible enemy that a side must capture or, for a plunderer, the richest one."""
    if fight.scene.has_goals and (goal := fight.scene.goal(vessel.side)).type == "capture":
        return next((each for each in fight.enemies(vessel) if each.index == goal.ship), None)
    if vessel.stance != "plunder" or not vessel.can.board:
        return None
    # Sparing a prize costs shots, so a plunderer that might lose fights to win instead.
    prize = _richest_target(fight, vessel)
    if not prize:
        return None
    is_all_but_won = len(fight.enemies(vessel)) == 1 and is_about_to_yield(fight, prize)
    return prize if is_all_but_won or has_odds_of(fight, vessel, SAFE_ODDS) else None


def _richest_target(fight: Fight[V], vessel: V) -> V | None:
    """Return the enemy that a plunderer goes for: the largest hold for the least resistance."""

    def appeal(enemy: V) -> tuple[bool, bool, float]:
        # As built, not as it now is, so that all plunderers agree and keep to their choice.
        spec = enemy.spec
        resistance = (spec.total_crew + spec.soldiers) * (1 + len(spec.guns))
        return is_goal_ship(fight, enemy), enemy.stance != "escort", spec.hull.cargo / resistance

    prey = (enemy for enemy in fight.enemies(vessel) if enemy.can.be_boarded)
    return max(prey, key=appeal, default=None)


def is_about_to_yield(fight: Fight[V], prize: V) -> bool:
    """Whether a prize is boarded or breaking, so that more hull damage would be a waste."""
    if prize.locked_with is not None or prize.routed:
        return True
    if prize.rallied or not (fight.scene.morale and prize.began_with):
        return False
    before, left = prize.began_with[0], hull_and_hands(fight, prize)[0]
    return (before - left) * 100 >= before * breaking_point(prize)


def can_afford_to_close(fight: Fight[V], vessel: V, prize: V) -> bool:
    """Whether a ship can bear the prize's fire for as long as it takes to get aboard."""
    tactics = fight.rules.captain
    if not (speed := tactics.speed(fight, vessel)):
        return False
    rounds = fight.rules.board.distance(vessel, prize) / speed + ROUNDS_ALONGSIDE
    price = rounds * tactics.firepower(prize, vessel)
    if fight.scene.morale:  # the prize could be battered into striking instead
        return price <= PRICE_OF_CLOSING * tactics.durability(vessel)
    return price <= GAMBLE * sum(map(tactics.durability, [vessel, *friends_of(fight, vessel)]))
