"""Changes to an encounter that keep its goals and escorts pointing at the right ships."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.state.scene import Goal, Side, Terrain


def with_ships(encounter: Encounter, newcomers: Iterable[Entrant]) -> Encounter:
    """Add each ship at the end of its side. A fleet's ship that is here already is updated."""
    entrants = list(encounter.entrants)
    for newcomer in newcomers:
        if (index := index_among(newcomer, entrants)) is None:
            entrants.append(newcomer)
        else:
            entrants[index] = _replace_ship(entrants[index], newcomer)
    return _reindex(encounter, entrants, range(len(entrants)))


def index_among(ship: Entrant, entrants: Sequence[Entrant]) -> int | None:
    """Find a fleet's ship by its tag, or else as the one ship of that name on its side."""
    if not ship.tag:
        return None
    same_tag = [index for index, each in enumerate(entrants) if each.tag == ship.tag]
    namesakes = [
        index
        for index, each in enumerate(entrants)
        if (each.side, each.tag, each.name or each.design.name) == (ship.side, "", ship.name)
    ]
    if same_tag:
        return same_tag[0]
    return namesakes[0] if len(namesakes) == 1 else None


def without_ships(encounter: Encounter, gone: Iterable[int]) -> Encounter:
    """Take ships out. A side whose goal was one of them goes back to defeating the enemy."""
    kept = set(range(len(encounter.entrants))) - set(gone)
    return _reindex(encounter, encounter.entrants, sorted(kept))


def with_ship(encounter: Encounter, index: int, **changes: Any) -> Encounter:
    """Change these fields of one entrant."""
    entrants = list(encounter.entrants)
    entrants[index] = replace(entrants[index], **changes)
    if changes.keys() & {"hidden", "arrives"}:
        entrants[index] = _numbered_last_if_unseen(entrants, index)
    return _reindex(encounter, entrants, range(len(entrants)))


def _numbered_last_if_unseen(entrants: Sequence[Entrant], index: int) -> Entrant:
    """Give an unseen copy the last number, so that the GM and the players use the same names."""
    entrant, name = entrants[index], entrants[index].design.name
    copies = [n for n, each in enumerate(entrants) if not each.name and each.design.name == name]
    if name and (entrant.hidden or entrant.arrives > 1) and index in copies[:-1]:
        return replace(entrant, name=f"{name} {len(copies)}")
    return entrant


def with_stand_in(encounter: Encounter, index: int, newcomer: Entrant) -> Encounter:
    """Replace a ship with another, which takes over its place, stance and goal."""
    entrants = list(encounter.entrants)
    entrants[index] = _replace_ship(entrants[index], newcomer)
    doubles = [n for n, each in enumerate(entrants) if newcomer.tag and each.tag == newcomer.tag]
    return without_ships(replace(encounter, entrants=tuple(entrants)), set(doubles) - {index})


def with_side(encounter: Encounter, side: int, **changes: Any) -> Encounter:
    """Change a side's name or goal. One past the last is a new side."""
    sides = list(encounter.scene.sides)
    sides += [Side()] * (max(encounter.sides, side + 1) - len(sides))
    sides[side] = replace(sides[side], **changes)
    return encounter.with_scene(sides=tuple(sides))


def with_terrain(encounter: Encounter, pieces: Sequence[Terrain]) -> Encounter:
    return encounter.with_scene(terrain=tuple(pieces))


def _replace_ship(old: Entrant, new: Entrant) -> Entrant:
    """Put a new ship in an entrant's place. A name that the GM typed stays with the place.

    A fleet's ship brings its own name, and takes it away.
    """
    name = new.name if new.tag or old.tag else old.name or new.name
    return replace(old, design=new.design, name=name, condition=new.condition, tag=new.tag)


def _reindex(encounter: Encounter, entrants: Sequence[Entrant], kept: Iterable[int]) -> Encounter:
    """Return the encounter with the entrants that are kept, in the order of their sides."""
    order = sorted(kept, key=lambda index: entrants[index].side)
    moved: dict[int | None, int] = {old: new for new, old in enumerate(order)}

    def renumber(goal: Goal) -> Goal:
        if goal.ship is None:
            return goal
        return replace(goal, ship=moved[goal.ship]) if goal.ship in moved else Goal()

    ships = (replace(entrants[old], escorts=moved.get(entrants[old].escorts)) for old in order)
    sides = tuple(replace(side, goal=renumber(side.goal)) for side in encounter.scene.sides)
    return replace(encounter, entrants=tuple(ships)).with_scene(sides=sides)
