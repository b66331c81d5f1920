"""A character's attacks and actions in Redmoon's terms: their numbers, and the words for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field, StrictBool, field_validator

from shipwright.core.dice import Dice
from shipwright.core.figure import Figure, Number, marked, percent
from shipwright.core.words import number, signed
from shipwright.design.choices import attacks
from shipwright.design.ids import AS_ID
from shipwright.design.schema import DiceRoll, setting
from shipwright.rules.redmoon.numbers import Characters, Rules

if TYPE_CHECKING:
    from shipwright.design.catalog.catalog import Catalog

Kind = Literal["fire", "lightning", "ice", "force", "other", "arrows", "flaming-arrows", "melee"]
SPELLS = ("fire", "lightning", "ice", "force", "other")
MELEE_REACH = 10  # feet: across the plank


def hull_share(rules: Characters, kind: str, level: int) -> Number | None:
    """Return the percentage of a spell's damage that a ship takes, if it can harm a hull."""
    is_strong = kind in SPELLS and level >= rules.hull_spell_level
    return getattr(rules, f"{kind}_percent") if is_strong else None


class AttackProfile(attacks.AttackProfile):
    """The Redmoon numbers of one of a character's spells or weapons."""

    essentials = ("kind", "level", "damage", "attack", "range", "area")
    if_empty: ClassVar = {"attack": "always hits", "range": "any"}
    example: ClassVar = {"kind": "fire", "level": 3, "damage": "5d6", "range": 600}
    kinds: ClassVar = {
        "fire": "fire spell",
        "lightning": "lightning spell",
        "ice": "ice spell",
        "force": "physical or force spell",
        "other": "other spell",
        "arrows": "arrows or bolts",
        "flaming-arrows": "flaming arrows or bolts",
        "melee": "melee weapon",
    }

    kind: Annotated[Kind, AS_ID] = setting("Kind")
    level: Annotated[int, Field(strict=True, ge=0, le=20)] = setting("Spell level", 3)
    damage: DiceRoll = setting("Damage")
    range: Annotated[int | None, Field(strict=True, ge=0, le=10_000)] = setting(
        "Range in feet", None
    )
    attack: Annotated[int | None, Field(strict=True, ge=-20, le=100)] = setting(
        "Attack bonus", None
    )
    area: StrictBool = setting("Covers an area", False)

    @field_validator("damage")
    @classmethod
    def _does_damage(cls, damage: Dice) -> Dice:
        if not damage:
            raise ValueError('must be dice such as "8d6", or a number above 0')
        return damage

    @property
    def reach(self) -> int | None:
        return MELEE_REACH if self.range is None and self.kind == "melee" else self.range

    def asks_for(self, key: str) -> bool:
        return key != "level" or self.kind in SPELLS

    def summary(self, catalog: Catalog) -> str:
        to_hit = "No roll to hit" if self.attack is None else f"d20 {signed(self.attack)} to hit"
        level = f"level {self.level} " if self.kind in SPELLS else ""
        reach = "any range" if self.reach is None else f"{number(self.reach)} ft"
        return f"{to_hit}, {self.damage} damage ({level}{self.kinds[self.kind]}, {reach})"

    def effects(self, catalog: Catalog) -> dict[str, str]:
        rules, effects = catalog.rules(Rules), {}
        if (share := hull_share(rules.characters, self.kind, self.level)) is not None:
            effects["hull"] = f"a section takes {percent(share)}"
            effects["rigging"] = f"it takes {percent(share)}"
        elif self.kind != "arrows":
            if self.kind == "melee":
                effects["hull"] = f"a section takes what is over its full {rules.hull.av_name}"
            effects["rigging"] = "it takes all the damage"
        gunnery, falls = rules.gunnery, marked(rules.gunnery.hand_falls_at)
        effects["crew"] = (
            f"{gunnery.scatter_hands} hands save for half, and each falls at {falls} damage"
            if self.area
            else f"one hand falls at {falls} damage"
        )
        return effects


class ActionRules:
    """The skills and DCs of characters' actions under Redmoon."""

    lookout_skill, command_skill = "navigation", "command"
    help_lowers_difficulty = False

    def __init__(self, catalog: Catalog) -> None:
        rules = catalog.rules(Rules)
        actions = rules.actions
        self.help_bonus, self.help_text = actions.help_bonus, signed(actions.help_bonus)
        self.sight_text = f"{number(rules.board.plain_sight)} ft"
        self.difficulties = {
            "help": actions.help_dc,
            "lookout": actions.lookout_dc,
            "low": actions.demand_low_dc,
            "medium": actions.demand_medium_dc,
            "high": actions.demand_high_dc,
        }

    def least_face(self, skill: Figure, difficulty: int) -> int:
        return max(1, difficulty - skill.value)

    def roll_text(self, skill: Figure, against: str) -> str:
        return f"d20 {signed(skill.value)} {skill.label}, DC {against}"
