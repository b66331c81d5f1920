"""Sections, rigging, fire and sinking."""

from dataclasses import dataclass

from shipwright.battle.orders import Order
from shipwright.battle.outcome import put_out
from shipwright.rules.redmoon.checks import check, crew_terms
from shipwright.rules.redmoon.vessel import RIGGING, Fire, RedmoonFight, RedmoonVessel, Terms


def strike(fight: RedmoonFight, vessel: RedmoonVessel, part: int, amount: int) -> None:
    """Damage one part, with all that follows. What it cannot take is lost."""
    before, rigging = vessel.av_left(part), vessel.rigging
    if not (taken := min(amount, before)):
        return
    vessel.damage[part] = vessel.damage.get(part, 0) + taken
    name, left, lost = vessel.spec.part_name(part), before - taken, amount - taken
    wording = "{ship}'s {part} takes {amount}: {before} → {left}"
    wording += ", and {lost} is lost." if lost else "."
    fight.log(
        "damage", wording, vessel, part=name, amount=taken, before=before, left=left, lost=lost
    )
    if vessel.rigging != rigging:
        fight.log(
            "rigging", "{ship}'s rigging is torn." if left else "{ship} is dismasted.", vessel
        )
    if not left:
        reassess(fight, vessel)
        if part != RIGGING:
            fight.log("holed", "{ship}'s {part} is holed.", vessel, part=name)
            sinking_check(fight, vessel)


def random_section(
    fight: RedmoonFight, roller: RedmoonVessel, cause: str, target: RedmoonVessel
) -> int:
    standing = target.standing
    part = fight.pick(roller, f"section hit by the {cause}, counted from the bow", standing)
    if len(standing) > 1:
        die = standing.index(part) + 1
        fight.log("roll", "Section: d{sides} {die}.", roller, sides=len(standing), die=die)
    return part


def reassess(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    """A fire dies with the part that it burns, and only a destroyed part is stabilised."""
    vessel.fires = tuple(fire for fire in vessel.fires if vessel.av_left(fire.part))
    vessel.stabilised = tuple(part for part in vessel.stabilised if not vessel.av_left(part))


def sinking_terms(vessel: RedmoonVessel) -> Terms:
    spec, sinking = vessel.spec, vessel.spec.rules.sinking
    terms: Terms = ((spec.sailing, "sailing"),)
    if sinking.penalties_apply:
        terms += vessel.sailing_penalties
    if vessel.stabilised and all(
        vessel.av_left(part) or part in vessel.stabilised for part in spec.sections
    ):
        terms += ((sinking.stabilised_bonus, "stabilised"),)
    return terms


def sinking_dc(vessel: RedmoonVessel) -> int:
    return vessel.spec.rules.sinking.difficulty(vessel.holes, len(vessel.spec.sections))


def sinking_check(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    """At each new hole, and every hour while she has one."""
    if not check(fight, vessel, "stay afloat", sinking_terms(vessel), sinking_dc(vessel)):
        put_out(fight, vessel, "sinking")


def ignite(fight: RedmoonFight, vessel: RedmoonVessel, fire: Fire) -> None:
    if vessel.av_left(fire.part) and not vessel.out:
        vessel.fires += (fire,)
        wording = "{ship}'s {part} catches fire: {burn} a round."
        fight.log("fire", wording, vessel, part=vessel.spec.part_name(fire.part), burn=fire.burn)


def burn(fight: RedmoonFight, vessel: RedmoonVessel) -> None:
    for fire in vessel.fires:
        if vessel.av_left(fire.part) and not vessel.out:
            amount = fight.total(vessel, "fire", fire.burn)
            wording = "Fire burns aboard {ship}: {dice} = {amount}."
            fight.log("burn", wording, vessel, dice=fire.burn, amount=amount)
            strike(fight, vessel, fire.part, amount)


def describe_fire(vessel: RedmoonVessel, fire: Fire) -> str:
    return f"{fire.burn} fire in the {vessel.spec.part_name(fire.part)}"


def put_out_fire(vessel: RedmoonVessel, fire: int) -> None:
    vessel.fires = vessel.fires[:fire] + vessel.fires[fire + 1 :]


@dataclass(frozen=True)
class Douse(Order[RedmoonVessel]):
    fire: int

    def label(self, fight: RedmoonFight) -> str:
        vessel, fire = fight.acting, fight.acting.fires[self.fire]
        return f"Douse the {describe_fire(vessel, fire)} (DC {fire.douse_dc})"

    def refusal(self, fight: RedmoonFight) -> str | None:
        if not 0 <= self.fire < len(fight.acting.fires):
            return f"{fight.acting.name} has no such fire."
        return fight.acting.work_refusal()

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.acting
        vessel.worked = True
        dc = vessel.fires[self.fire].douse_dc
        if check(fight, vessel, "douse a fire", crew_terms(vessel), dc):
            put_out_fire(vessel, self.fire)
