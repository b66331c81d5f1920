"""The names that files use for parts and positions."""

import re
from enum import StrEnum
from typing import Annotated
from unicodedata import normalize

from pydantic import BeforeValidator, StringConstraints

LONGEST_NAME = 200


class Position(StrEnum):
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


def as_id(text: str) -> str:
    """People write " Sailing Ship" and "sailing_ship" for `sailing-ship`."""
    return re.sub(r"[\s_]+", "-", normalize("NFKC", text).strip().lower())


def _tidied(value: object) -> object:
    return as_id(value) if isinstance(value, str) else value


AS_ID = BeforeValidator(_tidied)

Id = Annotated[str, StringConstraints(strict=True, min_length=1, max_length=LONGEST_NAME), AS_ID]
Name = Annotated[str, StringConstraints(strict=True, max_length=LONGEST_NAME)]
