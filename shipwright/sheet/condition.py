"""A ship's present state, as far as its sheet shows it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class SheetCondition:
    """A ship's damage and losses, to fill in on paper.

    Each rule set reads the damage that it knows. What is left out prints as new.
    """

    name: str = ""  # in place of the design's
    side: str = ""  # the name of the ship's side
    loyalty: str = ""  # if it is not the design's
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
        """Return what to write in a counter's box. For 0 it is empty, to save rubbing out."""
        return str(self.counters.get(counter) or "")


AS_NEW = SheetCondition()
