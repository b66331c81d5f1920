"""Which enemy she wants afloat, and how gentle she can afford to be with it."""

from shipwright.battle.captain.appraisal import friends_of
from shipwright.battle.fight import Fight
from shipwright.battle.goals import is_runner
from shipwright.battle.morale import breaking_point, muster_roll
from shipwright.battle.vessel import V

# Judgement, not rules.
PRICE_OF_CLOSING = 0.4  # of her soundness, which she will give to board an unharmed prize
GAMBLE = 2  # times her side's soundness, where boarding is the only way
ROUNDS_ALONGSIDE = 2


def prize_of(fight: Fight[V], vessel: V) -> V | None:
    """The enemy in sight that her side must capture or, for a plunderer, that she fancies."""
    if fight.scene.has_goals and (goal := fight.scene.goal(vessel.side)).type == "capture":
        return next((each for each in fight.enemies(vessel) if each.index == goal.ship), None)
    return _richest_prey(fight, vessel) if vessel.stance == "plunder" else None


def _richest_prey(fight: Fight[V], vessel: V) -> V | None:
    """The enemy that a plunderer goes for: the largest hold for the least resistance."""

    def appeal(enemy: V) -> tuple[bool, bool, float]:
        # As built, not as she now is, so that all who plunder agree and none changes her mind.
        spec = enemy.spec
        resistance = (spec.total_crew + spec.soldiers) * (1 + len(spec.guns))
        return is_runner(fight, enemy), enemy.stance != "escort", spec.hull.cargo / resistance

    return max(fight.enemies(vessel), key=appeal, default=None)


def has_had_enough(fight: Fight[V], prize: V) -> bool:
    """Whether more harm to her hull would add only to the risk: she is boarded, or breaking."""
    if prize.locked_with is not None or prize.routed:
        return True
    if not (fight.scene.morale and prize.began_with):
        return False
    before, left = prize.began_with[0], muster_roll(fight, prize)[0]
    return (before - left) * 100 >= before * breaking_point(prize)


def can_afford_to_close(fight: Fight[V], vessel: V, prize: V) -> bool:
    """Whether she can bear the prize's fire for as long as it takes to get aboard."""
    tactics = fight.rules.captain
    if not (speed := tactics.speed(fight, vessel)):
        return False
    rounds = fight.rules.board.distance(vessel, prize) / speed + ROUNDS_ALONGSIDE
    price = rounds * tactics.firepower(prize, vessel)
    if fight.scene.morale:  # she could batter the prize into striking instead
        return price <= PRICE_OF_CLOSING * tactics.soundness(vessel)
    return price <= GAMBLE * sum(map(tactics.soundness, [vessel, *friends_of(fight, vessel)]))
