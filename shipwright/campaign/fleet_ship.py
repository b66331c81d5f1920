"""A named vessel of a fleet, with the condition that she keeps between fights."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Self

from shipwright.battle.dice import Roller, SeededDice
from shipwright.battle.fight import Fight
from shipwright.battle.records import condition_of
from shipwright.battle.setup import Entrant, muster
from shipwright.battle.spec import Spec
from shipwright.battle.vessel import Vessel
from shipwright.campaign.rule_set import CampaignRules
from shipwright.design.ship import Ship, evaluate


@dataclass(frozen=True)
class FleetShip:
    built: Ship  # her own copy of the design, so a later change to the plan leaves her alone
    rules: CampaignRules
    name: str
    tag: str = field(default_factory=lambda: secrets.token_hex(8))  # to know her in a fight
    condition: Mapping[str, Any] = field(default_factory=dict)
    lost: bool = False
    attempts: int = 0  # at crew work, so that the next has fresh dice and an undo does not

    @property
    def title(self) -> str:
        return self.name.strip() or self.built.name

    @property
    def is_damaged(self) -> bool:
        return any(self.rules.repairs.jobs(self.vessel))

    def entrant(self, side: int = 0) -> Entrant:
        return Entrant(self.built, side, self.title, self.condition, self.tag)

    @property
    def dice(self) -> Roller:
        return SeededDice(f"{self.tag}/{self.attempts}")

    def alone(self) -> tuple[Fight, Vessel]:
        """A copy of her to work on, in a fight of one ship, so that the rules of battle apply."""
        fight: Fight = Fight()
        fight.rules, fight.dice, fight.vessels, fight.events = self.rules.battle, self.dice, [], []
        fight.vessels.append(muster(fight, self.entrant(), self._spec))
        return fight, fight.vessels[0]

    @cached_property
    def vessel(self) -> Vessel:
        """To read only."""
        return self.alone()[1]

    @cached_property
    def _spec(self) -> Spec:
        return self.rules.battle.spec(self.built)

    def as_she_is(self, vessel: Vessel) -> Self:
        """With the damage and losses of this vessel, as far as they fit her own design."""
        fight, new = replace(self, condition={}).alone()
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

    def with_mood(self, mood: str, words: str) -> Self:
        was = self.built
        return replace(
            self, built=evaluate(was.design.changed(**{mood: words}), was.catalog, was.rules.id)
        )

    def rebuilt(self, built: Ship) -> Self:
        return replace(self, built=built).as_she_is(self.vessel)
