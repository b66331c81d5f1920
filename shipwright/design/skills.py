"""The crew's skills: what their quality gives, unless the design says otherwise."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from shipwright.core.errors import ShipwrightError
from shipwright.core.validation import unknown_key
from shipwright.design.design import Design
from shipwright.design.rule_set import DesignRules
from shipwright.design.settings import bounds_of, settable_fields
from shipwright.design.table import Between


@dataclass(frozen=True)
class Skill:
    id: str
    name: str
    bounds: Between


@cache
def skills_of(rules: DesignRules) -> Mapping[str, Skill]:
    return {
        name: Skill(name, field.title or name, bounds)
        for name, field in settable_fields(rules.schema.crew).items()
        if (bounds := bounds_of(field))
    }


def check_skills(design: Design, rule_sets: Iterable[DesignRules]) -> None:
    """Refuse an override of a skill that no rule set has, or outside its bounds."""
    crew_skills: dict[str, Skill] = {}
    gunner_skills: dict[str, Skill] = {}
    for rules in rule_sets:
        crew_skills |= skills_of(rules)
        gunner_skills[rules.gunner_skill] = crew_skills[rules.gunner_skill]
    _check("skills", design.skills, crew_skills)
    for weapon, gunner in design.gunners.items():
        _check(f"gunners.{weapon}.skills", gunner.skills, gunner_skills)


def _check(table: str, overrides: Mapping[str, int], known: Mapping[str, Skill]) -> None:
    for skill, value in overrides.items():
        if skill not in known:
            raise ShipwrightError(unknown_key(f"{table}.{skill}", list(known)))
        try:
            known[skill].bounds.check(value)
        except ValueError as error:
            raise ShipwrightError(f'"{table}.{skill}" {error}.') from None
