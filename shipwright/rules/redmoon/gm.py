"""What the GM enters under Redmoon: the characters' deeds, and rulings made at the table."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from shipwright.battle.display import Form, Question
from shipwright.battle.play.orders import ShipRuling, ship_refusal
from shipwright.core.dice import MOST_DICE
from shipwright.core.words import sentence
from shipwright.rules.redmoon import chains, damage
from shipwright.rules.redmoon.characters import harm_of
from shipwright.rules.redmoon.ramming import ram, ram_refusal, run_refusal
from shipwright.rules.redmoon.record import Fire
from shipwright.rules.redmoon.vessel import RedmoonFight, RedmoonVessel

ATTACKS = {
    "fire": "a fire spell",
    "lightning": "a lightning spell",
    "ice": "an ice spell",
    "force": "a physical or force spell",
    "other": "any other spell",
    "arrows": "arrows or bolts",
    "flaming-arrows": "flaming arrows or bolts",
    "melee": "a melee blow",
}


def part_refusal(vessel: RedmoonVessel, part: int | None) -> str | None:
    """Say why a part cannot be hit. A part of None is any standing section."""
    is_standing = bool(vessel.standing) if part is None else vessel.av_left(part)
    return None if is_standing else f"{vessel.name} has no such part standing."


@dataclass(frozen=True)
class CharacterAttack(ShipRuling[RedmoonVessel]):
    """A hit that is none of a character's own attacks, and was rolled at the table."""

    kind: str
    amount: int
    part: int | None = None
    spell_level: int = 3

    def label(self, fight: RedmoonFight) -> str:
        return f"{sentence(ATTACKS[self.kind])} on {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
        if self.kind not in ATTACKS or self.amount < 0:
            return "There is no such attack."
        return part_refusal(vessel, self.part)

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel, part = fight.vessels[self.ship], self.part
        if part is None:
            part = damage.random_section(fight, vessel, vessel)
        dealt, why, factor = harm_of(vessel, part, self.kind, self.spell_level, self.amount)
        facts = {"amount": self.amount, "dealt": dealt, "why": why, "factor": factor}
        name = vessel.spec.part_name(part)
        fight.log("gm.attack", vessel, attack=ATTACKS[self.kind], part=name, **facts)
        damage.hit_part(fight, vessel, part, dealt)


@dataclass(frozen=True)
class StartFire(ShipRuling[RedmoonVessel]):
    """An order to start a fire of so many d6 in one part."""

    part: int
    dice: int
    douse_dc: int

    def label(self, fight: RedmoonFight) -> str:
        return f"Start a fire on {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
        if not 1 <= self.dice <= MOST_DICE or self.douse_dc < 0:
            return f"A fire burns 1 to {MOST_DICE} dice."
        return part_refusal(vessel, self.part)

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.vessels[self.ship]
        fight.log("gm.fire", vessel)
        damage.ignite(fight, vessel, Fire(self.part, self.dice, 6, self.douse_dc))


@dataclass(frozen=True)
class CharacterDouses(ShipRuling[RedmoonVessel]):
    """An order to put out one fire with no roll."""

    fire: int

    def label(self, fight: RedmoonFight) -> str:
        return "A character puts out a fire"

    def specific_refusal(self, fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
        return None if 0 <= self.fire < len(vessel.fires) else f"{vessel.name} has no such fire."

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.vessels[self.ship]
        fire = damage.describe_fire(vessel, vessel.fires[self.fire])
        fight.log("gm.douse", vessel, fire=fire)
        damage.put_out_fire(vessel, self.fire)


@dataclass(frozen=True)
class SinkingCheck(ShipRuling[RedmoonVessel]):
    """An order to roll a holed ship's check to stay afloat."""

    def label(self, fight: RedmoonFight) -> str:
        return f"Sinking check for {fight.vessels[self.ship].name}"

    def specific_refusal(self, fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
        return None if vessel.holes else f"{vessel.name} is not holed."

    def carry_out(self, fight: RedmoonFight) -> None:
        damage.sinking_check(fight, fight.vessels[self.ship])


@dataclass(frozen=True)
class RamByHand(ShipRuling[RedmoonVessel]):
    """A ram that was run on the table."""

    struck: tuple[int, int]  # a ship, and one of its sections
    feet: int

    def label(self, fight: RedmoonFight) -> str:
        return f"{fight.vessels[self.ship].name} rams {fight.vessels[self.struck[0]].name}"

    def specific_refusal(self, fight: RedmoonFight, vessel: RedmoonVessel) -> str | None:
        target, part = self.struck
        if not (ship_refusal(fight, target) or fight.vessels[target].can_be_rammed):
            return f"{fight.vessels[target].name} cannot be rammed."
        return (
            ram_refusal(vessel)
            or run_refusal(vessel, self.feet)
            or ship_refusal(fight, target)
            or part_refusal(fight.vessels[target], part)
        )

    def carry_out(self, fight: RedmoonFight) -> None:
        target, part = self.struck
        ram(fight, fight.vessels[self.ship], fight.vessels[target], part, self.feet)


@dataclass(frozen=True)
class LooseChains(ShipRuling[RedmoonVessel]):
    """An order to remove all of a ship's chains."""

    def label(self, fight: RedmoonFight) -> str:
        return f"Remove {fight.vessels[self.ship].name}'s chains"

    def carry_out(self, fight: RedmoonFight) -> None:
        vessel = fight.vessels[self.ship]
        for other, _ in chains.chained_to(fight, vessel):
            chains.unchain(vessel, other)
        fight.log("gm.chains", vessel)


def gm_forms(fight: RedmoonFight, vessel: RedmoonVessel) -> Iterator[Form[RedmoonVessel]]:
    spec, ship = vessel.spec, vessel.index
    parts = {part: sentence(spec.part_name(part)) for part in spec.av if vessel.av_left(part)}
    if parts:
        attack = (
            Question("Attack", {kind: sentence(ATTACKS[kind]) for kind in ATTACKS}, default="fire"),
            Question("Damage rolled"),
            Question("Aimed at", {None: "A random section", **parts}, default=None),
            Question("Spell level", most=20, default=int(spec.rules.characters.hull_spell_level)),
        )
        title = "A spell, arrow or blow"
        yield Form("character_attack", title, attack, partial(CharacterAttack, ship))
        fire = (
            Question("Where", parts, default=next(iter(parts))),
            Question("Damage each round, in d6", most=MOST_DICE, default=1),
            Question("DC to put it out", most=100, default=10),
        )
        yield Form("fire", "Start a fire", fire, partial(StartFire, ship))
    if vessel.fires:
        fires = {n: damage.describe_fire(vessel, fire) for n, fire in enumerate(vessel.fires)}
        yield Form(
            "douse",
            "A character puts out a fire",
            (Question("Fire", fires),),
            partial(CharacterDouses, ship),
        )
    if vessel.holes:
        yield Form("sinking", "Roll a sinking check", (), partial(SinkingCheck, ship))
    if chains.chained_to(fight, vessel):
        yield Form("chains", "Remove the chains", (), partial(LooseChains, ship))
    struck = {
        (enemy.index, part): f"{enemy.name}'s {enemy.spec.part_name(part)}"
        for enemy in fight.enemies(vessel)
        if enemy.can_be_rammed
        for part in enemy.standing
    }
    if struck and not ram_refusal(vessel):
        blow = (
            Question("Target", struck, default=next(iter(struck))),
            Question("Feet moved", default=int(spec.ram.minimum_run)),
        )
        yield Form("ram", "Enter a ram by hand", blow, partial(RamByHand, ship))
