"""Real names for ships that would otherwise be numbered copies, such as "Wolf 2"."""

from dataclasses import replace
from itertools import chain

import tomli

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.design.catalog.assembly import read_resource
from shipwright.design.choices.design import Design


def copies_on(encounter: Encounter, side: int) -> list[int]:
    """Find the side's entrants that share a name with an earlier one. A fleet's ship is no copy."""
    names = [_name(entrant) for entrant in encounter.entrants]
    return [
        index
        for index in encounter.on(side)
        if names[index] in names[:index] and not encounter.entrants[index].tag
    ]


def with_copies_named(encounter: Encounter, side: int) -> Encounter:
    """Give each copy on a side a name that suits the design, and that no other entrant has."""
    names_by_kind = tomli.loads(read_resource("ship-names.toml"))
    entrants = list(encounter.entrants)
    for index in copies_on(encounter, side):
        taken = {_name(entrant) for entrant in entrants}
        names = chain(names_by_kind[_kind(entrants[index].design)], *names_by_kind.values())
        free = next(name for name in names if name not in taken)
        entrants[index] = replace(entrants[index], name=free)
    return replace(encounter, entrants=tuple(entrants))


def _name(entrant: Entrant) -> str:
    return entrant.name.strip() or entrant.design.name or entrant.design.hull


def _kind(design: Design) -> str:
    if design.looks.flag == "skull":
        return "pirate"
    return "merchant" if design.cargo or design.manifest else "warship"
