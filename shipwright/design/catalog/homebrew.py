"""Lay custom rules over the catalog's entries, copying parts where they say `based_on`."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from typing import Any

from shipwright.core.errors import ShipwrightError
from shipwright.core.figure import GM, HOUSE
from shipwright.core.validation import quoted_key
from shipwright.core.words import nearest, quoted
from shipwright.design.catalog.house_rules import BASED_ON, CATEGORIES, HouseRules
from shipwright.design.catalog.sources import Entries, Key, SourcedValue
from shipwright.design.ids import LONGEST_NAME, as_id

MOST_HOMEBREW_PARTS = 500
MOST_KINDS_OF_AMMO = 20  # for one weapon: every copy of the weapon repeats them
NOT_COPIED = {"price", "royals", "erratum", "note", "banned"}
RANGES = ("length", "beam", "cargo", "berths")  # that a book may print as "75–90"

Changes = dict[Key, Any]


def apply_house_rules(entries: Entries, house: HouseRules) -> Entries:
    """Return the entries with the GM's changes made and homebrew parts added."""
    if len(homebrew_parts(entries, house)) > MOST_HOMEBREW_PARTS:
        raise ShipwrightError(f"It is over the limit of {MOST_HOMEBREW_PARTS} homebrew parts.")
    return _apply_changes(entries, dict(house.values), ())


def homebrew_parts(entries: Entries, house: HouseRules) -> frozenset[Key]:
    """Return the keys of the parts that these rules add. Only a fitting needs no `based_on`."""
    copies = {key[:-1] for key in house.values if key[-1] == BASED_ON}
    fittings = {key[:2] for key in house.values if key[0] == "fittings"}
    return frozenset(copies | {key for key in fittings if (*key, "name") not in entries})


def _apply_changes(entries: Entries, changes: Changes, at: Key) -> Entries:
    """Change one table: the whole catalog, or a part. Keys are relative to it."""
    result = dict(entries)
    categories: dict[str, Changes] = defaultdict(dict)
    for key, value in changes.items():
        if key[0] in CATEGORIES:
            categories[key[0]][key[1:]] = value
        elif key != (BASED_ON,) and not _same(entries.get(key), value):
            result[key] = SourcedValue(value, GM)
    for category, category_changes in categories.items():
        parts = _by_part({key[1:]: result.pop(key) for key in entries if key[0] == category})
        _change_category(parts, _by_part(category_changes), (*at, category))
        if category == "ammo" and len(parts) > MOST_KINDS_OF_AMMO:
            raise ShipwrightError(
                f"{_quoted((*at, category))} is over the limit of {MOST_KINDS_OF_AMMO} kinds."
            )
        for part, values in parts.items():
            result |= {(category, part, *key): entry for key, entry in values.items()}
    return result


def _same(entry: SourcedValue | None, value: object) -> bool:
    """Test whether a value only repeats the entry, which then keeps its source."""
    return entry is not None and type(entry.value) is type(value) and entry.value == value


def _by_part(values: dict[Key, Any]) -> dict[str, dict[Key, Any]]:
    parts: dict[str, dict[Key, Any]] = {}
    for key, value in values.items():
        parts.setdefault(key[0], {})[key[1:]] = value
    return parts


def _change_category(parts: dict[str, Entries], changes: dict[str, Changes], at: Key) -> None:
    if at == ("fittings",):
        new = [part for part in changes if part not in parts and (BASED_ON,) not in changes[part]]
        parts |= {part: _copy_part({}, part) for part in new}
    bases = {part: _base(part, parts, changes, at) for part in changes}
    # A part based on its own id starts afresh from the catalog's; that is no loop.
    graph = {part: [] if base == part and part in parts else [base] for part, base in bases.items()}
    try:
        order = list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        loop = list(reversed(error.args[1]))
        raise ShipwrightError(
            f"{_quoted((*at, loop[0], BASED_ON))} makes a loop: {' → '.join(loop)}."
        ) from None
    for part in filter(changes.__contains__, order):
        start = parts[bases[part]]
        if (BASED_ON,) in changes[part]:
            start = _copy_part(start, part)
            stale = {(f"{size}_from",) for size in RANGES if (size,) in changes[part]}
            start = {key: entry for key, entry in start.items() if key not in stale}
        if {(BASED_ON,), ("name",)} & changes[part].keys():
            # The GM's name stands under every rule set.
            start = {key: entry for key, entry in start.items() if key[1:] != ("name",)}
        if ("royals",) in changes[part]:
            start = {key: entry for key, entry in start.items() if key != ("price",)}
        parts[part] = _apply_changes(start, changes[part], (*at, part))


def _base(part: str, parts: dict[str, Entries], changes: dict[str, Changes], at: Key) -> str:
    """Return the id of the part whose values this one starts from."""
    noun = CATEGORIES[at[-1]]
    if not 0 < len(part) <= LONGEST_NAME:
        raise ShipwrightError(f"{_quoted((*at, part))} needs an id of 1 to {LONGEST_NAME} letters.")
    if (BASED_ON,) not in changes[part]:
        if part in parts:
            return part
        raise ShipwrightError(
            f'{_quoted((*at, part))} names no {noun}; the nearest is "{nearest(part, parts)[0]}". '
            f'A homebrew {noun} needs "{BASED_ON}".'
        )
    base, key = changes[part][BASED_ON,], _quoted((*at, part, BASED_ON))
    if not isinstance(base, str):
        raise ShipwrightError(f"{key} must be an id in quotes.")
    if as_id(base) not in parts and as_id(base) not in changes:
        guess = nearest(base, {*parts, *changes} - {part})[0]
        raise ShipwrightError(f'{key} names no {noun}: {quoted(base)}. The nearest is "{guess}".')
    return as_id(base)


def _copy_part(base: Entries, part: str) -> Entries:
    """Copy a part's values. No book prints homebrew, so none keeps a book as its source."""
    copy = {
        key: SourcedValue(entry.value, GM if entry.source == GM else HOUSE)
        for key, entry in base.items()
        if key[0] not in NOT_COPIED and key[-1] != "text"
    }
    return copy | {("name",): SourcedValue(part.replace("-", " ").title(), GM)}


def _quoted(key: Key) -> str:
    return quoted_key(*key)
