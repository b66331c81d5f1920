"""Sections, rigging, fire and sinking."""

from collections import defaultdict
from dataclasses import dataclass

from shipwright.battle.play import creatures
from shipwright.battle.play.orders import Order
from shipwright.battle.play.outcome import take_out
from shipwright.battle.state.spec import Gun
from shipwright.core.dice import Dice
from shipwright.design.ids import Post
from shipwright.rules.redmoon.checks import check, crew_check
from shipwright.rules.redmoon.record import Fire
from shipwright.rules.redmoon.vessel import RIGGING, RedmoonFight, RedmoonVessel, SumTerms


def hit_part(fight: RedmoonFight, vessel: RedmoonVessel, part: int, amount: int) -> None:
    """Hit one part. A hit under the hull's damage threshold does nothing."""
    if vessel.spec.is_under_threshold(amount):
        fight.log("glance", vessel, amount=amount, threshold=vessel.spec.threshold)
    else:
        _damage(fight, vessel, part, amount)


def _damage(fight: RedmoonFight, vessel: RedmoonVessel, part: int, amount: int) -> None:
    """Damage one part, with all that follows. What it cannot take is lost."""
    before, rigging = vessel.av_left(part), vessel.rigging
    if not (taken := min(amount, before)):
        return
    vessel.damage[part] = vessel.damage.get(part, 0) + taken
    vessel.reprieved = False
    name, left, lost = vessel.spec.part_name(part), before - taken, amount - taken
    facts = {"amount": taken, "dealt": amount, "before": before, "left": left, "lost": lost}
    fight.log("damage", vessel, part=name, **facts)
    if vessel.rigging != rigging:
        fight.log("rigging", vessel, state=vessel.rigging)
    is_holed = not left and part != RIGGING
    if is_holed and vessel.can.carry_crew:
        fight.log("holed", vessel, part=name)
    if not left:
        reassess(fight, vessel)
    if is_holed and vessel.can.sink:
        sinking_check(fight, vessel)
    creatures.release_if_hurt(fight, vessel)


def random_section(
    fight: RedmoonFight, roller: RedmoonVessel, target: RedmoonVessel, gun: Gun | None = None
) -> int:
    """Roll which of a target's standing sections is hit."""
    standing = target.standing
    part = fight.pick(roller, "section", standing, gun)
    if len(standing) > 1:
        fight.log("roll.section", roller, sides=len(standing), die=standing.index(part) + 1)
    return part


def reassess(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    """End the fires and stabilising that no longer apply, and take out a dead fort or creature.

    A fire goes out when its part is destroyed, and only a destroyed part can be stabilised.
    """
    vessel.fires = tuple(fire for fire in vessel.fires if vessel.av_left(fire.part))
    vessel.stabilised = tuple(part for part in vessel.stabilised if not vessel.av_left(part))
    if not (vessel.can.sink or vessel.standing or vessel.reprieved):
        take_out(fight, vessel, vessel.ends[0])


def sinking_terms(vessel: RedmoonVessel) -> SumTerms:
    """Return the bonuses and penalties on a ship's check to stay afloat."""
    spec, sinking = vessel.spec, vessel.spec.rules.sinking
    terms: SumTerms = ((spec.sailing, "sailing"),)
    if sinking.penalties_apply:
        terms += vessel.damage_penalties
    terms += (*vessel.crew_penalties, *spec.weather_terms)
    if any(part != RIGGING for part in vessel.stabilised):
        terms += ((sinking.stabilised_bonus, "stabilised"),)
    return terms


def sinking_dc(vessel: RedmoonVessel) -> int:
    return vessel.spec.rules.sinking.difficulty(vessel.holes, len(vessel.spec.sections))


def sinking_check(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    """Roll to stay afloat. A ship does so at each new hole, and hourly while it has one."""
    if not check(
        fight, vessel, "stay_afloat", sinking_terms(vessel), sinking_dc(vessel), "sailing"
    ):
        take_out(fight, vessel, "sinking")


def ignite(fight: RedmoonFight, vessel: RedmoonVessel, fire: Fire) -> None:
    """Start a fire, unless its part is destroyed already."""
    if vessel.av_left(fire.part) and not vessel.out:
        vessel.fires += (fire,)
        fight.log("fire", vessel, part=vessel.spec.part_name(fire.part), burn=fire.burn)


def burn(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    """Deal the damage of a ship's fires. Those in one part are rolled together."""
    if not vessel.fires:
        return
    groups: dict[tuple[int, int], list[Fire]] = defaultdict(list)
    for fire in vessel.fires:
        groups[fire.part, fire.sides].append(fire)
    for (part, sides), fires in groups.items():
        if vessel.av_left(part) and not vessel.out:
            count, bonus = sum(each.dice for each in fires), sum(each.bonus for each in fires)
            dice = Dice(count, sides, bonus=bonus)
            amount = max(0, fight.total(vessel, "burn", dice))
            fight.log("burn", vessel, dice=dice, amount=amount)
            _damage(fight, vessel, part, amount)
    if not vessel.can.carry_crew:  # a creature shakes a fire off once it has burned
        vessel.fires = ()


def describe_fire(vessel: RedmoonVessel, fire: Fire) -> str:
    return f"{fire.burn} fire in the {vessel.spec.part_name(fire.part)}"


def put_out_fire(vessel: RedmoonVessel, fire: int) -> None:
    vessel.fires = vessel.fires[:fire] + vessel.fires[fire + 1 :]


@dataclass(frozen=True)
class Douse(Order[RedmoonVessel]):
    """An order for the crew to try to put out one fire, as its job for the turn."""

    POST = Post.DAMAGE_CONTROL

    fire: int

    def label(self, fight: RedmoonFight) -> str:
        vessel, fire = fight.acting, fight.acting.fires[self.fire]
        return f"Put out the {describe_fire(vessel, fire)} (DC {fire.douse_dc})"

    def refusal(self, fight: RedmoonFight) -> str | None:
        if not 0 <= self.fire < len(fight.acting.fires):
            return f"{fight.acting.name} has no such fire."
        return fight.acting.work_refusal()

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.acting
        vessel.worked = True
        dc = vessel.fires[self.fire].douse_dc
        if crew_check(fight, vessel, "douse", dc):
            put_out_fire(vessel, self.fire)
            if vessel.fires:
                fight.log("fires_left", vessel, fires=len(vessel.fires))
