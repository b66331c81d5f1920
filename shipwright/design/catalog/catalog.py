"""The catalog: every part and every rule number, with the GM's custom rules applied."""

import re
from collections.abc import Mapping
from typing import Annotated, Self, TypeVar, cast

from pydantic import PrivateAttr, model_validator

from shipwright.core.validation import quoted_key
from shipwright.core.words import listed, nearest, quoted
from shipwright.design.catalog.battle_numbers import Battles
from shipwright.design.catalog.campaign_numbers import Campaign
from shipwright.design.catalog.editions import TODAY, Edition
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.catalog.money import BOOK_MONEY, Money
from shipwright.design.catalog.parts import (
    KEYED_BY_ID,
    Crew,
    Fitting,
    Helm,
    Hull,
    Part,
    Ram,
    Weapon,
)
from shipwright.design.catalog.sources import Entries, Key
from shipwright.design.rule_set import DesignRules
from shipwright.design.schema import (
    Count,
    Marks,
    Positive,
    RuleTable,
    Switch,
    Table,
    setting,
)

R = TypeVar("R", bound=RuleTable)


class Construction(Table):
    """The prices and limits of what a design buys by number: armor, slots, stores, soldiers."""

    armor_price: Marks = setting("Price of an armor upgrade")
    armor_tons: Count = setting("Tons of cargo an armor upgrade takes")
    armor_limit: Count = setting("Maximum armor upgrades")
    slot_price: Marks = setting("Price of an extra slot")
    slot_limit: Count = setting("Maximum extra slots")
    stores_price: Positive = setting("Price of a ton of repair stores")
    soldier_wage: Marks = setting("Marks a month for each soldier")


class Catalog(Table):
    """Every part and rule number. `build_catalog` adds a field for each rule set's own."""

    marks_per_royal: Positive = setting("Marks in a Royal")
    crossover: Switch = setting("Allow parts from the other book")
    money: Money = setting("Money")
    construction: Construction = setting("Construction")
    battles: Battles = setting("Battles")
    campaign: Campaign = setting("Between fights")
    hulls: Annotated[dict[str, Hull], KEYED_BY_ID] = setting("Hulls")
    helms: Annotated[dict[str, Helm], KEYED_BY_ID] = setting("Helms")
    weapons: Annotated[dict[str, Weapon], KEYED_BY_ID] = setting("Weapons")
    ram: Ram = setting("Ram")
    crews: Annotated[dict[str, Crew], KEYED_BY_ID] = setting("Crews")
    fittings: Annotated[dict[str, Fitting], KEYED_BY_ID] = setting("Fittings")

    _rule_sets: Mapping[str, DesignRules] = PrivateAttr()
    _house: HouseRules = PrivateAttr()
    _edition: Edition = PrivateAttr(TODAY)
    _entries: Entries = PrivateAttr()
    _obsolete_keys: tuple[Key, ...] = PrivateAttr(())
    _homebrew: frozenset[Key] = PrivateAttr(frozenset())
    _book: str | None = PrivateAttr(None)
    _in_force: "Catalog | None" = PrivateAttr(None)
    _house_with_ship_parts: HouseRules = PrivateAttr()

    @property
    def rule_sets(self) -> Mapping[str, DesignRules]:
        return self._rule_sets

    @property
    def house(self) -> HouseRules:
        """The custom rules in force; false when there are none."""
        return self._house

    @property
    def in_force(self) -> "Catalog":
        """This catalog, less any parts that were added to it from one ship's file."""
        return self._in_force.for_book(self._book) if self._in_force else self

    @property
    def house_with_ship_parts(self) -> HouseRules:
        """The custom rules, with any parts that were added from one ship's file."""
        return self._house_with_ship_parts

    @property
    def homebrew(self) -> frozenset[Key]:
        """The keys of the parts that the custom rules add."""
        return self._homebrew

    @property
    def edition(self) -> Edition:
        """The numbers under the custom rules; false when they are today's."""
        return self._edition

    @property
    def obsolete_keys(self) -> tuple[Key, ...]:
        """Keys of the custom rules that an earlier release used, and that now have no effect."""
        return self._obsolete_keys

    @property
    def obsolete_keys_notice(self) -> str:
        if not self._obsolete_keys:
            return ""
        keys = listed(quoted_key(*key) for key in self._obsolete_keys)
        verb = "has" if len(self._obsolete_keys) == 1 else "have"
        return f"{keys} no longer {verb} any effect: that rule has changed."

    @property
    def entries(self) -> Entries:
        """Every value by its key, with its source."""
        return self._entries

    @property
    def book(self) -> str | None:
        """The id of the one rule set that the table plays; None if it plays them all."""
        return self._book

    def for_book(self, book: str | None) -> Self:
        """Return the same parts and numbers, for a table that is shown only one book."""
        if book == self._book:
            return self
        shown = self.model_copy()
        shown._book = book
        return shown

    def reword(self, text: str) -> str:
        """Put the GM's names for Marks and AV into one of our labels. Not for users' text."""
        names = {BOOK_MONEY: self.money.name}
        for rules in self._rule_sets:
            names |= getattr(self, rules).renamed_words()
        return re.sub(rf"\b({'|'.join(names)})\b", lambda word: names[word[0]], text)

    def table_at(self, key: Key) -> Table | None:
        """Return the table at a key such as `("weapons", "ballista", "ammo", "bolt")`, if any."""
        found: object = self
        for step in key:
            found = found.get(step) if isinstance(found, dict) else getattr(found, step, None)
        return found if isinstance(found, Table) else None

    def part_at(self, key: Key) -> Part | None:
        found = self.table_at(key)
        return found if isinstance(found, Part) else None

    def rules(self, kind: type[R]) -> R:
        """Return one rule set's own table of numbers."""
        return cast(R, getattr(self, kind.rule_set))

    @model_validator(mode="after")
    def _stock_helms_exist(self) -> Self:
        for hull in self.hulls.values():
            for helm in hull.stock_helms:
                if helm not in self.helms:
                    raise ValueError(
                        f'names an unknown helm {quoted(helm)} in "hulls.{hull.id}.stock_helms"; '
                        f'the nearest is "{nearest(helm, self.helms)[0]}"'
                    )
        return self
