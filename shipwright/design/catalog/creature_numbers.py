"""The catalog's numbers for creatures, and what a rule set must say to let them fight."""

from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from shipwright.core.figure import Number
from shipwright.design.choices.creatures import Trait
from shipwright.design.schema import AtLeastOne, Between, Few, Table, setting

T = TypeVar("T", bound=Table)
Share = Annotated[Number, Between(0, 100)]


class BySize(Table, Generic[T]):
    large: T = setting("Large")
    huge: T = setting("Huge")
    gargantuan: T = setting("Gargantuan")
    colossal: T = setting("Colossal")


class SizeNumbers(Table):
    length: Annotated[Number, Between(2, 2000)] = setting("Length in feet")
    snatches: Few = setting("Hands that a snatching attack takes")


class CreatureRules(Table):
    driven_off_percent: Share = setting("A creature is driven off at this % of its health")
    grip_percent: Share = setting("It lets go on losing this % of its full health")
    recharge_rounds: AtLeastOne = setting("It breathes fire once in this many rounds")
    hands_per_blow: AtLeastOne = setting("Hands and soldiers for each blow in fighting it off")
    most_blows: AtLeastOne = setting("Most such blows")
    sizes: BySize[SizeNumbers] = setting("Sizes")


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
