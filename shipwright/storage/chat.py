"""A design as text that survives a trip through a chat."""

import re

from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.choices.design import AmmoChoice, Design, WeaponChoice
from shipwright.storage.designs import design_text, parse_design
from shipwright.storage.files import check_size, prefix_errors
from shipwright.storage.formats import TOML_MEGABYTES

_FENCE = "```"
_LANGUAGE_LINE = re.compile(r"\A[\w-]*[ \t\r]*\n")  # such as "toml", after an opening fence
_NO_BREAK_SPACE = "\u00a0"
_INVISIBLE = "\ufeff\u200b"
# What a chat or `design_from_chat` would change is written as an escape, inside its string.
_ESCAPES = {ord(each): f"\\u{ord(each):04x}" for each in f"`{_NO_BREAK_SPACE}{_INVISIBLE}"}
_REPAIRS = str.maketrans(_NO_BREAK_SPACE, " ", _INVISIBLE)
_KEYS = "|".join({*Design.model_fields, *WeaponChoice.model_fields, *AmmoChoice.model_fields})
# A key and its value, a heading, the end of a long value, or a key whose "=" was forgotten.
_DESIGN_LINE = re.compile(
    rf"""\s*(?:[\w."'-]+\s*=|\[[\[\w. "'-]+\]+\s*(?:#|$)|[\]{{}}]|.*(?:\"{{3}}|'{{3}})\s*$"""
    rf"""|(?:{_KEYS})\b\W+\S+\s*$)"""
)


def design_for_chat(design: Design, catalog: Catalog | None = None) -> str:
    """Put a design's file in a code block, without its picture, which is too long."""
    remark = "# Her picture is left out.\n" if design.looks.picture else ""
    text = design_text(design.with_looks(picture=""), catalog).translate(_ESCAPES)
    return f"{_FENCE}toml\n{remark}{text}{_FENCE}"


def design_from_chat(message: str) -> Design:
    """Read the first code block that names a hull, or else the message's TOML lines."""
    with prefix_errors("The pasted text"):
        check_size(len(message), TOML_MEGABYTES)
        message = message.translate(_REPAIRS)
        fenced = message.split(_FENCE)[1::2]
        blocks = [_LANGUAGE_LINE.sub("", each) for each in fenced]
        for text in (*blocks, _without_talk(message)):
            if re.search(r"\bhull[\"']?[ \t]*=", text):
                return parse_design(text.strip())
        raise ShipwrightError('It is not a ship: a design has a line such as hull = "cog".')


def _without_talk(message: str) -> str:
    """Drop the sentences before and after a design. A mistyped line stays, to be refused."""
    lines = message.split("\n")
    design_lines = [index for index, line in enumerate(lines) if _DESIGN_LINE.match(line)]
    return "\n".join(lines[design_lines[0] : design_lines[-1] + 1]) if design_lines else message
