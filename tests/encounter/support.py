"""Encounters for any test."""

from shipwright.storage.encounters import parse_encounter

NARROWS = """\
format = 1
name = "The narrows"
rules = "redmoon"
weather = "gale"
wind = 90
notes = "Read this aloud."

[[terrain]]
type = "island"
at = [0, -200]
radius = 80

[[sides]]
name = "Convoy"
goal = { type = "reach", ship = "Patient Margin", at = [900, 0], radius = 100 }

[[sides.ships]]
design = "gull"
stance = "escort"
escorts = "Patient Margin"

[[sides.ships]]
design = "merchant"
at = [-300, 120]
heading = 90
stance = "flee"

[[sides]]
name = "Pirates"
goal = { type = "capture", ship = "Patient Margin" }

[[sides.ships]]
design = "wolf"
hidden = true

[[sides.ships]]
design = "wolf"
arrives = 3
"""


def narrows(old="", new=""):
    """The encounter above, with one piece of its text changed."""
    assert old in NARROWS
    return parse_encounter(NARROWS.replace(old, new, 1))
