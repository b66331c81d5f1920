"""The catalog's numbers for creatures, and what a rule set must say to let them fight."""

from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from shipwright.core.figure import Number
from shipwright.design.choices.creatures import Trait
from shipwright.design.schema import AtLeastOne, Between, Few, Table, about

T = TypeVar("T", bound=Table)
Share = Annotated[Number, Between(0, 100)]


class BySize(Table, Generic[T]):
    large: T = about("Large")
    huge: T = about("Huge")
    gargantuan: T = about("Gargantuan")
    colossal: T = about("Colossal")


class SizeNumbers(Table):
    length: Annotated[Number, Between(2, 2000)] = about("Length in feet")
    snatches: Few = about("Hands that a snatching attack takes")


class CreatureRules(Table):
    driven_off_percent: Share = about("A creature is driven off at this % of its health")
    grip_percent: Share = about("It lets go on losing this % of its full health")
    recharge_rounds: AtLeastOne = about("It breathes fire once in this many rounds")
    hands_per_blow: AtLeastOne = about("Hands and soldiers for each blow in fighting it off")
    most_blows: AtLeastOne = about("Most such blows")
    sizes: BySize[SizeNumbers] = about("Sizes")


class BodyProfiles(NamedTuple):
    hull: dict[str, Any]
    helm: dict[str, Any]
    crew: dict[str, Any]


class AttackProfiles(NamedTuple):
    weapon: dict[str, Any]
    ammo: dict[str, Any]


class CreatureNumbers(Table):
    """A creature in one rule set's terms, and the profiles of the parts that would play like it."""

    of_an_attack: ClassVar[tuple[str, ...]] = ()  # the numbers that each attack has its own of
    of_fire: ClassVar[tuple[str, ...]] = ()  # those of them that only a fiery attack uses

    def body_profiles(self) -> BodyProfiles:
        return BodyProfiles({}, {}, {})

    def attack_profiles(self, trait: Trait, rules: CreatureRules) -> AttackProfiles:
        return AttackProfiles({}, {})
