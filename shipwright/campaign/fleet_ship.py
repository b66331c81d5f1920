"""A named ship in a fleet, with the condition that it keeps between fights."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Self

from shipwright.battle.encounter import Entrant
from shipwright.battle.records import condition_of, read_vessel
from shipwright.battle.state.dice import Roller, SeededDice
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.spec import Spec
from shipwright.battle.state.vessel import Vessel
from shipwright.campaign.other_rules import embed_missing_parts
from shipwright.campaign.rule_set import CampaignRules
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.rule_set import Topic
from shipwright.design.ship import Ship, evaluate

HOURS_IN_A_DAY = 24


@dataclass(frozen=True)
class FleetShip:
    """A built ship with its damage, wages and fuel. Each change returns a new one."""

    built: Ship  # its own copy of the design, so that later edits to the file do not reach it
    rules: CampaignRules
    name: str
    tag: str = field(default_factory=lambda: secrets.token_hex(8))  # identifies it in a fight
    condition: Mapping[str, Any] = field(default_factory=dict)
    lost: bool = False
    attempts: int = 0  # at crew work, so that the next has fresh dice and an undo does not
    hours_worked: int = 0  # on repairs by its crew, today
    wages_owed: Fraction = Fraction(0)
    unpaid_days: int = 0
    grievances: int = 0
    prisoners: int = 0
    fuel: Fraction = Fraction(0)  # souls or points of blood, for its helm
    boosted_hours: int = 0  # whose extra upkeep has not been paid yet

    @property
    def outfit(self) -> Outfit:
        return self.built.known_outfit()

    @property
    def catalog(self) -> Catalog:
        return self.built.catalog

    @property
    def working_day(self) -> int:
        """The hours in a day of sailing, or of repairs by the crew."""
        travel = self.built.travel
        return min(max(1, travel[1].value), HOURS_IN_A_DAY) if travel else HOURS_IN_A_DAY

    @property
    def has_helm(self) -> bool:
        """Whether the campaign's book has helms and their upkeep."""
        return self.outfit.shows(Topic.HELMS)

    @property
    def loyalty_word(self) -> str:
        """The campaign's word for a crew's loyalty."""
        return "loyalty" if self.outfit.shows(Topic.LOYALTY) else "morale"

    @property
    def title(self) -> str:
        return self.name.strip() or self.built.name

    @property
    def is_damaged(self) -> bool:
        return any(self.rules.repairs.jobs(self.vessel))

    @property
    def design(self) -> Design:
        """The ship's design, with the ship's own name and rule set.

        It has no budget: once a ship is built, the treasury pays for any change.
        """
        update = {"name": self.title, "rules": self.built.rules.id, "budget": None}
        return self.built.design.model_copy(update=update)

    def entrant(self, side: int = 0) -> Entrant:
        """Make an entrant for an encounter, with the ship's present damage."""
        design = self.built.design.model_copy(update={"rules": self.built.rules.id})
        return Entrant(design, side, self.title, self.condition, self.tag)

    @property
    def dice(self) -> Roller:
        return SeededDice(f"{self.tag}/{self.attempts}")

    def solo_fight(self) -> tuple[Fight, Vessel]:
        """Make a vessel that may be changed, alone in a fight so that the battle rules apply."""
        rules, record = self.rules.battle, {**self.condition, "name": self.title, "side": 0}
        vessel = read_vessel(rules.vessel, record, self._spec, 0, 1)
        return Fight(rules, [vessel], self.dice, events=[]), vessel

    @cached_property
    def vessel(self) -> Vessel:
        """The ship's present state. It is shared, so do not change it."""
        return self.solo_fight()[1]

    @cached_property
    def _spec(self) -> Spec:
        return self.rules.battle.spec(self.built)

    def with_state_of(self, vessel: Vessel) -> Self:
        """Copy a vessel's damage and losses to this ship, as far as they fit its design."""
        rules = self.rules.battle
        new = rules.vessel(spec=self._spec, index=0, name=self.title, side=0)
        fight = Fight(rules, [new], self.dice)
        if isinstance(vessel, type(new)):
            self.rules.repairs.carry_over(vessel, new)
        fight.rules.turns.reassess(fight, new)
        spec = new.spec
        new.crew_lost = min(vessel.crew_lost, spec.total_crew)
        new.soldiers_lost = min(vessel.soldiers_lost, spec.soldiers)
        new.stores_used = min(vessel.stores_used, spec.stores)
        for load in (load for loads in spec.loads.values() for load in loads.values()):
            if spent := min(vessel.spent.get(load.key, 0), load.shots):
                new.spent[load.key] = spent
        return replace(self, condition=condition_of(new))

    def with_choices(self, **choices: object) -> Self:
        """Change some of the design's choices, such as the cargo or the crew's loyalty."""
        design = self.built.design.changed(**choices)
        return self.with_build(evaluate(design, self.catalog, self.built.rules.id))

    def under(self, catalog: Catalog) -> Self:
        """Return the same ship under another catalog. It keeps any part that the catalog lacks."""
        design = embed_missing_parts(self.built.design, self.catalog.in_force, catalog)
        return self.with_build(evaluate(design, catalog, self.built.rules.id))

    def with_build(self, built: Ship) -> Self:
        """Replace the design, and keep the damage."""
        return replace(self, built=built).with_state_of(self.vessel)


def crew_shortage(*ships: FleetShip) -> list[str]:
    """Write a sentence for each of these ships that is short of crew."""
    return [
        f"{ship.title} is short of crew: {ship.vessel.crew:,} of the "
        f"{ship.outfit.hull.minimum_crew:,} that she needs."
        for ship in ships
        if ship.vessel.short_of_crew
    ]
