"""The ledger: a dated row for each sum that came or went, and for each thing that was done."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from shipwright.core.words import number, signed

MOST_ENTRIES = 10_000
MOST_ENTRY_MARKS = 10**18
LONGEST_LINE = 5000
LAST_DAY = 1_000_000


@dataclass(frozen=True)
class LedgerEntry:
    """A row of the ledger. Money coming in is above 0."""

    text: str
    marks: int = 0
    details: tuple[str, ...] = ()  # a bill's lines, the rolls, or a voyage's log
    day: int = 1
    fight: str = ""  # the GM's name for the fight that this row tells of, which may be secret
    story: str = ""  # of that fight, as the party saw it


def balances(ledger: Sequence[LedgerEntry]) -> list[int]:
    """Return the balance after each entry."""
    return list(accumulate(entry.marks for entry in ledger))


def ledger_rows(ledger: Sequence[LedgerEntry]) -> list[tuple[str, str, str, str]]:
    """Format each entry for display: its day, text, amount and the balance after it."""
    return [
        (number(entry.day), entry.text, signed(entry.marks) if entry.marks else "", number(balance))
        for entry, balance in zip(ledger, balances(ledger), strict=True)
    ]
