"""The choices that go with printing. Importing this does not import reportlab."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from shipwright.core.errors import ShipwrightError


class Paper(NamedTuple):
    """A size of paper."""

    name: str
    size: tuple[float, float]  # in points


PAPERS = {"letter": Paper("Letter", (612, 792)), "a4": Paper("A4", (595.276, 841.89))}

INCH = 72  # points
FEET_TO_INCH = (1, 1000)  # least and most
HEX_INCHES = (0.5, 4)


@dataclass(frozen=True)
class PrintOptions:
    """The choices that change how a printout looks, but not which ships it holds."""

    paper: str = "letter"
    reference: bool = True  # a reference page for each rule set, after the ships
    font: Path | None = None  # tried before the system's, for letters that FiraGO lacks
    bill: bool = True  # on a full sheet, with the findings
    colour: bool = False  # for ships and pictures; all else is black and white
    feet_to_inch: int = 20  # for counters, where ships move in feet
    hex_inches: float = 1  # from side to side, where they move in hexes

    def __post_init__(self) -> None:
        least, most = HEX_INCHES
        if not least <= self.hex_inches <= most:  # which "nan" is not
            raise ShipwrightError(f"A hex must be from {least} to {most} inches across.")
