"""The three actions that no book has: what a character rolls for each, and what it gives.

A fight and the station cards both take their numbers and words from here.
"""

from typing import Literal

from shipwright.core.figure import HOUSE, Figure, Number, mark_of
from shipwright.core.words import counted, listed
from shipwright.design.catalog.battle_numbers import LOYALTIES
from shipwright.design.catalog.skills import skills_at
from shipwright.design.choices.characters import Character
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Post
from shipwright.design.rule_set import ActionRules, Topic

Action = Literal["help", "lookout", "demand"]

ACTION_NAMES: dict[Action, str] = {
    "help": "Lend a hand",
    "lookout": "Keep a lookout",
    "demand": "Demand surrender",
}


def action_name(action: Action) -> str:
    """Return an action's name, with the mark of a house rule."""
    return ACTION_NAMES[action] + mark_of(HOUSE)


def allowed_actions(outfit: Outfit) -> tuple[Action, ...]:
    """List the actions that a ship's characters have: none if the custom rules turn them off."""
    is_on = outfit.catalog.battles.actions.allowed and outfit.rules.schema.actions
    return tuple(ACTION_NAMES) if is_on else ()


def action_rules(outfit: Outfit) -> ActionRules:
    """Return the numbers of the actions, for a rule set that has them."""
    assert outfit.rules.schema.actions
    return outfit.rules.schema.actions(outfit.catalog)


def action_skill(outfit: Outfit, character: Character, action: Action) -> Figure:
    """Return the number that a character rolls. A free hand helps with the helm's skill."""
    rules = action_rules(outfit)
    if action == "help":
        at_post = skills_at(outfit.rules, character.post) or skills_at(outfit.rules, Post.HELM)
        return outfit.skill_of(character, at_post[0].id)
    skill = rules.command_skill if action == "demand" else rules.lookout_skill
    return outfit.skill_of(character, skill)


def action_difficulty(outfit: Outfit, action: Action, loyalty: str = "") -> Number:
    """Return the number to beat. A demand's depends on the loyalty of the enemy's crew."""
    return action_rules(outfit).difficulties[loyalty or action]


def action_roll(outfit: Outfit, character: Character, action: Action, loyalty: str = "") -> str:
    """Say what is rolled. With no loyalty, all three numbers of a demand are given."""
    rules, skill = action_rules(outfit), action_skill(outfit, character, action)
    if action == "demand" and not loyalty:
        each = listed((str(rules.difficulties[each]) for each in LOYALTIES), "or")
        word = "loyalty" if outfit.shows(Topic.LOYALTY) else "morale"
        return rules.roll_text(skill, f"{each} by her crew’s {word}")
    return rules.roll_text(skill, str(action_difficulty(outfit, action, loyalty)))


def action_result(outfit: Outfit, action: Action) -> str:
    """Say what a success gives."""
    rules, shared = action_rules(outfit), outfit.catalog.battles.actions
    sight = rules.sight_text
    if action == "help":
        return f"Gives {rules.help_text} to a shipmate’s roll, or one type of weapon, this turn."
    if action == "lookout":
        return (
            f"Finds hidden ships within {sight}, even in fog."
            " If there are none, you learn one more enemy’s numbers."
        )
    return (
        f"Breaks a crew within {sight} that is {shared.demand_percent}% of the way to breaking."
        f" One try at each ship in {counted(shared.demand_rounds, 'round')}."
    )
