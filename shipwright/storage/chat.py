"""A design as text that survives a trip through a chat."""

import re

from shipwright.core.errors import ShipwrightError
from shipwright.design.design import Design
from shipwright.storage.designs import design_text, parse_design
from shipwright.storage.files import check_size, naming
from shipwright.storage.formats import TOML_MEGABYTES

_FENCE = "```"
_NO_BREAK_SPACE = "\u00a0"
_INVISIBLE = "\ufeff\u200b"
# What a chat or `design_from_chat` would change is written as an escape, inside its string.
_ESCAPES = {ord(each): f"\\u{ord(each):04x}" for each in f"`{_NO_BREAK_SPACE}{_INVISIBLE}"}
_REPAIRS = str.maketrans(_NO_BREAK_SPACE, " ", _INVISIBLE)


def design_for_chat(design: Design) -> str:
    return f"{_FENCE}toml\n{design_text(design).translate(_ESCAPES)}{_FENCE}"


def design_from_chat(message: str) -> Design:
    """Read the first code block that names a hull, or else the whole message."""
    with naming("The pasted text"):
        check_size(len(message), TOML_MEGABYTES)
        message = message.translate(_REPAIRS)
        blocks = [re.sub(r"\A[\w-]*[ \t\r]*\n", "", each) for each in message.split(_FENCE)[1::2]]
        for text in (*blocks, message):
            if re.search(r"\bhull[\"']?[ \t]*=", text):
                return parse_design(text.strip())
        raise ShipwrightError('It is not a ship: a design has a line such as hull = "cog".')
