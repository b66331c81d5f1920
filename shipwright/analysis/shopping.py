"""What advice may buy, and how much shot goes with a weapon."""

from shipwright.design.catalog.parts import Ammo, Part
from shipwright.design.schema import MOST

# For each weapon. One seldom fires more than ten times in a duel, so these last several.
PLAIN_SHOTS = 40  # of the first kind on offer, which every weapon has
SPECIAL_SHOTS = 20  # of any other


def has_a_price(part: Part) -> bool:
    """Test whether a part can be bought. A part with no price is not treated as free."""
    return getattr(part, "price", None) is not None


def shots_for(weapons: int, ammo: Ammo, is_plain: bool) -> int:
    """Return enough shots for several fights, in whole packs."""
    shots = weapons * (PLAIN_SHOTS if is_plain else SPECIAL_SHOTS)
    return min(shots + -shots % ammo.pack, MOST)
