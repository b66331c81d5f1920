"""What a weapon does in a round, and what all of a ship's can do at once."""

from dataclasses import dataclass

from shipwright.core.figure import Figure, Number, mark_of
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Position
from shipwright.design.rule_set import DeckFeatures


@dataclass(frozen=True)
class Firepower:
    """One weapon with one kind of shot, aboard one ship. The words are ready to show."""

    attack: Figure  # the final bonus or pool, with its terms
    reload: str  # "every second round"
    least_range: str  # "100 ft"; empty if there is no minimum
    reach: str
    effect: str  # "4d6, burns 1d6 a round"
    per_round: float  # mean damage to a ship
    working: str  # how `per_round` was reached
    source: str  # of `per_round`

    @property
    def per_round_text(self) -> str:
        return f"{round(self.per_round, 1):g}{mark_of(self.source)}"

    @property
    def summary(self) -> str:
        """One line for wherever a weapon is chosen."""
        facts = [f"{self.attack.label} {self.attack.text}", f"fires {self.reload}"]
        if self.least_range:
            facts.append(f"minimum range {self.least_range}")
        if self.per_round:
            facts.append(f"{self.per_round_text} damage a round")
        return ", ".join(facts)


def firepower(outfit: Outfit, weapon: Weapon, ammo: Ammo | None = None) -> Firepower | None:
    """Work out a weapon's firepower with this shot, else the best aboard, else the first on offer.

    None if the rule set does not compute firepower.
    """
    compute = outfit.rules.schema.firepower
    if compute is None:
        return None
    aboard = [load.ammo for load in outfit.ammo_for(weapon)]
    usual = (outfit.offer.ammo(weapon) or list(weapon.ammo.values()))[:1]
    kinds = [ammo] if ammo else aboard or usual
    shots = (compute(outfit, weapon, kind) for kind in kinds)
    return max(shots, key=lambda shot: shot.per_round)


def describe_attacks(outfit: Outfit) -> list[str]:
    """Describe each of a creature's attacks: "Bite: +6†, reach 10† ft, 6d8†, grips"."""
    lines = []
    attacks = outfit.design.creature.attacks if outfit.design.creature else ()
    for attack, (weapon, _) in zip(attacks, outfit.weapons, strict=False):
        facts = [attack.trait.replace("-", " ")]
        if shot := firepower(outfit, weapon):
            facts = [shot.attack.text, f"reach {shot.reach}", shot.effect, *facts]
        lines.append(f"{attack.name}: {', '.join(filter(None, facts))}")
    return lines


def broadside(outfit: Outfit, deck: DeckFeatures) -> Figure | None:
    """Total the mean damage a round towards the ship's better side. None if it is unarmed."""
    loaded = [weapon for weapon, _ in outfit.batteries if outfit.ammo_for(weapon)]
    shots = {weapon.id: shot for weapon in loaded if (shot := firepower(outfit, weapon))}

    def towards(side: Position) -> list[tuple[Number, str]]:
        names = {weapon.id: outfit.name_of(weapon) for weapon in loaded}
        bearing = [weapon.id for weapon, at in outfit.weapons if _bears(deck, at, side)]
        return [
            (
                Number(int(count * shot.per_round + 0.5), shot.source),
                f"for {count} × {names[weapon]} at {shot.per_round_text}",
            )
            for weapon, shot in shots.items()
            if (count := bearing.count(weapon))
        ]

    sides = (towards(Position.PORT), towards(Position.STARBOARD))
    terms = max(sides, key=lambda terms: sum(amount for amount, _ in terms))
    return Figure.of("Broadside", *terms, unit="a round", id="broadside") if terms else None


def _bears(deck: DeckFeatures, position: Position, side: Position) -> bool:
    angle = abs((position.bearing - side.bearing + 180) % 360 - 180)
    return 2 * angle <= deck.arcs.get(position, 360)
