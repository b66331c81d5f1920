"""The GM's orders on the wind and the weather."""

from dataclasses import dataclass

from shipwright.battle.play.orders import GmOrder
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.scene import CLEAR
from shipwright.battle.state.vessel import V

COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def compass(degrees: float) -> str:
    """Name the nearest of the eight directions to a bearing."""
    return COMPASS[round(degrees / 45) % 8]


@dataclass(frozen=True)
class SetWind(GmOrder[V]):
    towards: int  # degrees clockwise from north

    def label(self, fight: Fight[V]) -> str:
        return "Change the wind"

    def refusal(self, fight: Fight[V]) -> str | None:
        if fight.wind is None:
            return "These rules have no wind."
        return None if self.towards in range(0, 360, 45) else "The wind has eight directions."

    def carry_out(self, fight: Fight[V]) -> None:
        fight.wind = self.towards
        fight.log("gm.wind", way=compass(self.towards))


@dataclass(frozen=True)
class SetWeather(GmOrder[V]):
    weather: str

    def label(self, fight: Fight[V]) -> str:
        return "Change the weather"

    def refusal(self, fight: Fight[V]) -> str | None:
        if self.weather not in (CLEAR, *fight.acting.spec.weather_kinds):
            return "These rules have no such weather."
        return "That would change nothing." if self.weather == fight.weather else None

    def carry_out(self, fight: Fight[V]) -> None:
        fight.weather = self.weather
        for vessel in fight.vessels:
            vessel.refresh_spec(self.weather)
        kind = fight.acting.spec.weather_kinds.get(self.weather)
        fight.log("gm.weather", weather=kind.name.lower() if kind else CLEAR)
