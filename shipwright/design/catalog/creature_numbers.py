"""The catalog's numbers for creatures, and what a rule set must say to let them fight."""

from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from shipwright.core.figure import Number
from shipwright.design.choices.creatures import Trait
from shipwright.design.schema import AtLeastOne, Between, Few, Table, setting

T = TypeVar("T", bound=Table)
Share = Annotated[Number, Between(0, 100)]


class BySize(Table, Generic[T]):
    """One table for each size of creature."""

    large: T = setting("Large")
    huge: T = setting("Huge")
    gargantuan: T = setting("Gargantuan")
    colossal: T = setting("Colossal")


class SizeNumbers(Table):
    """What a creature's size decides under every rule set."""

    length: Annotated[Number, Between(2, 2000)] = setting("Length in feet")
    snatches: Few = setting("Crew that a snatching attack takes")


class CreatureRules(Table):
    """The numbers for creatures that every rule set shares."""

    driven_off_percent: Share = setting("A creature is driven off at this % of its health")
    grip_percent: Share = setting("A creature lets go after losing this % of its full health")
    recharge_rounds: AtLeastOne = setting("A creature can breathe fire once in this many rounds")
    hands_per_blow: AtLeastOne = setting(
        "Crew and soldiers needed for each blow against a creature"
    )
    most_blows: AtLeastOne = setting("Maximum blows against a creature in one turn")
    sizes: BySize[SizeNumbers] = setting("Sizes")


class BodyProfiles(NamedTuple):
    """A rule set's numbers for the hull, helm and crew that stand in for a creature's body."""

    hull: dict[str, Any]
    helm: dict[str, Any]
    crew: dict[str, Any]


class AttackProfiles(NamedTuple):
    """A rule set's numbers for the weapon and shot that stand in for a creature's attack."""

    weapon: dict[str, Any]
    ammo: dict[str, Any]


class CreatureNumbers(Table):
    """A creature in one rule set's terms, and the profiles of the parts that would play like it."""

    of_an_attack: ClassVar[tuple[str, ...]] = ()  # the numbers that are set for each attack
    of_fire: ClassVar[tuple[str, ...]] = ()  # those of them that only a fiery attack uses

    def body_profiles(self) -> BodyProfiles:
        return BodyProfiles({}, {}, {})

    def attack_profiles(self, trait: Trait, rules: CreatureRules) -> AttackProfiles:
        return AttackProfiles({}, {})
