"""What the GM enters under Cimmerian: the characters' deeds, and rulings made at the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shipwright.battle.display import Form, Question
from shipwright.battle.gm.ships import Place
from shipwright.battle.play.orders import ShipRuling, ship_refusal
from shipwright.core.words import sentence
from shipwright.rules.cimmerian import board, mishaps
from shipwright.rules.cimmerian.characters import hit_hull
from shipwright.rules.cimmerian.movement import ram, ram_refusal
from shipwright.rules.cimmerian.numbers import Mishap
from shipwright.rules.cimmerian.vessel import CimmerianFight, CimmerianVessel

KIND_OF_HIT = Question("Kind", {False: "A hit", True: "Fire"}, default=False)


@dataclass(frozen=True)
class CharacterAttack(ShipRuling[CimmerianVessel]):
    """A hit that is none of a character's own attacks, and was rolled at the table."""

    amount: int
    is_fire: bool = False

    def label(self, fight: CimmerianFight) -> str:
        return f"A character's attack on {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: CimmerianFight, vessel: CimmerianVessel) -> str | None:
        return None if self.amount > 0 else "A hit does at least 1 damage."

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.vessels[self.ship]
        fight.log("gm.attack", vessel, amount=self.amount, is_fire=self.is_fire)
        hit_hull(fight, vessel, self.amount, self.is_fire)


@dataclass(frozen=True)
class CauseMishap(ShipRuling[CimmerianVessel]):
    """An order to give a ship a mishap, chosen or rolled."""

    mishap: Mishap | None = None  # None is rolled for

    def label(self, fight: CimmerianFight) -> str:
        return f"A mishap aboard {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: CimmerianFight, vessel: CimmerianVessel) -> str | None:
        if not vessel.can.carry_crew:
            return f"{vessel.name} has no mishaps."
        return None if self.mishap in (None, *mishaps.NAMES) else "There is no such mishap."

    def carry_out(self, fight: CimmerianFight) -> None:
        vessel = fight.vessels[self.ship]
        name = mishaps.NAMES[self.mishap] if self.mishap else "a mishap"
        fight.log("gm.mishap", vessel, name=name)
        if self.mishap:
            mishaps.apply_mishap(fight, vessel, self.mishap)
        else:
            mishaps.roll_mishap(fight, vessel)


@dataclass(frozen=True)
class RamByHand(ShipRuling[CimmerianVessel]):
    """A ram that was run on the table."""

    target: int
    hexes: int

    def label(self, fight: CimmerianFight) -> str:
        return f"{fight.vessels[self.ship].name} rams {fight.vessels[self.target].name}"

    def specific_refusal(self, fight: CimmerianFight, vessel: CimmerianVessel) -> str | None:
        if self.hexes < 0 or self.target == self.ship:
            return "There is no such ram."
        if reason := ram_refusal(vessel) or ship_refusal(fight, self.target):
            return reason
        target = fight.vessels[self.target]
        return None if target.can.be_rammed else f"{target.name} cannot be rammed."

    def carry_out(self, fight: CimmerianFight) -> None:
        ram(fight, fight.vessels[self.ship], fight.vessels[self.target], self.hexes)


def gm_forms(fight: CimmerianFight, vessel: CimmerianVessel) -> Iterator[Form[CimmerianVessel]]:
    spec, ship = vessel.spec, vessel.index
    attack = (Question("Damage", default=1), KIND_OF_HIT)
    title = "A spell, arrow or blow"
    yield Form("character_attack", title, attack, partial(CharacterAttack, ship))
    names = {
        key: sentence(name)
        for key, name in mishaps.NAMES.items()
        if mishaps.can_have_mishap(vessel, key)
    }
    if names:
        which = Question("Mishap", {None: "Roll for it", **names}, default=None)
        yield Form("mishap", "A mishap", (which,), partial(CauseMishap, ship))
    if spec.highest:
        levels = {level: f"Level {level}" for level in range(spec.lowest, spec.highest + 1)}
        yield Form(
            "level",
            "Set the level",
            (Question("Level", levels, default=vessel.level),),
            lambda level: Place(ship, board.pose(vessel)._replace(level=level)),
        )
    enemies = {each.index: each.name for each in fight.enemies(vessel) if each.can.be_rammed}
    if spec.has_ram and enemies:
        blow = (
            Question("Target", enemies, default=next(iter(enemies))),
            Question("Hexes moved"),
        )
        yield Form("ram", "Enter a ram by hand", blow, partial(RamByHand, ship))
