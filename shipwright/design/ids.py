"""The names that files use for parts, positions and posts."""

import re
from enum import StrEnum
from typing import Annotated
from unicodedata import normalize

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints

LONGEST_NAME = 200


class Position(StrEnum):
    """The part of a ship where a weapon stands."""

    FORE = "fore"
    AFT = "aft"
    PORT = "port"
    STARBOARD = "starboard"

    @property
    def bearing(self) -> int:
        """Degrees clockwise from the bow."""
        return _BEARINGS[self]

    @property
    def is_side(self) -> bool:
        return self in (Position.PORT, Position.STARBOARD)


_BEARINGS = {Position.FORE: 0, Position.STARBOARD: 90, Position.AFT: 180, Position.PORT: 270}


class Post(StrEnum):
    """Where a character stands in a fight."""

    CAPTAIN = "captain"
    HELM = "helm"
    NAVIGATOR = "navigator"
    GUNNER = "gunner"
    DAMAGE_CONTROL = "damage-control"
    BOARDING_PARTY = "boarding-party"
    FREE_HAND = "free-hand"


def as_id(text: str) -> str:
    """Normalise typed text, so that " Sailing Ship" and "sailing_ship" give `sailing-ship`."""
    return re.sub(r"[\s_]+", "-", normalize("NFKC", text).strip().lower())


def _normalise_id(value: object) -> object:
    return as_id(value) if isinstance(value, str) else value


AS_ID = BeforeValidator(_normalise_id)

Id = Annotated[str, StringConstraints(strict=True, min_length=1, max_length=LONGEST_NAME), AS_ID]
Name = Annotated[str, StringConstraints(strict=True, max_length=LONGEST_NAME)]


class Choices(BaseModel):
    """A table of a design file."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
