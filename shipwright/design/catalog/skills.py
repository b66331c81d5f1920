"""The crew's skills, the posts that use them, and what fittings add to them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import Number
from shipwright.core.validation import unknown_key
from shipwright.design.catalog.parts import Fitting
from shipwright.design.catalog.settings import bounds_of, settable_fields
from shipwright.design.choices.design import Design
from shipwright.design.ids import Post
from shipwright.design.rule_set import DesignRules
from shipwright.design.schema import Between, UsedAt


@dataclass(frozen=True)
class Skill:
    """A number that the crew has, and that a character at the right post can replace."""

    id: str
    name: str
    bounds: Between
    posts: tuple[Post, ...]  # that roll it; the first leads
    terms: str  # how the book works out a character's own: "BAB + Int"
    label: str  # in a stat block
    unit: str
    needs_character: bool  # a crew alone never rolls it


@cache
def skills_of(rules: DesignRules) -> Mapping[str, Skill]:
    """Return a rule set's skills by id: every number of its crew profile."""
    skills = {}
    for name, field in settable_fields(rules.schema.crew).items():
        if bounds := bounds_of(field):
            unmarked = UsedAt((Post.GUNNER,) if name == rules.gunner_skill else ())
            use = next((each for each in field.metadata if isinstance(each, UsedAt)), unmarked)
            title = field.title or name
            label = use.label or title
            skills[name] = Skill(
                name, title, bounds, use.posts, use.terms, label, use.unit, use.needs_character
            )
    return skills


def skills_at(rules: DesignRules, post: Post) -> list[Skill]:
    """Return the skills that a character rolls at a post."""
    return [skill for skill in skills_of(rules).values() if post in skill.posts]


@cache
def fitting_stats(rules: DesignRules) -> Mapping[str, str]:
    """Return the label of each stat and skill that a fitting can add to, by id."""
    return {**rules.schema.fitting_stats, **{id: s.name for id, s in skills_of(rules).items()}}


def effects_of(fitting: Fitting, rules: DesignRules) -> list[tuple[Number, str]]:
    """Return what one fitting adds, with the label of each stat."""
    profile = fitting.under(rules.id)
    stats = fitting_stats(rules).items()
    return [(amount, label) for stat, label in stats if (amount := profile.bonus(stat))]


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
    for number, character in enumerate(design.characters, 1):
        _check(f"characters[{number}].skills", character.skills, crew_skills)


def _check(table: str, overrides: Mapping[str, int], known: Mapping[str, Skill]) -> None:
    for skill, value in overrides.items():
        if skill not in known:
            raise ShipwrightError(unknown_key(f"{table}.{skill}", list(known)))
        try:
            known[skill].bounds.check(value)
        except ValueError as error:
            raise ShipwrightError(f'"{table}.{skill}" {error}.') from None
