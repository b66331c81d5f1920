"""The keys and bounds under which files hold a fight's state, apart from the classes that play it.

To rename a live field, rename it here too and give it its old key as an `alias`.
"""

from typing import Annotated, Literal, NamedTuple

from pydantic import Field
from typing_extensions import TypedDict

from shipwright.design.ids import Post

MOST_SHIPS = 40
MOST_MODIFIER = 20
HELP = "help/"  # begins the occasion of a modifier that is a character's help

Out = Literal[
    "sinking", "crippled", "wrecked", "no crew", "struck", "escaped", "removed", "not arrived",
    "destroyed", "slain", "driven off",
]  # fmt: skip
Stance = Literal["fight", "flee", "escort", "plunder", "hold"]
Ending = Literal[
    "victory",
    "goal",
    "survived",
    "awarded",
    "nobody left",
    "no winner",
    "stalemate",
    "round limit",
    "stopped",
]

SavedCount = Annotated[int, Field(ge=0, le=10**15)]
Index = Annotated[int, Field(ge=0, lt=MOST_SHIPS)]
ShortText = Annotated[str, Field(max_length=250)]


class Modifier(NamedTuple):
    """A bonus, penalty or difficulty on a ship's rolls: the GM's, or a character's help."""

    amount: Annotated[int, Field(ge=-MOST_MODIFIER, le=MOST_MODIFIER)]
    reason: ShortText
    is_difficulty: bool = False
    last_round: SavedCount | None = None  # None is for one roll
    purpose: ShortText = ""  # of the rolls that it is for; "" is any
    occasion: ShortText = ""  # of the one roll that it is for; "" is the ship's next

    @property
    def roller(self) -> str:
        """For help, the skill or type of weapon whose rolls it is for. Otherwise ""."""
        return self.occasion.removeprefix(HELP) if self.occasion.startswith(HELP) else ""


class Posting(NamedTuple):
    """Where a character now is, if that is not where the design has them."""

    character: SavedCount  # their place in the design's company
    post: Post
    weapon: ShortText | None = None
    is_out: bool = False  # of action


class VesselRecord(TypedDict, total=False):
    """A vessel as it is saved. A key that is left out has its default.

    Each rule set's subclass adds its own keys.
    """

    name: ShortText
    side: Index
    tag: ShortText
    out: Out | None
    harmed_by: Index | None
    taken_by: Index | None
    reprieved: bool
    crew_lost: SavedCount
    crew_knocked_out: SavedCount
    soldiers_lost: SavedCount
    spent: dict[str, SavedCount]
    stores_used: SavedCount
    boosts: SavedCount
    ready_round: dict[int, SavedCount]
    initiative: int
    turns_fleeing: SavedCount
    modifiers: tuple[Modifier, ...]
    postings: tuple[Posting, ...]
    acted: tuple[SavedCount, ...]
    actions_used: tuple[SavedCount, ...]
    attacks_used: dict[str, SavedCount]
    known_to: tuple[Index, ...]
    next_demand: SavedCount
    stance: Stance
    escorts: Index | None
    arrives: SavedCount
    hidden: bool
    surprised: bool
    loyalty: ShortText
    routed: bool
    rallied: bool
    began_with: tuple[SavedCount, SavedCount] | None
    locked_with: Index | None
    is_boarder: bool
    boarding_strength: SavedCount
    characters_fight: bool
    grip: Index | None
    is_held: bool
    lets_go_at: SavedCount
    submerged: bool
    dive_round: SavedCount
    will_not_flee: bool
    moved: bool
    attacked: bool
    worked: bool
    tried_boarding: bool
    hands_used: SavedCount
    gap: SavedCount


class FightRecord(TypedDict, total=False):
    """A fight as it is saved, without its vessels and scene."""

    round: SavedCount
    turn_order: tuple[Index, ...]
    turn: Index
    owed_a_turn: tuple[Index, ...] | None
    wind: Annotated[int, Field(ge=0, lt=360)] | None
    weather: ShortText
    ending: Ending | None
    winner: Index | None
    rolled: dict[str, SavedCount]
