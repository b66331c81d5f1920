"""Reads a number as people type it in any country, or says why it cannot."""

import re
from decimal import Decimal

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import counted, quoted

LONGEST = 40  # letters

# A separator groups only before three digits, and the decimal point is never that separator.
_NUMBER = re.compile(
    r"""(?P<sign>[-+]?)
    (?P<whole>[1-9]\d{0,2}(?P<group>[.,' ])\d{3}(?:(?P=group)\d{3})*|\d*)
    (?:(?!(?P=group))[.,](?P<part>\d+))?""",
    re.VERBOSE,
)
_PLAIN = str.maketrans("−–’", "--'")


def read_number(text: str, places: int = 0) -> Decimal:
    """Read a number that may have this many decimal places.

    "15,000" and "15.000" are both 15000, and "2,5" and "2.5" are both two and a half.
    """
    plain = " ".join(text.split()).translate(_PLAIN)
    found = _NUMBER.fullmatch(plain) if len(plain) <= LONGEST else None
    if not found or not (found["whole"] or found["part"]):
        raise ShipwrightError(f"{quoted(text.strip(), LONGEST)} is not a number.")
    whole, part = re.sub(r"\D", "", found["whole"]), (found["part"] or "").rstrip("0")
    if places and plain.count(".") == 1 and found["group"] == "." and not found["part"]:
        raise ShipwrightError(f"{quoted(plain)} could be a fraction or thousands.")
    if len(part) > places:
        wanted = f"at most {counted(places, 'decimal place')}" if places else "a whole number"
        raise ShipwrightError(f"{quoted(plain)} is not allowed: enter {wanted}.")
    return Decimal(f"{found['sign']}{whole or 0}.{part}")
