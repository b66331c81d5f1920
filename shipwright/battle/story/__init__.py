"""A fight told in a few sentences that are fit to read aloud."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from shipwright.battle.events import Event
from shipwright.battle.fight import Fight
from shipwright.battle.goals import has_arrived, runners
from shipwright.battle.sight import terrain_of
from shipwright.battle.story.moments import Moment, moments_of
from shipwright.battle.story.words import BLOWS, DRAWS, FATES, OTHERS, SKIES, STATES, spelt, when
from shipwright.battle.vessel import Vessel
from shipwright.core.words import listed

MOST_NAMED = 3  # ships in a list, and fates told one by one
Told = tuple[int, str]  # a sentence, after its place in the order of moments


def story(
    fight: Fight,
    events: Sequence[Event],
    seen: Collection[int] | None = None,
    side: int | None = None,
) -> str:
    """Who met, the turning point, who sank or took whom and when, the result and the losses.

    With `seen` it names only those ships, and counts the losses of `side` alone.
    """
    if not fight.round:
        return "The fight has not begun."
    return " ".join(_Teller(fight, events, seen, side).sentences())


def ship_fates(fight: Fight, seen: Collection[int] | None = None) -> list[dict[str, Any]]:
    """The `ships` of a battle's JSON."""
    ships = (each for each in fight.vessels if seen is None or each.index in seen)
    return [{"name": each.name, "side": each.side, "fate": each.fate} for each in ships]


