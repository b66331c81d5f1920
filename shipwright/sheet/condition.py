"""A vessel's present state, as far as her sheet shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class SheetCondition:
    """A ship's damage and losses, to fill in on paper.

    Each rule set reads the damage that it knows. What is left out prints as new.
    """

    name: str = ""  # the vessel's, in place of her design's
    side: str = ""  # that she fights for
    loyalty: str = ""  # if it is not her design's
    section_damage: Sequence[int] = ()  # bow first
    rigging_damage: int = 0
    normal_damage: int = 0  # boxes of a track
    aggravated_damage: int = 0
    counters: Mapping[str, int] = field(default_factory=dict)  # by the id of a write-in box
    shots: Mapping[tuple[str, str], int] = field(default_factory=dict)  # left, by weapon and kind
    stores: float | None = None  # tons left
    crew: int | None = None  # fit for duty
    soldiers: int | None = None
    disabled: frozenset[int] = frozenset()  # indexes into `outfit.mounting.weapons`
    ready: Mapping[int, int] = field(default_factory=dict)  # the round, by the same indexes
    began_with: tuple[int, int] | None = None  # hull and people, as a fight under way began
    remarks: Sequence[str] = ()

    def counter_text(self, counter: str) -> str:
        """What to write in a counter's box: nothing for 0, so that there is nothing to rub out."""
        return str(self.counters.get(counter) or "")


AS_NEW = SheetCondition()
