"""A ship's colours and flag, and the picture that is kept inside its file."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, StrictStr

from shipwright.design.ids import AS_ID, Choices

MOST_PICTURE_BYTES = 150_000

Pattern = Literal["", "plain", "stripes", "halves", "band"]
Flag = Literal["", "pennant", "cross", "saltire", "stripes", "star", "moon", "skull"]


def _colour(text: str) -> str:
    if not re.fullmatch(r"(#[0-9a-fA-F]{6})?", text.strip()):
        raise ValueError('must be a colour such as "#a02020"')
    return text.strip().lower()


Colour = Annotated[StrictStr, AfterValidator(_colour)]


class Looks(Choices):
    """The `[looks]` table of a design. An empty value means the hull's own."""

    sails: Colour = ""
    trim: Colour = ""
    pattern: Annotated[Pattern, AS_ID] = ""  # of the sails or envelope
    flag: Annotated[Flag, AS_ID] = ""
    picture: StrictStr = Field(
        default="", max_length=MOST_PICTURE_BYTES * 4 // 3, repr=False
    )  # base64
