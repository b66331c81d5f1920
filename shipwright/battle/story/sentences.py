"""A story's claims put into the words of `resources/story.toml`."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import tomli

from shipwright.battle.play.sight import terrain_of
from shipwright.battle.story.account import Account, Claim, Sentence, Ships
from shipwright.core.words import listed, number, sentence
from shipwright.design.catalog.assembly import read_resource

MOST_NAMED = 4  # ships in a list
LOWEST_PEAK = 3  # levels


@cache
def _words() -> dict[str, Any]:
    return tomli.loads(read_resource("story.toml"))


def deed_kinds() -> list[str]:
    """The kinds of claim for a character's successes, the greatest first."""
    return [kind for kind in _words()["clauses"] if kind.startswith("deed.")]


def tell(account: Account, sentences: Iterable[Sentence]) -> str:
    """Put a story's claims into words."""
    teller = _Teller(account)
    return " ".join(map(teller.tell, sentences))


class _Teller:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._last_round: int | None = None  # that the sentence before spoke of
        self._last_when = ""
        # The ship of the last character named. With one such ship, nobody needs "aboard".
        with_characters = account.known({each.ship for each in account.events if each.character})
        self._aboard: Ships = with_characters if len(with_characters) == 1 else ()

    def tell(self, claims: Sentence) -> str:
        first, frames = claims[0], _words()["frames"]
        *clauses, last = map(self._clause, claims)
        frame = frames.get(first.how, frames["plain"])
        if first.round is not None and "{when}" not in frame:
            frame = f"{{when}}, {frame}"
        text = frame.format(
            **self._fields(first),
            clauses=f"{', '.join(clauses)}, and {last}" if clauses else last,
            when=self._when(first.round, is_leading=frame.startswith("{when}")),
            setting=self._setting() if first.how == "opening" else "",
        )
        if first.character:
            self._aboard = first.ships
        return sentence(text)

    def _clause(self, claim: Claim) -> str:
        kinds = {self._kind_of(ship) for ship in claim.targets}
        own = _words().get(kinds.pop(), {}) if len(kinds) == 1 else {}
        clauses = _words()["clauses"] | own
        words: str | list[str] = clauses.get(f"{claim.kind}.{claim.how}") or clauses[claim.kind]
        if isinstance(words, list):  # the same fight is always told in the same words
            places = map(list(self._account.ships).index, claim.ships)  # indexes count the unseen
            words = words[(self._account.fight.round + sum(places)) % len(words)]
        return words.format(**self._fields(claim))

    def _kind_of(self, ship: int) -> str:
        """The table of `story.toml` that has a combatant's own words for what befalls it."""
        return self._account.ships[ship].can.kind

    def _fields(self, claim: Claim) -> dict[str, str]:
        ships, phrases = self._names(claim.ships), _words()["phrases"]
        doer = ships
        if claim.character:
            doer = phrases["character" if claim.ships == self._aboard else "character aboard"]
            doer = doer.format(character=claim.character, ships=ships)
        side = "" if claim.side is None else self._side(claim.side)
        among = phrases["among a named side" if self._is_named(claim.side) else "among a side"]
        return {
            "doer": doer,
            "character": claim.character,
            "ships": ships,
            "targets": self._names(claim.targets),
            "escorts": self._names(claim.escorts),
            "name": claim.name,
            "with": phrases["with"].format(name=claim.name) if claim.name else "",
            "side": side,
            "among": among.format(side=side),
            "count": _counted("count", claim.count),
            "times": _counted("times", claim.count),
            "rounds": _counted("rounds", claim.count),
            "hits": _counted("hits", claim.count),
        }

    def _name(self, ship: int) -> str:
        """Name a combatant, with "the" where its name is a common noun."""
        name = self._account.ships[ship].name
        first, last = name.lower().partition(" ")[0], name.lower().rpartition(" ")[2]
        nouns = _words()["common_nouns"].get(self._kind_of(ship), ())
        is_common = last in nouns and first != "the" and not first.endswith("'s")
        return str(_words()["phrases"]["common noun"]).format(name=name) if is_common else name

    def _names(self, ships: Ships) -> str:
        names = list(map(self._name, ships))
        if len(names) > MOST_NAMED:
            names = [names[0], _counted("others", len(names) - 1)]
        return listed(names)

    def _is_named(self, side: int | None) -> bool:
        sides = self._account.fight.scene.sides
        return side is not None and side < len(sides) and bool(sides[side].name.strip())

    def _side(self, side: int) -> str:
        """Call a side by its name, or else after its ships."""
        scene, ships = self._account.fight.scene, self._account.on(side)
        if not ships or self._is_named(side):
            return scene.side_in_a_sentence(side)
        first = self._names(ships[:1])
        return first if len(ships) == 1 else _words()["phrases"]["side"].format(ships=first)

    def _when(self, round_: int | None, is_leading: bool) -> str:
        """Date a claim from the one before it where that is near, and never twice alike."""
        if round_ is None:
            self._last_round = None
            return ""
        since = None if self._last_round is None else round_ - self._last_round
        choices = _words()["since"].get(str(since), [])
        if not is_leading:
            choices = [_words()["phrases"]["same round"]] if since == 0 else []
        when = next((each for each in choices if each != self._last_when), _counted("when", round_))
        self._last_round, self._last_when = round_, when
        return when

    def _setting(self) -> str:
        fight = self._account.fight
        terrain = list(terrain_of(fight, fight.vessels[0].spec))
        heights = [piece.height for piece, kind in terrain if kind.is_land]
        place = "shoals" if any(kind.is_shoal for _, kind in terrain) else "open"
        if any(each.can.stand_on_land for each in self._account.ships.values()):
            place = "coast"
        elif len(heights) > 1:
            place = "peaks" if min(heights) >= LOWEST_PEAK else "islands"
        elif heights:
            place = "island"
        has_changed = any(event.id == "gm.weather" for event in self._account.events)
        weather = "" if has_changed else _words()["weather"].get(fight.weather, "")
        return f"{_words()['places'][place]}{weather}"


def _counted(table: str, count: int) -> str:
    """Word a number by one of the tables of `story.toml`."""
    spelt = _words()["numbers"].get(str(count), number(count))
    words: dict[str, str] = _words()[table]
    return words.get(str(count), words["else"]).format(number=spelt, digits=count)
