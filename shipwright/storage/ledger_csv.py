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
_NOT_WORDS = re.compile(rf"true|false|({_MONTHS})[a-z]*\W*\d[\W\d]*", re.IGNORECASE)


def save_ledger(fleet: Fleet, path: Path) -> None:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["Day", "Entry", _as_text(fleet.catalog.money.name), "Balance", "Details"])
    for entry, balance in zip(fleet.ledger, balances(fleet.ledger), strict=True):
        details = _as_text("\n".join(entry.details))
        writer.writerow([entry.day, _as_text(entry.text), entry.marks, balance, details])
    write_atomically(path, text.getvalue().encode("utf-8-sig"))  # Excel needs the mark for UTF-8


def _as_text(words: str) -> str:
    """Spreadsheets run "=1+1" as a formula and read "1/2" as a date, but not after a quote mark."""
    is_safe = not words or (words[0].isalpha() and not _NOT_WORDS.fullmatch(words.strip()))
    return words if is_safe else f"'{words}"
