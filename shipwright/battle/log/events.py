"""What happened in a fight: facts, which are put into words only when they are shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from shipwright.battle.log.wording import Wording

# The first release saved finished sentences, from which nothing can be left out.
STORED_WORDING = Wording("{sentence}", "", "")


@dataclass(frozen=True, slots=True)
class Event:
    """One thing that happened in a fight, with the facts that its sentence needs."""

    id: str  # its type, and after a dot whatever tells it from others of that type
    round: int
    ship: int | None  # the index of the ship that acted or suffered
    target: int | None
    facts: Mapping[str, Any]  # the rolls, modifiers and amounts
    wording: Wording = field(compare=False, repr=False)
    names: tuple[str, str] = field(compare=False, repr=False)  # of the ship and the target

    @property
    def type(self) -> str:
        return self.id.partition(".")[0]

    @property
    def character(self) -> str:
        """The name of the character whose roll or deed it was, if it was one's."""
        return str(self.facts.get("character") or getattr(self.facts.get("throw"), "by", ""))

    @property
    def is_stored(self) -> bool:
        """Whether the event was read from an old file, as a finished sentence."""
        return self.wording is STORED_WORDING

    @property
    def text(self) -> str:
        """The event's full sentence, as the GM reads it."""
        return self.text_for(knows_ship=True, knows_target=True)

    def text_for(self, *, knows_ship: bool, knows_target: bool) -> str:
        """Write the event for a reader who may not know the ships' numbers.

        The text is empty if all of it is secret. If the event has no ship, only the GM "knows the
        ship".
        """
        wording = self.wording.by_kind.get(self.facts.get("ship_kind", ""), self.wording)
        if not knows_ship:
            sentence = wording.seen
        else:
            sentence = wording.full if knows_target or self.target is None else wording.own
        ship, target = self.names
        return wording.fill_in(sentence, {**self.facts, "ship": ship, "target": target})
