"""The seats that a link lists: one for each character, or for a ship that has none."""

from collections import Counter
from collections.abc import Iterable
from hashlib import blake2s
from typing import NamedTuple

from shipwright.battle.characters.stations import stations
from shipwright.battle.state.vessel import Vessel
from shipwright.table.seats import Seat


class Place(NamedTuple):
    """A seat as a player picks it. Its key goes by name, so it holds from fight to fight."""

    key: str
    name: str
    post: str  # empty for a whole ship
    vessel: Vessel
    seat: Seat


def places_aboard(vessels: Iterable[Vessel]) -> dict[str, Place]:
    """List the seats aboard these ships, by key."""
    places, namesakes = {}, Counter[tuple[str, bool]]()
    for vessel in vessels:
        people: list[tuple[str, str, int | None]] = [
            (each.name, each.title, each.character) for each in stations(vessel)
        ]
        for name, post, character in people or [(vessel.name, "", None)]:
            identity = name, character is None
            namesakes[identity] += 1
            key = blake2s(
                ascii((identity, namesakes[identity])).encode(), digest_size=6
            ).hexdigest()
            seat = Seat(vessel.side, vessel.index, character)
            places[key] = Place(key, name, post, vessel, seat)
    return places


def seats_to_play(held: Iterable[Place], everyone: Iterable[Place]) -> list[Place]:
    """Return the places held, with all the characters of one ship joined into that ship's seat."""
    held = list(held)
    aboard = Counter(id(each.vessel) for each in everyone)
    ours = Counter(id(each.vessel) for each in held)
    playing: dict[object, Place] = {}
    for place in held:
        vessel = place.vessel
        if ours[id(vessel)] == aboard[id(vessel)]:
            whole = place._replace(name=vessel.name, post="", seat=Seat(vessel.side, vessel.index))
            playing.setdefault(id(vessel), whole)
        else:
            playing[place.key] = place
    return list(playing.values())
