"""The steps by which an editor changes custom rules. The catalog then checks the result."""

import re
from dataclasses import replace
from itertools import count

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.house_rules import BASED_ON, CATEGORIES, HouseRules
from shipwright.design.catalog.sources import Key, is_under
from shipwright.design.ids import as_id

LONGEST_MADE_ID = 40


def is_part(key: Key) -> bool:
    """Test whether a key names a part, rather than a value or another table."""
    return len(key) > 1 and key[-2] in CATEGORIES and len(key) % 2 == 0


def free_key(category: Key, name: str, catalog: Catalog) -> Key:
    """Make an unused key for a new homebrew part called `name`. Designs will use this id."""
    stem = "-".join(re.findall(r"[^\W_]+", as_id(name)))[:LONGEST_MADE_ID] or "homebrew"
    keys = ((*category, f"{stem}-{n}" if n > 1 else stem) for n in count(1))
    return next(key for key in keys if not catalog.part_at(key))


def without_homebrew(house: HouseRules, part: Key) -> HouseRules:
    """Remove a homebrew part. Refuse if another part is a copy of it."""
    copies = [
        quoted(str(house.values.get((*key[:-1], "name"), key[-2])))
        for key in house.values
        if key[:-2] == part[:-1] and key[:-1] != part and house.base_of(key[:-1]) == part[-1]
        if key[-1] == BASED_ON
    ]
    if copies:
        raise ShipwrightError(f"First remove what was copied from it: {listed(copies)}.")
    return house.without(part)


def reset(catalog: Catalog, table: Key) -> HouseRules:
    """Reset a value or a whole table. Homebrew parts stay, under their names."""
    house = catalog.house

    def stays(key: Key) -> bool:
        makes_a_part = key[-1] in (BASED_ON, "name") and key[:-1] in catalog.homebrew
        return makes_a_part or not is_under(key, table)

    return replace(house, values={key: value for key, value in house.values.items() if stays(key)})


def copied_from(house: HouseRules, key: Key) -> Key | None:
    """Return the key that a homebrew part's value was copied from; None for other parts."""
    for end in range(len(key) - 1, 1, -1):
        if base := house.base_of(key[:end]):
            return (*key[: end - 1], base, *key[end:])
    return None
