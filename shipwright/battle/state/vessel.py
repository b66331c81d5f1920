"""A ship in a fight. Damage and losses count up from nothing, so a new vessel is a whole one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar, Generic, Literal

from typing_extensions import TypeVar

from shipwright.battle.state.record_types import MOST_SHIPS as MOST_SHIPS
from shipwright.battle.state.record_types import Modifier, Posting, VesselRecord
from shipwright.battle.state.record_types import Out as Out
from shipwright.battle.state.record_types import Stance as Stance
from shipwright.battle.state.spec import Gun, Load, OwnAttack, Situation, Spec
from shipwright.core.arithmetic import percent_down
from shipwright.core.words import sentence
from shipwright.design.choices.abilities import Abilities
from shipwright.design.ids import Post
from shipwright.design.schema import MOST

S = TypeVar("S", bound=Spec, default=Spec, covariant=True)

Fate = Literal["afloat", "sunk", "taken", "escaped"]

FATES: dict[Out | None, Fate] = {
    "sinking": "sunk",
    "wrecked": "sunk",
    "destroyed": "sunk",
    "slain": "sunk",
    "driven off": "escaped",
    "struck": "taken",
    "crippled": "taken",
    "no crew": "taken",
    "escaped": "escaped",
}


def out_in_words(out: Out | None) -> str:
    """Say why a ship is out of the fight, or nothing if it is in. "Struck" would read as "hit"."""
    return "surrendered" if out == "struck" else out or ""


@dataclass(frozen=True)
class Adjustable:
    """One number of a ship's condition that the GM can set."""

    id: str
    label: str
    value: int
    most: int
    set: Callable[[int], None]
    is_switch: bool = False


