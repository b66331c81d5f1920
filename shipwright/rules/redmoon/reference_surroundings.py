"""What each kind of terrain and weather does under Redmoon, in a sentence or two."""

from shipwright.core.figure import mark, marked, percent
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.rules.redmoon.numbers import Rules, TerrainNumbers, WeatherNumbers
from shipwright.sheet.reference import effects_paragraph


def terrain(rules: Rules) -> dict[str, tuple[str, str]]:
    """Map each kind of terrain to its name and what it does."""
    return {
        kind.id: effects_paragraph(kind, _terrain_text(kind), _visibility_text(kind))
        for kind in rules.terrain.values()
    }


def weather(rules: Rules) -> dict[str, tuple[str, str]]:
    """Map each kind of weather to its name and what it does."""
    return {
        kind.id: effects_paragraph(kind, *_weather_text(kind), _visibility_text(kind))
        for kind in rules.weather.values()
    }


def _terrain_text(kind: TerrainNumbers) -> str:
    if kind.is_land:
        return "Stops a ship, and blocks a shot whose line, centre to centre, crosses it."
    if kind.is_shoal:
        return (
            f"Moving on it takes a DC {marked(kind.dc)} sailing check, unless she crosses reefs; a "
            f"failure stops her and does {kind.damage}{mark(kind.damage)} to her front."
        )
    return ""


def _weather_text(kind: WeatherNumbers) -> list[str]:
    effects = []
    if kind.sail_percent != 100:
        effects.append(f"Speed under sail is {percent(kind.sail_percent)}.")
    if kind.penalty:
        effects.append(f"Sailing checks and attacks take −{marked(kind.penalty)}.")
    if kind.with_wind_percent:
        effects.append(f"With the wind she gains {percent(kind.with_wind_percent)} more.")
    return effects


def _visibility_text(kind: Surroundings) -> str:
    effects = [f"takes −{marked(kind.sight_penalty)}"] if kind.sight_penalty else []
    effects += [f"reaches {marked(kind.sight_range)} ft at most"] if kind.sight_range else []
    return f"A shot in or through it {' and '.join(effects)}." if effects else ""
