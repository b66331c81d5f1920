"""The contents of a ship's card under every rule set: its damage, people, weapons and shots."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from shipwright.battle.characters.stations import stations
from shipwright.battle.display import Card, HealthBox, Ring, Status, Zone
from shipwright.battle.state.fight import Fight, copy_state
from shipwright.battle.state.spec import Gun
from shipwright.battle.state.vessel import Vessel, out_in_words
from shipwright.core.figure import unmarked
from shipwright.core.words import counted, number, sentence, signed
from shipwright.view.viewpoint import is_late, troubles_of

READY = "ready"


def with_no_break_spaces(text: str) -> str:
    return text.replace(" ", "\N{NO-BREAK SPACE}")


def card_of(fight: Fight, vessel: Vessel) -> Card:
    """Return a ship's card, with its crew. Marks of house rules are left to each status's `why`."""
    card = fight.rules.view.card(fight, vessel)
    statuses = (*(() if vessel.out else card.statuses), *crew_statuses(fight, vessel))
    boxes = tuple(HealthBox(unmarked(box.label), box.fill) for box in card.boxes)
    return replace(card, boxes=boxes, statuses=without_marks(statuses))


def without_marks(statuses: Iterable[Status]) -> tuple[Status, ...]:
    """Remove the marks of house rules from the text of each status."""
    return tuple(each._replace(text=unmarked(each.text)) for each in statuses)


def ranges_of(fight: Fight, vessel: Vessel) -> tuple[Ring | Zone, ...]:
    """Return a ship's range rings or arcs, as they would be if it lay at the origin."""
    board, moved = fight.rules.board, copy_state(vessel)
    board.place(moved, board.pose(vessel)._replace(x=0, y=0))
    shapes = fight.rules.view.overlays(moved)
    return tuple(replace(shape, label=unmarked(shape.label)) for shape in shapes)


def control_text(fight: Fight, vessel: Vessel, computer: bool) -> str:
    """Say who runs a ship, or why it is out."""
    if is_late(fight, vessel):
        state = f"arrives in round {vessel.arrives}"
    elif vessel.out:
        state = out_in_words(vessel.out)
    elif not computer:
        state = "person"
    elif vessel.stance == "fight" or not vessel.can.move:
        state = "computer"
    else:
        state = f"computer, {vessel.stance}"
    if vessel.hidden:
        state += ", dived" if vessel.submerged else ", hidden"
    return sentence(state)


def shares_left(card: Card) -> list[float]:
    """Return how much is left of each meter and of the track, from 0 to 1."""
    shares = [meter.left / max(meter.full, 1) for meter in card.meters]
    if card.boxes:
        shares.append(sum(not box.fill for box in card.boxes) / len(card.boxes))
    return shares


def troubles(card: Card, people: Iterable[Status], burning: bool) -> str:
    """Sum up what is wrong with a ship, in a line."""
    bad = (f"{each.label.lower()} {each.text}" for each in people if each.is_bad)
    return ", ".join((*troubles_of(card, burning), *bad))


def crew_statuses(fight: Fight, vessel: Vessel) -> Iterator[Status]:
    """Yield a ship's crew, characters, boarding, modifiers, morale and escape."""
    spec = vessel.spec
    soldiers = f", {counted(vessel.soldiers, 'soldier')}" if spec.soldiers else ""
    why = (
        f"{vessel.crew_lost} lost, {vessel.crew_knocked_out} knocked out;"
        f" the minimum is {spec.hull.minimum_crew}"
    )
    crew = f"{number(vessel.crew)} of {number(spec.total_crew)}{soldiers}"
    if vessel.can.carry_crew:
        yield Status("Crew" if vessel.can.sail else "Garrison", crew, why, vessel.short_of_crew)
    if aboard := stations(vessel):
        names = (f"{each.name} (out)" if each.is_out else each.name for each in aboard)
        posts = "\n".join(f"{each.name}: {each.title.lower()}" for each in aboard)
        yield Status("Aboard", ", ".join(names), posts)
    if vessel.locked_with is not None:
        yield Status("Boarding", f"with {fight.vessels[vessel.locked_with].name}", is_bad=True)
    for each in vessel.modifiers:
        until = (
            "one roll" if each.last_round is None else f"until the end of round {each.last_round}"
        )
        kind = " difficulty" if each.is_difficulty else ""
        yield Status(sentence(each.reason), f"{signed(each.amount)}{kind}, {until}")
    if vessel.routed and not vessel.out:
        yield Status("Morale", "broken", is_bad=True)
    if vessel.turns_fleeing and not vessel.out:
        turns = f"{vessel.turns_fleeing} of {spec.battles.escape_turns} turns"
        yield Status("Escaping", turns)


def weapon_statuses(fight: Fight, vessel: Vessel) -> Iterator[Status]:
    """Yield, for each type of weapon, whether it is ready and then its shots left."""
    spec = vessel.spec
    for weapon, _ in spec.outfit.batteries:
        guns = [gun for gun in spec.guns if gun.weapon.id == weapon.id]
        states = Counter(_state(fight, vessel, gun) for gun in guns)
        parts = (
            with_no_break_spaces(f"{count} {state}" if len(guns) > 1 else state)
            for state, count in sorted(states.items(), key=lambda each: each[0] != READY)
        )
        detail = "\n".join(f"{sentence(gun.name)}: {_state(fight, vessel, gun)}" for gun in guns)
        yield Status(spec.outfit.name_of(weapon), ", ".join(parts), detail)
        if not vessel.can.carry_crew:
            continue
        loads = spec.loads[weapon.id].values()
        shots = (f"{number(vessel.shots_left(load))} {load.name}" for load in loads)
        yield Status("", ", ".join(map(with_no_break_spaces, shots)) or "no ammunition")


def _state(fight: Fight, vessel: Vessel, gun: Gun) -> str:
    ready = vessel.ready_round.get(gun.index, 0)
    return vessel.broken(gun) or (f"{READY} in round {ready}" if ready > fight.round else READY)
