"""The features that make each kind of hull look different."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from shipwright.design.catalog.parts import Hull
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.rule_set import DeckFeatures
from shipwright.sheet.hull_shape import USUAL_TAPER, HullTaper, Point, half_beam, midpoints

MOST_MASTS, MOST_OARS = 5, 18  # that are drawn
CANVAS = "#f7f0dd"
LONGEST_BOAT = 20  # feet; a hull up to this long has one pair of oars


@dataclass(frozen=True)
class HullStyle:
    """How one kind of hull is drawn."""

    taper: HullTaper = USUAL_TAPER
    trim: str = "#2f6690"  # these three, unless the design has its own
    pattern: str = "plain"
    cloth: str = CANVAS
    masts: int = 1  # these two where the rule set does not say
    oars: bool = False
    sails: Literal["square", "lateen", "none"] = "square"
    waist: Literal["hatch", "benches", "gangway", "cargo", "cabin"] = "hatch"
    prow: Literal["stem", "bowsprit", "dragon", "beak"] = "stem"
    castles: tuple[float, float] = (0, 0)  # fore and aft, as shares of the length
    rail: Literal["plain", "battlements", "shields"] = "plain"
    figure: str = ""  # a fort or creature, which is drawn whole and not built up as a ship is
    rampart: float = 0  # how far from a fort's middle its weapons stand, as a share of its length


def _creature(figure: str, skin: str, fins: str) -> HullStyle:
    return HullStyle(HullTaper(0.5, 0.5, 0), fins, cloth=skin, masts=0, figure=figure)


HULL_STYLES = {
    "boat": HullStyle(HullTaper(0.5, 0.35, 0.62), masts=0, oars=True, waist="benches"),
    "keelboat": HullStyle(HullTaper(0.24, 0.2, 0.6), "#3d7a5a", waist="cabin"),
    "sailing-ship": HullStyle(masts=2, prow="bowsprit", castles=(0.17, 0.2)),
    "cog": HullStyle(
        HullTaper(0.3, 0.26, 0.6), "#a8412f", "halves", castles=(0.2, 0.22), rail="battlements"
    ),
    "knarr": HullStyle(HullTaper(0.38, 0.36, 0), "#a86f24", "stripes", waist="cargo"),
    "longship": HullStyle(
        HullTaper(0.44, 0.42, 0),
        "#b0352f",
        "stripes",
        oars=True,
        waist="benches",
        prow="dragon",
        rail="shields",
    ),
    "warship": HullStyle(
        HullTaper(0.3, 0.24, 0.62),
        "#8c2331",
        "band",
        oars=True,
        prow="beak",
        castles=(0.19, 0.2),
        rail="battlements",
    ),
    "galley": HullStyle(
        HullTaper(0.28, 0.24, 0.5),
        "#6a3d8f",
        masts=3,
        oars=True,
        sails="lateen",
        waist="gangway",
        prow="beak",
        castles=(0.14, 0.15),
    ),
    "tower": HullStyle(HullTaper(0.3, 0.3, 0.4), "#a8412f", masts=0, figure="tower", rampart=0.25),
    "fort": HullStyle(HullTaper(0.01, 0.01, 1), "#a8412f", masts=0, figure="fort", rampart=0.35),
    "serpent": _creature("serpent", "#3f8f72", "#d9663b"),
    "kraken": _creature("kraken", "#a8485a", "#5d2a55"),
    "shark": _creature("shark", "#7f96a6", "#465b6c"),
    "crab": _creature("crab", "#cf6a3c", "#8c3220"),
    "turtle": _creature("turtle", "#7c9460", "#3f6b52"),
    "bird": _creature("bird", "#9a6a38", "#4a3020"),
    "wyvern": _creature("wyvern", "#4f6a8c", "#a9b7c6"),
    "dragon": _creature("dragon", "#a32c2c", "#dd9448"),
}
AIRSHIPS = {  # by their least length in feet
    0: HullStyle(HullTaper(0.42, 0.34, 0.4), "#27777f", "stripes", sails="none", prow="bowsprit"),
    40: HullStyle(HullTaper(0.36, 0.28, 0.5), "#4a5866", "band", sails="none", castles=(0, 0.22)),
    65: HullStyle(
        HullTaper(0.32, 0.26, 0.56),
        "#a32c2c",
        "band",
        "#34373e",
        sails="none",
        prow="dragon",
        castles=(0.18, 0.2),
        rail="battlements",
    ),
}


@dataclass(frozen=True)
class HullAndRig:
    """One ship's hull and rig: all that its drawing depends on but colours and weapons."""

    style: HullStyle
    length: int
    beam: int
    masts: int
    oars: bool
    airship: bool
    ram: bool
    armor: int

    @property
    def bow(self) -> float:
        """The `y` of the bow."""
        return -self.length / 2

    @property
    def breadth(self) -> float:
        """The beam that fittings are sized by, so that a raft's are not giant."""
        return min(self.beam, self.length / 2)

    @property
    def prow(self) -> float:
        """How far the prow or ram reaches ahead of the bow."""
        shares = {"stem": 0.06, "bowsprit": 0.5, "dragon": 0.36, "beak": 0.26}
        return self.breadth * max(shares[self.style.prow], 0.4 if self.ram else 0)

    @property
    def mast_places(self) -> list[Point]:
        count = 0 if self.style.sails == "none" else min(self.masts, MOST_MASTS)
        return [Point(0, y * self.length) for y in midpoints(-0.34, 0.3, count)]

    @property
    def oars_a_side(self) -> int:
        return min(ceil(self.length / 8), MOST_OARS) if self.length > LONGEST_BOAT else 1

    def along(self, share: float) -> float:
        """Return the `y` that lies this share of the length from the bow."""
        return self.bow + share * self.length

    def side(self, y: float) -> float:
        """Return the distance from the keel to the side at `y`."""
        return half_beam(self.length, self.beam, y, self.style.taper)


def style_of(hull: Hull) -> HullStyle:
    """Return the style that a hull is drawn in. An airship's depends on its length."""
    if hull.look == "airship":
        return AIRSHIPS[max(least for least in AIRSHIPS if least <= hull.length)]
    return HULL_STYLES[hull.look]


def hull_and_rig(outfit: Outfit, deck: DeckFeatures) -> HullAndRig:
    """Gather what is needed to draw a ship. The rule set's masts and oars come first."""
    hull, design = outfit.hull, outfit.design
    style = style_of(hull)
    masts, oars = (deck.masts, deck.oars) if deck.masts or deck.oars else (style.masts, style.oars)
    if style.figure:
        masts, oars = 0, False
    size = int(hull.length), int(hull.beam)
    airship = bool(hull.airship) or style.sails == "none"
    return HullAndRig(style, *size, int(masts), bool(oars), airship, design.ram, design.armor)
