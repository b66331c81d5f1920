"""Results in words, the same in the window and in a terminal."""

from collections import Counter

from shipwright.analysis.difficulty import Reading
from shipwright.analysis.tally import Outcome, Tally
from shipwright.battle.encounter import Encounter
from shipwright.battle.state.scene import OPEN_SEA
from shipwright.core.words import counted, listed, sentence, shortened
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.sources import Key
from shipwright.design.evaluation.pricing import Bill, PriceLine
from shipwright.design.ids import Position
from shipwright.design.ship import Ship
from shipwright.rules.registry import deployment_of

LONGEST_SIDE_NAME = 40
_ENDINGS = {
    "sinking": "enemy sunk",
    "crippled": "enemy crippled",
    "wrecked": "enemy wrecked",
    "destroyed": "enemy destroyed",
    "slain": "enemy killed",
    "driven off": "enemy driven off",
    "no crew": "enemy has no crew left",
    "struck": "enemy surrenders",
    "escaped": "enemy runs away",
    "goal": "its goal is met",
    "survived": "it survives long enough",
    "thwarted": "enemy can no longer meet its goal",
    "no winner": "no side can meet its goal",
    "nobody left": "nobody is left",
    "stalemate": "no ship can fire, ram or board",
    "round limit": "the last round is over",
}


def side_names(encounter: Encounter) -> dict[int, str]:
    """Name each side that has ships: by its own name, or by its ships' if that is short."""
    ships: dict[int, Counter[str]] = {}
    for entrant, ship in zip(encounter.entrants, deployment_of(encounter).ships, strict=True):
        ships.setdefault(entrant.side, Counter())[entrant.name or ship.name] += 1
    given = {side: each.name.strip() for side, each in enumerate(encounter.scene.sides)}
    names = {
        side: shortened(given.get(side, ""), LONGEST_SIDE_NAME - 1) or _count_names(ships[side])
        for side in sorted(ships)
    }
    uses = Counter(names.values())
    for side, name in names.items():
        if len(name) > LONGEST_SIDE_NAME:
            names[side] = OPEN_SEA.side_name(side)
        elif uses[name] > 1:
            names[side] = f"{name} ({OPEN_SEA.side_name(side)})"
    return names


def ending(outcome: Outcome, names: dict[int, str]) -> str:
    """Describe an outcome: "Won by Gull: enemy sunk"."""
    result = "Draw" if outcome.winner is None else f"Won by {names[outcome.winner]}"
    return f"{result}: {_ENDINGS.get(outcome.how, outcome.how)}"


def lengths(tally: Tally) -> str:
    """Describe how many rounds the fights took."""
    shortest, longest = min(tally.lengths), max(tally.lengths)
    if shortest == longest:
        return f"Every fight took {counted(longest, 'round')}."
    return (
        f"Fights took {shortest} to {longest} rounds. Half took {tally.median_rounds:g} or fewer."
    )


def repairs(tally: Tally, side: int, catalog: Catalog) -> str:
    """Describe a side's mean repair bill."""
    bill = tally.mean_repairs(side)
    return "no ship left to repair" if bill is None else catalog.money.amount(bill)


def ships_lost(tally: Tally, side: int) -> str:
    """Format the mean number of a side's ships that were sunk."""
    return f"{tally.ships_lost[side] / tally.runs:.2f}"


def losses(reading: Reading, encounter: Encounter) -> str:
    """Describe the chance that each of the party's ships is sunk or taken."""
    vessels = deployment_of(encounter).start.vessels
    chances = (f"{vessels[ship].name} {rate.percent}" for ship, rate in reading.losses.items())
    return f"Chance of being sunk or taken: {', '.join(chances)}."


def outline(ship: Ship) -> str:
    """Describe a ship's hull and where its weapons stand, in one line."""
    outfit = ship.known_outfit()
    weapons_at = {
        position: _count_names(
            Counter(outfit.name_of(each) for each, at in outfit.weapons if at is position)
        )
        for position in Position
    }
    places = {str(position): weapons for position, weapons in weapons_at.items()}
    if weapons_at[Position.PORT] == weapons_at[Position.STARBOARD]:
        places["each side"] = places.pop(Position.PORT)
        del places[Position.STARBOARD]
    arms = [f"{sentence(place)}: {weapons}." for place, weapons in places.items() if weapons]
    return " ".join([f"{outfit.hull.name}.", *(arms or ["Unarmed."])])


def short_bill(ship: Ship) -> Bill:
    """Return a ship's bill, with one line for all the shot of each type of weapon."""
    outfit = ship.known_outfit()
    lines: dict[Key, list[PriceLine]] = {}
    for item in ship.items:
        lines.setdefault(item.key[:3], []).append(item.line())
    for weapon, _ in outfit.batteries:
        if shot := lines.get(key := ("weapons", weapon.id, "ammo")):
            loads = (
                f"{each.shots:,} {outfit.name_of(each.ammo)}" for each in outfit.ammo_for(weapon)
            )
            whole = Bill(tuple(shot)).number
            label = f"{outfit.name_of(weapon)} shot"
            lines[key] = [PriceLine(label, int(whole), whole.source, ", ".join(loads))]
    return Bill(tuple(line for each in lines.values() for line in each))


def _count_names(names: Counter[str]) -> str:
    return listed(name if count == 1 else f"{count} × {name}" for name, count in names.items())