@dataclass(kw_only=True)
class Vessel(Generic[S]):
    """A ship, fort or creature in a fight. Each rule set's subclass adds position and damage."""

    RECORD: ClassVar[type] = VesselRecord
    ENDS: ClassVar[tuple[Out, ...]] = ("sinking",)  # how damage can put it out of the fight
    # The fields that outlast the fight.
    LASTING: ClassVar[tuple[str, ...]] = ("crew_lost", "soldiers_lost", "spent", "stores_used")

    spec: S = field(compare=False, repr=False)
    index: int = 0
    name: str
    side: int
    tag: str = ""  # the caller's own, to find the ship again after the fight
    out: Out | None = None  # why it is out of the fight
    harmed_by: int | None = None  # the side that last shot or rammed the ship
    taken_by: int | None = None  # the side that captured it; unknown before battle format 3
    reprieved: bool = False  # brought back by the GM, and not harmed since
    crew_lost: int = 0
    crew_knocked_out: int = 0
    soldiers_lost: int = 0
    spent: dict[str, int] = field(default_factory=dict)  # shots, by load
    stores_used: int = 0  # in Marks
    boosts: int = 0  # that the helm has given in this fight
    ready_round: dict[int, int] = field(default_factory=dict)  # by gun
    initiative: int = 0
    turns_fleeing: int = 0
    modifiers: tuple[Modifier, ...] = ()
    postings: tuple[Posting, ...] = ()
    attacks_used: dict[str, int] = field(default_factory=dict)  # by the key of a character's attack
    known_to: tuple[int, ...] = ()  # the sides whose lookouts have learned its numbers
    next_demand: int = 0  # the first round in which its surrender can be demanded

    stance: Stance = "fight"
    escorts: int | None = None  # the ship that it guards; None lets the computer choose
    arrives: int = 1  # the round
    hidden: bool = False  # from the other sides
    surprised: bool = False
    loyalty: str = ""  # if it is not the design's
    routed: bool = False  # its crew has broken
    rallied: bool = False  # its crew has fought on, and will not break again
    began_with: tuple[int, int] | None = None  # hull and hands, to measure losses for morale

    locked_with: int | None = None  # the other ship in a boarding
    is_boarder: bool = False
    boarding_strength: int = 0  # when the boarding began
    characters_fight: bool = False  # the GM will enter the boarding's result

    grip: int | None = None  # the other party to a creature's grip
    is_held: bool = False  # by that other, rather than holding it
    lets_go_at: int = 0  # the health at which it loses its hold
    submerged: bool = False  # and so hidden, until its next turn
    dive_round: int = 0  # the first in which it may dive again
    will_not_flee: bool = False  # the GM has said that this creature is not driven off

    # This turn.
    moved: bool = False
    attacked: bool = False
    worked: bool = False  # the crew has done its one job
    tried_boarding: bool = False
    hands_used: int = 0
    acted: tuple[int, ...] = ()  # characters who have rolled, or used their action
    actions_used: tuple[int, ...] = ()  # characters
    gap: int = 0  # to the nearest enemy when the turn began

    @property
    def can(self) -> Abilities:
        """What this kind of combatant is able to do."""
        return self.spec.can

    @property
    def ends(self) -> tuple[Out, ...]:
        """The ways that damage can put the vessel out of the fight, the most final first."""
        if self.can.sink:
            return self.ENDS
        return ("destroyed",) if self.can.carry_crew else ("slain", "driven off")

    @property
    def driven_off_at(self) -> int:
        """The health at which a creature leaves the fight; 0 for anything that never does."""
        creature = self.spec.outfit.design.creature
        if not creature or creature.fights_to_the_death or self.will_not_flee:
            return 0
        return percent_down(self.spec.health, self.spec.battles.creatures.driven_off_percent)

    @property
    def is_holding(self) -> bool:
        """Whether this creature has something in its grip."""
        return self.grip is not None and not self.is_held

    @property
    def is_in_the_way(self) -> bool:
        """Whether the vessel takes up room on the board. A beaten fort still does."""
        return not self.out or (not self.can.move and self.fate in ("sunk", "taken"))

    @property
    def fate(self) -> Fate:
        return FATES.get(self.out, "afloat")

    @property
    def name_for_enemies(self) -> str:
        """The vessel's name, or "something unseen" while it is hidden."""
        return "something unseen" if self.hidden else self.name

    def is_seen_by(self, side: int) -> bool:
        return self.side == side or not (self.hidden or self.out == "not arrived")

    def refresh_spec(self, weather: str) -> None:
        """Switch to the spec that fits the weather and the characters' present posts."""
        self.spec = self.spec.in_situation(Situation(weather, self.postings))

    @property
    def crew(self) -> int:
        """The hands who are fit."""
        fit = self.spec.total_crew - self.crew_lost - self.crew_knocked_out
        return fit if fit > 0 else 0

    @property
    def soldiers(self) -> int:
        """The soldiers who are left."""
        left = self.spec.soldiers - self.soldiers_lost
        return left if left > 0 else 0

    @property
    def strength(self) -> int:
        """The crew and soldiers who can fight in a boarding."""
        return self.crew + self.soldiers

    @property
    def short_of_crew(self) -> bool:
        return self.crew_lost + self.crew_knocked_out > self.spec.spare_crew

    @property
    def gun_hands(self) -> int:
        """The hands left after the helm's. Below 0, the ship neither moves nor fires."""
        return self.crew - self.spec.helm_hands

    @property
    def stores(self) -> int:
        """The repair stores that are left, in Marks."""
        return max(0, self.spec.stores - self.stores_used)

    def shots_left(self, load: Load) -> int:
        left = load.shots - self.spent.get(load.key, 0)
        return left if left > 0 else 0

    def uses_left(self, attack: OwnAttack) -> int | None:
        """Count the uses left of a character's attack, or return None if it has no limit."""
        if attack.uses is None:
            return None
        return max(0, attack.uses - self.attacks_used.get(attack.key, 0))

    def attacks_left(self) -> list[OwnAttack]:
        """List the attacks that the characters in action can still use."""
        return [each for each in self.spec.attacks.values() if self.uses_left(each) != 0]

    def has_shots(self, gun: Gun) -> bool:
        return any(self.shots_left(load) for load in gun.loads.values())

    def broken(self, gun: Gun) -> str | None:
        """Say why this weapon is out of action, if it is."""
        return None

    @property
    def working_guns(self) -> Sequence[Gun]:
        """The weapons that are not `broken`."""
        return self.spec.guns

    def ready_guns(self, round_: int) -> list[Gun]:
        """List the working weapons that are loaded by this round."""
        ready_round = self.ready_round
        return [gun for gun in self.working_guns if ready_round.get(gun.index, 0) <= round_]

    def helm_refusal(self) -> str | None:
        """Say why the vessel cannot move now, under any rule set."""
        if self.moved:
            return f"{self.name} has already moved this turn."
        if not self.spec.can.move:
            return f"{self.name} never moves."
        if self.grip is not None:
            return (
                f"{self.name} {'is held by a creature' if self.is_held else 'must first let go'}."
            )
        if self.locked_with is not None:
            return f"{self.name} is locked in a boarding."
        if self.gun_hands < 0:
            return f"{self.name} has too few hands to steer."
        return None

    def work_refusal(self) -> str | None:
        """Say why the crew cannot do its one job of this turn, such as a repair."""
        if not self.spec.can.carry_crew:
            return f"{self.name} has no crew."
        return f"{self.name}'s crew has done its one job this turn." if self.worked else None

    def start_turn(self) -> None:
        """Forget what was done in the last turn."""
        self.moved = self.attacked = self.worked = self.tried_boarding = False
        self.hands_used, self.acted, self.actions_used = 0, (), ()

    def mark_acted(self, character: int | None) -> None:
        if character is not None and character not in self.acted:
            self.acted += (character,)

    def is_consistent(self, ships: int) -> bool:
        """Whether what was read from a file points only at things that exist."""
        others = self.locked_with, self.escorts, self.grip
        posted = [each.character for each in self.postings]
        aboard = range(len(self.spec.ship.design.company))
        return (
            all(other is None or self.index != other < ships for other in others)
            and len(posted) == len(set(posted))
            and all(character in aboard for character in posted)
            and all(each.weapon or each.post is not Post.GUNNER for each in self.postings)
        )

    def adjustables(self) -> Iterator[Adjustable]:
        """List the numbers and switches that the GM can set."""
        spec = self.spec
        yield from self._supplies() if spec.can.carry_crew else self._will_to_fight()
        for gun in spec.guns:
            ready = self.ready_round.get(gun.index, 0)
            set_ready = partial(self.ready_round.__setitem__, gun.index)
            label = f"{sentence(gun.name)}: ready in round"
            yield Adjustable(f"ready/{gun.index}", label, ready, max(ready, 1000), set_ready)

    def _will_to_fight(self) -> Iterator[Adjustable]:
        if self.driven_off_at or self.will_not_flee:
            yield self.adjustable("Fights to the death", "will_not_flee", 1)

    def _supplies(self) -> Iterator[Adjustable]:
        spec = self.spec
        yield self.adjustable("Crew lost", "crew_lost", spec.total_crew)
        yield self.adjustable("Crew knocked out", "crew_knocked_out", spec.total_crew)
        if spec.soldiers:
            yield self.adjustable("Soldiers lost", "soldiers_lost", spec.soldiers)
        if spec.stores:
            yield self.adjustable(
                spec.outfit.catalog.money.reword("Stores used, in Marks"),
                "stores_used",
                spec.stores,
            )
        for attack in spec.attacks.values():
            if attack.uses:
                label = f"{spec.company[attack.character].name} {attack.name}: uses left".strip()
                left, setter = self.uses_left(attack) or 0, partial(self._set_uses, attack)
                yield Adjustable(f"uses/{attack.key}", label, left, attack.uses, setter)
        for weapon, _ in spec.outfit.batteries:
            for load in spec.loads[weapon.id].values():
                label = f"{spec.outfit.name_of(weapon)}: {load.name} left"
                left, setter = self.shots_left(load), partial(self._set_shots, load)
                yield Adjustable(f"shots/{load.key}", label, left, load.shots, setter)

    def adjustable(self, label: str, name: str, most: int = MOST) -> Adjustable:
        """Return an adjustable for the field that has this `name`."""
        value = getattr(self, name)
        kind = bool if isinstance(value, bool) else int
        return Adjustable(
            name, label, int(value), most, lambda new: setattr(self, name, kind(new)), kind is bool
        )

    def _set_uses(self, attack: OwnAttack, left: int) -> None:
        self.attacks_used[attack.key] = (attack.uses or 0) - left

    def _set_shots(self, load: Load, left: int) -> None:
        self.spent[load.key] = load.shots - left


# Shared code that names no kind of vessel works on the base one: `Fight` is `Fight[Vessel]`.
V = TypeVar("V", bound=Vessel, default=Vessel)
