"""Findings on how the rules that a ship was built under differ from those in force."""

from collections.abc import Iterator, Sequence

from shipwright.core.words import quoted
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.house_rules import CATEGORIES
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Hull
from shipwright.design.catalog.settings import Setting, settings_under, value_text
from shipwright.design.catalog.sources import Key
from shipwright.design.checks.findings import CARRIED_PART, Finding, Fix, note, warning
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules import embedded
from shipwright.design.evaluation.loadout import look_up
from shipwright.design.evaluation.pricing import Item, hull_price, items_of

OTHER_RULES = "other-house-rules"
MOST_LISTED = 12
# These change no figure of a ship, or are told in another way.
NOT_COMPARED = {"text", "note", "remark", "erratum", "look", "banned", "royals", "av_name"}


def rule_findings(
    design: Design, catalog: Catalog, rules: str, items: Sequence[Item]
) -> Iterator[Finding]:
    """Report parts read from the design's own file, and numbers that differ from then."""
    yield from _embedded_part_findings(design, catalog, rules)
    if design.carried is None and design.house.strip():  # the file holds only their name
        if design.house.strip() != catalog.house.title:
            yield _note(design, catalog, "Her price and stats may differ.")
    elif design.carried or catalog.house:
        theirs = embedded.embedded_catalog(design, catalog)
        used = _keys_to_compare(design, catalog)
        if differences := list(_differences(design, theirs, catalog, used, rules)):
            if len(differences) > MOST_LISTED:
                differences[MOST_LISTED:] = [f"And {len(differences) - MOST_LISTED:,} more."]
            totals = _totals(design, theirs, catalog, used, rules, items)
            yield _note(design, catalog, " ".join([*differences, totals]))


def _embedded_part_findings(design: Design, catalog: Catalog, rules: str) -> Iterator[Finding]:
    for key in embedded.missing_parts(design, catalog):
        if part := catalog.part_at(key):
            name = quoted(part.name_under(rules))
            yield warning(
                CARRIED_PART,
                f"Your rules have no {CATEGORIES[key[-2]]} {name}, "
                "so its numbers come from this design’s file.",
                "The GM can add it to the custom rules.",
            )


def _note(design: Design, catalog: Catalog, detail: str) -> Finding:
    built, in_force = design.house.strip(), catalog.house.title
    here = "different rules with the same name" if built and built == in_force else _named(in_force)
    there = "other rules" if design.carried and not built else _named(built)
    return note(
        OTHER_RULES,
        f"She was built under {there}, and is shown under {here}.",
        detail,
        Fix("Use my rules for this design", embedded.adopt_house_rules(design, catalog)),
    )


def _named(house: str) -> str:
    return f"the custom rules {quoted(house)}" if house else "no custom rules"


def _keys_to_compare(design: Design, catalog: Catalog) -> list[Key]:
    """List the parts that the design has now and also had when it was saved."""
    used = embedded.parts_used(design, catalog)
    return [key for key in used if not design.carried or ".".join(key) in design.carried.covers]


def _differences(
    design: Design, theirs: Catalog, ours: Catalog, used: list[Key], rules: str
) -> Iterator[str]:
    if theirs.house.values == embedded.rules_affecting(design, ours).values:
        return
    if theirs.money.is_renamed and theirs.money.name != ours.money.name:
        yield f"Prices were in {theirs.money.name}, and are now in {ours.money.name}, one for one."
    other_books = set(ours.rule_sets) - {rules}
    for table in _changed_tables([*used, *embedded.shared_tables(ours)], theirs, ours):
        part, before = ours.part_at(table), settings_under(theirs, table)
        for key, setting in settings_under(ours, table).items():
            within = key[len(table) :] if part else key
            if key not in before or key[-1] in NOT_COMPARED or within[0] in (*other_books, "ammo"):
                continue
            was, now = _value(theirs, before[key]), _value(ours, setting)
            if was != now and (part or embedded.applies_to(key, used)):
                what = ": ".join([*_names(ours, table, rules), ours.reword(setting.label)])
                yield f"{what} was {value_text(was)} and is {value_text(now)}."


def _changed_tables(tables: list[Key], *catalogs: Catalog) -> list[Key]:
    """List the tables that either set of rules changes. Only those can differ."""
    changed = {
        key[:depth]
        for each in catalogs
        for key in each.house_with_ship_parts.values
        for depth in (1, 2)
    }
    hulls_follow = ("marks_per_royal",) in changed
    return [key for key in tables if key[:2] in changed or (hulls_follow and key[0] == "hulls")]


def _value(catalog: Catalog, setting: Setting) -> object:
    hull = catalog.part_at(setting.key[:-1])
    if isinstance(hull, Hull) and setting.key[-1] == "price":
        return hull_price(hull, catalog)
    return setting.value


def _names(catalog: Catalog, table: Key, rules: str) -> list[str]:
    parts = (catalog.part_at(key) for key in dict.fromkeys((table[:2], table)))
    return [part.name_under(rules) for part in parts if part]


def _totals(
    design: Design,
    theirs: Catalog,
    ours: Catalog,
    used: list[Key],
    rules: str,
    items: Sequence[Item],
) -> str:
    there = items_of(design, look_up(design, theirs), Offer.of(theirs), rules)
    compared = [key for key in used if len(key) == 1 or theirs.part_at(key)]
    if not design.helm and design.hull in theirs.hulls:  # the stock helm may differ here
        compared += [item.key for item in (*there, *items) if item.key[0] == "helms"]
    then = [item for item in there if item.key in compared]
    then += [item for item in items if item.key not in compared]
    was, now = (sum(item.line().marks for item in each) for each in (then, items))
    return f"She cost {theirs.money.amount(was)}, and now costs {ours.money.amount(now)}."
