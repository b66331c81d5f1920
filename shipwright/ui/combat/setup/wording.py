"""The set-up's words for stances, goals and the rest."""

from shipwright.battle.encounter import Entrant
from shipwright.battle.encounter.deployment import Deployment
from shipwright.battle.encounter.parts import ChartPart
from shipwright.battle.state.scene import GoalType
from shipwright.battle.state.vessel import Stance, Vessel

STANCES: dict[Stance, str] = {
    "fight": "Fight",
    "flee": "Flee",
    "escort": "Escort",
    "plunder": "Plunder",
    "hold": "Stay in place",
}
STANCE_HINTS: dict[Stance, str] = {
    "fight": "She tries to achieve her side’s goal.",
    "flee": "She sails to her side’s goal mark, or away. She fires if it does not slow her.",
    "escort": "She keeps between a friend and the enemy.",
    "plunder": "She slows an enemy and boards it, and tries not to sink it.",
    "hold": "She stays where she is, and fires.",
}
GOALS: dict[GoalType, str] = {
    "defeat": "Defeat the enemy",
    "reach": "Reach a place",
    "capture": "Capture a ship",
    "survive": "Survive",
}


def part_name(deployment: Deployment, part: ChartPart) -> str:
    scene = deployment.encounter.scene
    match part.kind:
        case "ship":
            return deployment.start.vessels[part.number].name
        case "mark":
            return f"Goal mark of {scene.side_name(part.number)}"
        case "picture":
            return "Background picture"
        case "terrain":
            kind = scene.terrain[part.number].type
            known = deployment.any_spec.terrain_kinds.get(kind)
            count = sum(each.type == kind for each in scene.terrain[: part.number + 1])
            return f"{known.name if known else kind} {count}"


def ship_summary(deployment: Deployment, entrant: Entrant, vessel: Vessel) -> str:
    """Describe a ship's hull, and anything unusual about how it starts."""
    ship = vessel.spec.ship
    notes = {
        "not legal": not ship.legal,
        STANCES[entrant.stance].lower(): entrant.stance != "fight",
        f"arrives in round {entrant.arrives}": entrant.arrives > 1,
        "hidden": entrant.hidden,
        "surprised": entrant.surprised,
        "at anchor": entrant.anchored,
    }
    damage = [damage_of(deployment, vessel)] if entrant.condition else []
    return ", ".join([ship.hull_name, *damage, *(note for note, holds in notes.items() if holds)])


def damage_of(deployment: Deployment, vessel: Vessel) -> str:
    return deployment.rules.view.card(deployment.start, vessel).summary
