"""A ship in a fight. Damage and losses count up from nothing, so a new vessel is a whole one."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Annotated, ClassVar, Generic, Literal

from pydantic import Field
from typing_extensions import TypeVar

from shipwright.battle.spec import Gun, Load, Spec
from shipwright.core.words import sentence
from shipwright.design.table import MOST

S = TypeVar("S", bound=Spec, default=Spec, covariant=True)

MOST_SHIPS = 40

# The bounds are checked when a saved fight or fleet is read.
Tally = Annotated[int, Field(ge=0, le=10**15)]
Index = Annotated[int, Field(ge=0, lt=MOST_SHIPS)]
Out = Literal["sinking", "crippled", "wrecked", "no crew", "struck", "escaped", "removed"]


@dataclass(frozen=True)
class Adjustable:
    """One number of a ship's condition that the GM can set. A `most` of 1 is a switch."""

    id: str
    label: str
    value: int
    most: int
    set: Callable[[int], None]


class _Attached(Generic[S]):
    """Not dataclass fields, because they are not saved with the state."""

    spec: S
    index: int


@dataclass(kw_only=True)
class Vessel(_Attached[S]):
    """Each rule set's subclass adds her position and her damage."""

    # What she still carries when the fight is over.
    LASTING: ClassVar[tuple[str, ...]] = ("crew_lost", "soldiers_lost", "spent", "stores_used")

    name: Annotated[str, Field(max_length=250)]
    side: Index
    tag: Annotated[str, Field(max_length=250)] = ""  # the caller's own, to know her again
    out: Out | None = None
    crew_lost: Tally = 0
    crew_knocked_out: Tally = 0
    soldiers_lost: Tally = 0
    spent: dict[str, Tally] = field(default_factory=dict)  # shots, by load
    stores_used: Tally = 0  # in Marks
    ready_round: dict[int, Tally] = field(default_factory=dict)  # by gun
    initiative: int = 0
    turns_fleeing: Tally = 0

    locked_with: Index | None = None
    is_boarder: bool = False
    boarding_strength: Tally = 0  # when the boarding began
    characters_fight: bool = False  # the GM will enter the boarding's result

    # This turn.
    moved: bool = False
    worked: bool = False
    tried_boarding: bool = False
    hands_used: Tally = 0
    gap: Tally = 0  # to the nearest enemy when the turn began

    @property
    def crew(self) -> int:
        """The hands who are fit."""
        fit = self.spec.total_crew - self.crew_lost - self.crew_knocked_out
        return fit if fit > 0 else 0

    @property
    def soldiers(self) -> int:
        return max(0, self.spec.soldiers - self.soldiers_lost)

    @property
    def strength(self) -> int:
        return self.crew + self.soldiers

    @property
    def short_of_crew(self) -> bool:
        return self.crew < self.spec.hull.minimum_crew

    @property
    def gun_hands(self) -> int:
        """Hands left after the helm's; below 0 she neither moves nor fires."""
        return self.crew - self.spec.helm_hands

    @property
    def stores(self) -> int:
        return max(0, self.spec.stores - self.stores_used)

    def shots_left(self, load: Load) -> int:
        left = load.shots - self.spent.get(load.key, 0)
        return left if left > 0 else 0

    def has_shots(self, gun: Gun) -> bool:
        return any(self.shots_left(load) for load in gun.loads.values())

    def broken(self, gun: Gun) -> str | None:
        """Why this weapon is out of action, if it is."""
        return None

    def ready_guns(self, round_: int) -> list[Gun]:
        ready_round = self.ready_round
        return [
            gun
            for gun in self.spec.guns
            if ready_round.get(gun.index, 0) <= round_ and not self.broken(gun)
        ]

    def helm_refusal(self) -> str | None:
        """Why she cannot move now, under any rule set."""
        if self.moved:
            return f"{self.name} has already moved this turn."
        if self.locked_with is not None:
            return f"{self.name} is locked in a boarding."
        if self.gun_hands < 0:
            return f"{self.name} has too few hands for her helm."
        return None

    def work_refusal(self) -> str | None:
        return f"{self.name} has done her crew work this turn." if self.worked else None

    def start_turn(self) -> None:
        self.moved = self.worked = self.tried_boarding = False
        self.hands_used = 0

    def is_consistent(self, ships: int) -> bool:
        """Whether what was read from a file points only at things that exist."""
        return self.locked_with is None or self.index != self.locked_with < ships

    def adjustables(self) -> Iterator[Adjustable]:
        spec = self.spec
        yield self.adjustable("Crew lost", "crew_lost", spec.total_crew)
        yield self.adjustable("Crew knocked out", "crew_knocked_out", spec.total_crew)
        if spec.soldiers:
            yield self.adjustable("Soldiers lost", "soldiers_lost", spec.soldiers)
        if spec.stores:
            yield self.adjustable("Stores used, in Marks", "stores_used", spec.stores)
        for weapon, _ in spec.outfit.batteries:
            for load in spec.loads[weapon.id].values():
                label = f"{spec.outfit.name_of(weapon)}: {load.name} left"
                left, setter = self.shots_left(load), partial(self._set_shots, load)
                yield Adjustable(f"shots/{load.key}", label, left, load.shots, setter)
        for gun in spec.guns:
            ready = self.ready_round.get(gun.index, 0)
            set_ready = partial(self.ready_round.__setitem__, gun.index)
            label = f"{sentence(gun.name)}: ready in round"
            yield Adjustable(f"ready/{gun.index}", label, ready, max(ready, 1000), set_ready)

    def adjustable(self, label: str, name: str, most: int = MOST) -> Adjustable:
        value = getattr(self, name)
        kind = bool if isinstance(value, bool) else int
        return Adjustable(name, label, int(value), most, lambda new: setattr(self, name, kind(new)))

    def _set_shots(self, load: Load, left: int) -> None:
        self.spent[load.key] = load.shots - left


# Shared code that names no kind of vessel works on the base one: `Fight` is `Fight[Vessel]`.
V = TypeVar("V", bound=Vessel, default=Vessel)
