"""The chart's colours, by day and in the dark theme."""

from dataclasses import dataclass

from shipwright.ui.theme import DARK, colours


@dataclass(frozen=True)
class ChartColours:
    """The colours of water, land, weather and lettering."""

    water: str
    deep: str  # towards the edges
    shallows: str
    contour: str
    sand: str
    land: str
    hill: str
    coast: str
    shoal: str
    mist: str
    night: str
    lettering: str
    paper: str


LIGHT_CHART = ChartColours(
    water="#e3eff0",
    deep="#cfe2e8",
    shallows="#b4dbe0",
    contour="#4f8ea3",
    sand="#f3e6bf",
    land="#d3dcab",
    hill="#b2c289",
    coast="#5d4b2c",
    shoal="#b9dfcd",
    mist="#ffffff",
    night="#1c3f94",
    lettering="#33475a",
    paper="#f8f3e4",
)
DARK_CHART = ChartColours(
    water="#15293a",
    deep="#0e1c29",
    shallows="#20495d",
    contour="#5d9db5",
    sand="#6b6146",
    land="#42523a",
    hill="#56694a",
    coast="#d2bd8c",
    shoal="#235a57",
    mist="#8497a8",
    night="#010208",
    lettering="#c3d2de",
    paper="#1c242d",
)


def chart_colours() -> ChartColours:
    """Return the colours for the theme in use."""
    return DARK_CHART if colours() is DARK else LIGHT_CHART
