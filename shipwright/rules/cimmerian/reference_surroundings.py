"""What each kind of terrain and weather does under Cimmerian, in a sentence or two."""

from shipwright.core.figure import marked
from shipwright.core.words import listed
from shipwright.design.catalog.battle_numbers import Surroundings
from shipwright.design.catalog.catalog import Catalog
from shipwright.rules.cimmerian.numbers import Rules, TerrainNumbers, WeatherNumbers
from shipwright.sheet.phrases import amount
from shipwright.sheet.reference import effects_paragraph


def terrain(rules: Rules) -> dict[str, tuple[str, str]]:
    """Map each kind of terrain to its name and what it does."""
    return {
        kind.id: effects_paragraph(kind, _terrain_text(kind), _visibility_text(kind))
        for kind in rules.terrain.values()
    }


def weather(catalog: Catalog) -> dict[str, tuple[str, str]]:
    """Map each kind of weather to its name and what it does."""
    kinds = catalog.rules(Rules).weather.values()
    return {
        kind.id: effects_paragraph(kind, *_weather_text(kind, catalog), _visibility_text(kind))
        for kind in kinds
    }


def _terrain_text(kind: TerrainNumbers) -> str:
    if kind.is_land:
        return (
            "Blocks ships up to its height, which is level 1 unless given, and shots unless "
            "either ship is above it."
        )
    if kind.is_shoal:
        return (
            "At level 0, moving on it takes a piloting roll at her difficulty, unless she "
            f"crosses reefs; a failure stops her and is a hit of {marked(kind.damage)}."
        )
    return ""


def _weather_text(kind: WeatherNumbers, catalog: Catalog) -> list[str]:
    effects = []
    if kind.movement:
        sails = listed(
            (helm.name for helm in catalog.helms.values() if helm.upkeep == "rest"), "or"
        )
        effects.append(f"−{marked(kind.movement)} Movement with a {sails}.")
    if kind.difficulty:
        effects.append(f"+{marked(kind.difficulty)} to every difficulty.")
    return effects


def _visibility_text(kind: Surroundings) -> str:
    reach = amount(kind.sight_range, "hex", "hexes")
    effects = [f"is at +{marked(kind.sight_penalty)} difficulty"] if kind.sight_penalty else []
    effects += [f"reaches {reach} at most"] if kind.sight_range else []
    return f"A shot in or through it {' and '.join(effects)}." if effects else ""
