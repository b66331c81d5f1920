"""A character's attacks and actions in Cimmerian's terms: their numbers, and the words for them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar, Literal

from pydantic import Field, StrictBool

from shipwright.core.figure import Figure, Number, by_house_rule, marked
from shipwright.core.words import counted, signed
from shipwright.design.choices import attacks
from shipwright.design.ids import AS_ID
from shipwright.design.schema import setting
from shipwright.rules.cimmerian.numbers import Rules

if TYPE_CHECKING:
    from shipwright.design.catalog.catalog import Catalog


class AttackProfile(attacks.AttackProfile):
    """The Cimmerian numbers of one of a character's powers or weapons."""

    essentials = ("kind", "pool", "difficulty", "damage", "range", "area")
    if_empty: ClassVar = {"pool": "always hits", "difficulty": "the usual", "range": "any"}
    example: ClassVar = {"kind": "fire", "pool": 6, "damage": 3, "range": 6}
    kinds: ClassVar = {"hit": "a hit", "fire": "fire"}

    kind: Annotated[Literal["hit", "fire"], AS_ID] = setting("Kind", "hit")
    pool: Annotated[int | None, Field(strict=True, ge=1, le=30)] = setting("Dice to hit", None)
    difficulty: Annotated[int | None, Field(strict=True, ge=2, le=10)] = setting("Difficulty", None)
    damage: Annotated[int, Field(strict=True, ge=1, le=100)] = setting("Damage")
    range: Annotated[int | None, Field(strict=True, ge=0, le=100)] = setting("Range in hexes", None)
    area: StrictBool = setting("Covers an area", False)

    def asks_for(self, key: str) -> bool:
        return key != "difficulty" or self.pool is not None

    def difficulty_under(self, rules: Rules) -> Number:
        return Number(self.difficulty) if self.difficulty else rules.actions.attack_difficulty

    def hands_hit(self) -> Number:
        """Return how many hands a hit knocks out. An area does as multi-shot does."""
        return by_house_rule(self.damage if self.area else 1)

    def summary(self, catalog: Catalog) -> str:
        to_hit = "No roll to hit"
        if self.pool:
            difficulty = marked(self.difficulty_under(catalog.rules(Rules)))
            to_hit = f"{counted(self.pool, 'die', 'dice')} at difficulty {difficulty}"
        reach = "any range" if self.range is None else counted(self.range, "hex", "hexes")
        damage = "fire damage" if self.kind == "fire" else "damage"
        return f"{to_hit}, {self.damage} {damage} ({reach})"

    def effects(self, catalog: Catalog) -> dict[str, str]:
        rules = catalog.rules(Rules)
        successes = counted(rules.actions.rigging_successes, "success", "successes")
        slowed = f"the ship loses {rules.gunnery.declared_penalty} Movement"
        return {
            "hull": "the damage is aggravated"
            if self.kind == "fire"
            else "the damage must reach the threshold",
            "rigging": f"with {successes}, {slowed}" if self.pool else slowed,
            "crew": f"it knocks out {counted(self.hands_hit(), 'hand')}",
        }


class ActionRules:
    """The pools and difficulties of characters' actions under Cimmerian."""

    lookout_skill, command_skill = "navigation_pool", "command_pool"
    help_lowers_difficulty = True

    def __init__(self, catalog: Catalog) -> None:
        rules = catalog.rules(Rules)
        actions = rules.actions
        self.help_bonus = actions.help_easier_by
        self.help_text = f"{signed(-actions.help_easier_by)} difficulty"
        self.sight_text = counted(rules.board.plain_sight, "hex", "hexes")
        self.difficulties = {
            "help": actions.help_difficulty,
            "lookout": actions.lookout_difficulty,
            "low": actions.demand_low_difficulty,
            "medium": actions.demand_medium_difficulty,
            "high": actions.demand_high_difficulty,
        }

    def least_face(self, skill: Figure, difficulty: int) -> int:
        return difficulty

    def roll_text(self, skill: Figure, against: str) -> str:
        return f"{counted(skill.value, 'die', 'dice')} of {skill.label}, difficulty {against}"
