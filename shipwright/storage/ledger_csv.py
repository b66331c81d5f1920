"""The ledger as a file for a spreadsheet."""

import csv
import io
import re
from pathlib import Path

from shipwright.campaign.fleet import Fleet
from shipwright.campaign.ledger import balances
from shipwright.storage.files import write_atomically

SUFFIX = ".csv"
_MONTHS = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
# The only words that a spreadsheet reads as part of a number, date, time or truth value.
_VALUE_WORDS = re.compile(rf"true|false|({_MONTHS})[a-z]*|am?|pm?|e|t|z|st|nd|rd|th", re.IGNORECASE)


def save_ledger(fleet: Fleet, path: Path) -> None:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Day", "Entry", _as_text(fleet.catalog.money.name), "Balance", "Details"])
    for entry, balance in zip(fleet.ledger, balances(fleet.ledger), strict=True):
        details = _as_text("\n".join(filter(None, (entry.fight, entry.story, *entry.details))))
        writer.writerow([entry.day, _as_text(entry.text), entry.marks, balance, details])
    write_atomically(path, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark for UTF-8


def _as_text(words: str) -> str:
    """Put a quote mark before text that a spreadsheet would read as a formula or a value."""
    if not words:
        return words
    is_formula = not words[0].isalnum()
    is_value = all(map(_VALUE_WORDS.fullmatch, re.findall(r"[^\W\d_]+", words)))
    has_figures = any(map(str.isdigit, words)) or words.strip().lower() in ("true", "false")
    return f"'{words}" if is_formula or (is_value and has_figures) else words
