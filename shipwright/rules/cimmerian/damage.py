"""The health track: filling its boxes, and what they cost."""

from shipwright.battle.play import creatures
from shipwright.battle.play.outcome import take_out
from shipwright.rules.cimmerian.vessel import NO_WEAPON, CimmerianFight, CimmerianVessel


def fill_boxes(
    fight: CimmerianFight, vessel: CimmerianVessel, cause: str, normal: int, aggravated: int
) -> None:
    """Mark damage on a health track, with all that follows. Any beyond its end wrecks a ship."""
    if not normal + aggravated:
        return
    health = vessel.spec.health
    room = max(0, health - vessel.filled)
    vessel.aggravated += min(aggravated, room)
    vessel.normal += min(normal, max(0, room - aggravated))
    vessel.reprieved = False
    fight.log(
        "damage",
        vessel,
        amount=normal + aggravated,
        normal=normal,
        aggravated=aggravated,
        cause=cause,
        filled=vessel.filled,
        health=health,
    )
    if normal + aggravated > room and vessel.can.sink:
        take_out(fight, vessel, "wrecked")
    apply_box_effects(fight, vessel)
    creatures.release_if_hurt(fight, vessel)


def apply_box_effects(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    """Disable a weapon for each Hardpoint box, and take out a ship with no boxes left."""
    boxes = vessel.boxes.get("hardpoint", 0) * vessel.spec.rules.health.box_penalty
    vessel.box_weapons = vessel.box_weapons[:boxes]
    if vessel.filled >= vessel.spec.health and not vessel.reprieved:
        take_out(fight, vessel, vessel.ends[0])
    while len(vessel.box_weapons) < boxes and not vessel.out:
        vessel.box_weapons += (pick_weapon(fight, vessel, "box"),)


def pick_weapon(fight: CimmerianFight, vessel: CimmerianVessel, fate: str) -> int:
    """Roll for one of a ship's working weapons. The caller puts it out of action."""
    if not (working := vessel.working_guns):
        fight.log("weapon.none", vessel, fate=fate)
        return NO_WEAPON
    gun = fight.pick(vessel, "weapon", working)
    die = working.index(gun) + 1
    fight.log("weapon", vessel, gun=gun.name, fate=fate, sides=len(working), die=die)
    return gun.index


def disable_weapon(fight: CimmerianFight, vessel: CimmerianVessel) -> None:
    """Disable a random working weapon."""
    if (gun := pick_weapon(fight, vessel, "disabled")) != NO_WEAPON:
        vessel.disabled += (gun,)


def ignite(fight: CimmerianFight, vessel: CimmerianVessel, size: int) -> None:
    """Add to a ship's burning."""
    if size and not vessel.out:
        vessel.burning += size
        fight.log("fire", vessel, size=size, burning=vessel.burning)


def damage_part(fight: CimmerianFight, vessel: CimmerianVessel, part: str, points: int) -> None:
    """Damage a ship's rigging, steering or helm. A fort or creature has none."""
    if not vessel.can.sail:
        return
    setattr(vessel, f"{part}_damage", getattr(vessel, f"{part}_damage") + points)
    fight.log(
        part,
        vessel,
        points=points,
        part=part,
        movement=vessel.movement,
        difficulty=vessel.difficulty,
    )
