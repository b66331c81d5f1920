"""Characters in a fight: where each stands, who has yet to act, and the GM's rulings on them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from shipwright.battle.display import Form, Question
from shipwright.battle.play.orders import ShipRuling
from shipwright.battle.play.outcome import lose_hands
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.record_types import Posting
from shipwright.battle.state.vessel import V, Vessel
from shipwright.design.catalog.offer import Offer
from shipwright.design.choices.characters import Character
from shipwright.design.ids import Post


class Station(NamedTuple):
    """One character's post and state, ready to show."""

    character: int  # their place in the design's company
    name: str
    post: Post
    weapon: str | None
    title: str  # their post in the table's words
    is_out: bool  # of action
    has_acted: bool  # since the ship's turn began


def stations(vessel: Vessel) -> list[Station]:
    """List everyone aboard, in the design's order."""
    spec, found = vessel.spec, []
    for place, designed in enumerate(spec.ship.design.company):
        now = spec.company.get(place) or _last_post(vessel, place, designed)
        title = _title(vessel, now)
        has_acted = place in vessel.acted or (now.post is Post.HELM and vessel.moved)
        state = place not in spec.company, has_acted
        found.append(Station(place, now.name.strip() or title, now.post, now.weapon, title, *state))
    return found


def name_of(vessel: Vessel, character: int) -> str:
    """Return the name of a character who is in action, or their post if they have no name."""
    aboard = vessel.spec.company[character]
    return aboard.name.strip() or _title(vessel, aboard)


def _title(vessel: Vessel, character: Character) -> str:
    """Return a character's post, in the words of the book that the fight is under."""
    outfit = vessel.spec.outfit
    return Offer(outfit.catalog, outfit.rules.id).post_of(character, outfit.rules.id)


def _last_post(vessel: Vessel, place: int, designed: Character) -> Character:
    posting = next(each for each in vessel.postings if each.character == place)
    return designed.model_copy(update={"post": posting.post, "weapon": posting.weapon})


def posts_aboard(vessel: Vessel) -> dict[tuple[Post, str | None], str]:
    """Return each post that a character could take on this ship, with its name."""
    posts: list[tuple[Post, str | None]] = [
        (post, None) for post in Post if post is not Post.GUNNER
    ]
    posts += [(Post.GUNNER, weapon) for weapon in vessel.spec.loads]
    return {
        (post, weapon): _title(vessel, Character(post=post, weapon=weapon))
        for post, weapon in posts
    }


@dataclass(frozen=True)
class CharacterRuling(ShipRuling[V]):
    """A GM's order about one character aboard a ship."""

    character: int

    def station(self, fight: Fight[V]) -> Station:
        return stations(fight.vessels[self.ship])[self.character]

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        is_aboard = 0 <= self.character < len(vessel.spec.ship.design.company)
        return None if is_aboard else f"{vessel.name} has no such character."

    def _post(self, fight: Fight[V], posting: Posting) -> None:
        vessel = fight.vessels[self.ship]
        others = (each for each in vessel.postings if each.character != self.character)
        vessel.postings = (*others, posting)
        vessel.refresh_spec(fight.weather)


@dataclass(frozen=True)
class ChangePost(CharacterRuling[V]):
    """An order to move a character. The old post goes to whoever else is there, or the crew."""

    post: tuple[Post, str | None]  # with a gunner's type of weapon

    def label(self, fight: Fight[V]) -> str:
        return f"{self.station(fight).name} changes post"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        unknown = None if self.post in posts_aboard(vessel) else f"{vessel.name} has no such post."
        return super().specific_refusal(fight, vessel) or unknown

    def carry_out(self, fight: Fight[V]) -> None:
        vessel, was = fight.vessels[self.ship], self.station(fight)
        self._post(fight, Posting(self.character, *self.post, was.is_out))
        fight.log("station", vessel, character=was.name, post=posts_aboard(vessel)[self.post])


@dataclass(frozen=True)
class SetInAction(CharacterRuling[V]):
    """An order to take a character out of action, or to bring them back."""

    in_action: bool

    def label(self, fight: Fight[V]) -> str:
        return f"{self.station(fight).name} is {'back in' if self.in_action else 'out of'} action"

    def carry_out(self, fight: Fight[V]) -> None:
        was = self.station(fight)
        self._post(fight, Posting(self.character, was.post, was.weapon, not self.in_action))
        event = "station.back" if self.in_action else "station.out"
        fight.log(event, fight.vessels[self.ship], character=was.name)


@dataclass(frozen=True)
class AttackCrew(ShipRuling[V]):
    """An order for a spell or arrow aimed at people. The GM says how many fall."""

    hands: int
    killed: bool = True

    def label(self, fight: Fight[V]) -> str:
        return f"An attack on {fight.vessels[self.ship].name}'s crew"

    def specific_refusal(self, fight: Fight[V], vessel: V) -> str | None:
        if not vessel.can.carry_crew:
            return f"{vessel.name} has no crew."
        return None if self.hands > 0 else "At least one hand falls."

    def carry_out(self, fight: Fight[V]) -> None:
        fight.log("gm.crew", fight.vessels[self.ship])
        lose_hands(fight, fight.vessels[self.ship], self.hands, self.killed)


def station_forms(fight: Fight[V], vessel: V) -> Iterator[Form[V]]:
    """List the GM's forms about a ship's crew and characters."""
    if not vessel.can.carry_crew:
        return
    hands = Question("Hands who fall", least=1, default=1)
    fate = Question("They are", {True: "Lost", False: "Knocked out"}, default=True)
    attack = partial(AttackCrew[V], vessel.index)
    yield Form("crew_attack", "A spell or arrow at the crew", (hands, fate), attack)
    if not (people := {each.character: each.name for each in stations(vessel)}):
        return
    who = Question("Character", people)
    post = Question("Takes the post", posts_aboard(vessel), default=(Post.FREE_HAND, None))
    yield Form(
        "post", "A character changes post", (who, post), partial(ChangePost[V], vessel.index)
    )
    state = Question("They are", {False: "Out of action", True: "In action"}, default=False)
    order = partial(SetInAction[V], vessel.index)
    yield Form("in_action", "A character falls or recovers", (who, state), order)