class _Teller:
    def __init__(
        self, fight: Fight, events: Sequence[Event], seen: Collection[int] | None, side: int | None
    ) -> None:
        self._fight, self._events = fight, events
        self._ships = {
            each.index: each
            for each in fight.vessels
            if (seen is None or each.index in seen) and each.out != "not arrived"
        }
        self._counted = [each for each in self._ships.values() if seen is None or each.side == side]
        self._moments = [each for each in moments_of(events) if each.victim in self._ships]

    def sentences(self) -> Iterator[str]:
        yield from self._meeting()
        yield from (words for _, words in sorted([*self._turning_point(), *self._fates()]))
        yield self._result()
        yield from self._losses()

    def _meeting(self) -> Iterator[str]:
        sides = self._by_side(list(self._ships.values()))
        if len(sides) > 1:
            first, *others = (_named(ships) for ships in sides[: MOST_NAMED + 1])
            foes = ", and ".join(others) if len(sides) <= MOST_NAMED + 1 else "many enemies"
            verb = "fell in with"
            if all(each.surprised for each in sides[0]):
                verb = "were caught unawares by" if sides[0][1:] else "was caught unawares by"
            yield f"{self._setting(sides[0][0])}, {first} {verb} {foes}."

    def _setting(self, anyone: Vessel) -> str:
        kinds = [kind for _, kind in terrain_of(self._fight, anyone.spec)]
        lands, place = sum(kind.is_land for kind in kinds), "On open water"
        if lands:
            place = "Among the islands" if lands > 1 else "Off an island"
        elif any(kind.is_shoal for kind in kinds):
            place = "In shoal water"
        changed = any(event.id == "gm.weather" for event in self._events)
        return place + ("" if changed else SKIES.get(self._fight.weather, ""))

    def _turning_point(self) -> Iterator[Told]:
        """The heaviest blow against a loser, short of the one that put her out."""
        winner, heaviest = self._fight.winner, max((m.damage for m in self._moments), default=0)
        blows = [
            each
            for each in self._moments
            if self._blow(each) and not each.out and self._ships[each.victim].side != winner
        ]
        if not blows:
            return
        best = max(blows, key=lambda each: each.weight(heaviest))
        lead = sum(
            each.damage if self._ships[each.victim].side != winner else -each.damage
            for each in self._moments[: self._place_of(best)]
        )
        opening = "The tide turned" if lead < 0 and best.round > 1 else "The telling blow came"
        yield self._place_of(best), f"{opening} {when(best.round)}, when {self._blow(best)}."

    def _blow(self, moment: Moment) -> str:
        marks = moment.marks if moment.ship in self._ships else moment.marks & {"aground"}
        if not (mark := next((each for each in BLOWS if each in marks), None)):
            return ""
        return BLOWS[mark].format(
            ship=self._doer(moment), victim=self._name(moment.victim), terrain=moment.terrain
        )

    def _doer(self, moment: Moment) -> str:
        """The ship, or the character aboard her who aimed the shot."""
        ship = self._name(moment.ship)
        is_hers = moment.character and not moment.marks & {"boarded", "ram"}
        return f"{moment.character}, aboard {ship}," if is_hers else ship

    def _fates(self) -> Iterator[Told]:
        gone = [each for each in self._ships.values() if each.out]
        last = {
            each.victim: each for each in self._moments if each.out
        }  # the GM may bring her back
        gone.sort(key=lambda each: self._place_of(last.get(each.index)))
        rest = gone[MOST_NAMED - 1 :] if len(gone) > MOST_NAMED else []
        for vessel in gone[: len(gone) - len(rest)]:
            moment = last.get(vessel.index)
            yield self._place_of(moment), self._fate(vessel, moment)
        groups = (
            (verb, [each for each in rest if each.fate == fate]) for fate, verb in OTHERS.items()
        )
        if fates := [f"{_named(ships)} {verb}" for verb, ships in groups if ships]:
            yield len(self._moments), f"Then {'; '.join(fates)}."

    def _fate(self, vessel: Vessel, moment: Moment | None) -> str:
        by_enemy, by_none = FATES[str(vessel.out)]
        if moment is None:
            return by_none.format(victim=vessel.name) + "."
        by = moment.ship if vessel.out != "struck" or moment.reason == "boarded" else None
        words = (by_enemy if by in self._ships else by_none).format(
            ship=self._doer(moment), victim=vessel.name
        )
        if by is None and vessel.fate != "escaped" and vessel.out != "removed":
            words += self._cause(moment)
        return f"{words} {when(moment.round)}."

    def _cause(self, end: Moment) -> str:
        """What finished a ship that no enemy was then attacking."""
        if "aground" in end.marks:
            return f" on the {end.terrain}"
        blows = (
            each for each in reversed(self._moments) if each.victim == end.victim and each.marks
        )
        foe = self._name(next((each.ship for each in blows if each.ship in self._ships), None))
        if end.out == "struck":
            return f" to {foe}" if foe else ""
        if "burn" in end.marks:
            return f", set alight by {foe}," if foe else " in flames"
        return f" from the damage that {foe} had done her" if foe else ""

    def _result(self) -> str:
        fight = self._fight
        if not fight.ending:
            return "The fight is not over."
        if (side := fight.winner) is None:
            return DRAWS[fight.ending]
        ours = [each for each in self._ships.values() if each.side == side]
        ours = [each for each in ours if not each.out] or ours
        is_named = side < len(fight.scene.sides) and fight.scene.sides[side].name.strip()
        winner = _named(ours)
        if is_named or not ours:
            winner = fight.scene.side_in_a_sentence(side)
        if len(ours) == 1 and not is_named and (state := self._state(ours[0])):
            winner += f", who came through {state}"
        deed = self._deed(side)
        return f"{deed}, and the day went to {winner}." if deed else f"The day went to {winner}."

    def _deed(self, side: int) -> str:
        """How a side met its goal, to lead into who won."""
        fight, goal = self._fight, self._fight.scene.goal(side)
        if fight.ending == "survived":
            return f"Time ran out {when(fight.round)}"
        for vessel in runners(fight, side) if goal.type == "reach" else ():
            if vessel.index in self._ships and has_arrived(fight, vessel, goal):
                return f"{vessel.name} won through {when(fight.round)}"
        return ""

    def _state(self, vessel: Vessel) -> str:
        if vessel not in self._counted or not vessel.began_with or not vessel.began_with[0]:
            return ""
        left = self._fight.rules.turns.hull_left(vessel) / vessel.began_with[0]
        return next(words for least, words in STATES if left >= least)

    def _losses(self) -> Iterator[str]:
        """The people who fell, dead or hurt."""
        fallen = [
            (
                ships,
                sum(
                    max(0, each.began_with[1] - each.strength) for each in ships if each.began_with
                ),
            )
            for ships in self._by_side(self._counted)[:MOST_NAMED]
        ]
        if losses := [(_named(ships), count) for ships, count in fallen if count]:
            (ships, count), *others = losses
            hands = "hand" if count == 1 else "hands"
            rest = "".join(f", and {spelt(count)} aboard {ships}" for ships, count in others)
            yield f"{spelt(count).capitalize()} {hands} fell aboard {ships}{rest}."

    def _place_of(self, moment: Moment | None) -> int:
        return self._moments.index(moment) if moment else -1

    def _name(self, ship: int | None) -> str:
        return self._ships[ship].name if ship in self._ships else ""

    def _by_side(self, ships: Sequence[Vessel]) -> list[list[Vessel]]:
        sides = sorted({each.side for each in ships})
        return [[each for each in ships if each.side == side] for side in sides]


def _named(ships: Sequence[Vessel]) -> str:
    if len(ships) > MOST_NAMED:
        return f"{ships[0].name} and {spelt(len(ships) - 1)} others"
    return listed(each.name for each in ships)
