"""The settings that a table is shown, in its own words."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from shipwright.core.figure import CHOICE, GM
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.house_rules import CATEGORIES
from shipwright.design.catalog.offer import Offer
from shipwright.design.catalog.parts import Hull
from shipwright.design.catalog.settings import Setting
from shipwright.design.catalog.sources import Key
from shipwright.design.evaluation.pricing import hull_price
from shipwright.design.rule_set import Topic

# The steps of a key that make it a matter of one topic.
_STEPS = {
    Topic.HELMS: {"helms", "stock_helms"},
    Topic.ROYALS: {"marks_per_royal", "royals"},
    Topic.LOYALTY: {"loyalty", "expectations"},
}
_OUR_OWN = {"text", "look"}  # neither a book's nor a rule
_ABOUT_TWO_BOOKS = {"crossover", "book"}


def shown_settings(catalog: Catalog, found: Iterable[Setting]) -> Iterator[Setting]:
    """Yield the settings of the books that are played, and any that the GM has changed."""
    offer, changed = Offer.of(catalog), catalog.house.values
    hidden = {step for topic, steps in _STEPS.items() if not offer.shows(topic) for step in steps}
    if offer.book:
        hidden |= _ABOUT_TWO_BOOKS | (catalog.rule_sets.keys() - {offer.book})
    in_book, mount = cache(partial(_in_book, offer)), offer.words.mount
    for setting in found:
        key = setting.key
        is_of_a_played_book = not hidden or (
            hidden.isdisjoint(_own_steps(key)) and in_book(key[:-1])
        )
        if is_of_a_played_book or key in changed:
            yield _reword(setting, catalog, mount)


def _own_steps(key: Key) -> Key:
    """Return a key without the ids of parts, which may be any word."""
    return tuple(step for at, step in enumerate(key) if not at or key[at - 1] not in CATEGORIES)


def _in_book(offer: Offer, key: Key) -> bool:
    if offer.book is None:
        return True
    parts = (offer.catalog.part_at(key[:depth]) for depth in (1, 2, 4))
    return all(offer.in_book(part) for part in parts if part)


def _in_the_books_names(setting: Setting, catalog: Catalog, book: str) -> tuple[str, ...]:
    """Return a setting's headings, with each part named as the book names it."""
    headings = list(setting.headings)
    for depth in (2, 4):  # a part, and a weapon's ammunition
        if depth <= len(headings) and (part := catalog.part_at(setting.key[:depth])):
            headings[depth - 1] = part.name_under(book)
    return tuple(headings)


def _reword(setting: Setting, catalog: Catalog, mount: str) -> Setting:
    label = catalog.reword(setting.label)
    if catalog.book and setting.key[0] in CATEGORIES:
        setting = replace(setting, headings=_in_the_books_names(setting, catalog, catalog.book))
    if mount != "mount":
        headings = (each.replace("fixed mount", mount) for each in setting.headings)
        setting = replace(setting, headings=tuple(headings))
    if setting.key[-1] in _OUR_OWN and setting.source != GM:
        setting = replace(setting, source=CHOICE)
    is_in_royals = setting.key[-1] == "price" and setting.value is None
    hull = catalog.part_at(setting.key[:-1]) if is_in_royals else None
    if isinstance(hull, Hull) and (price := hull_price(hull, catalog)) is not None:
        return replace(setting, label=label, value=int(price), source=price.source)
    return setting if label == setting.label else replace(setting, label=label)
