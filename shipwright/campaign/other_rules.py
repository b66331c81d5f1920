"""Comparing a file's rules with a campaign's, and keeping the parts that only the file has."""

from collections.abc import Iterable
from dataclasses import dataclass

from shipwright.core.words import quoted, shortened
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.settings import Setting, settings, value_text
from shipwright.design.catalog.sources import Key
from shipwright.design.choices.design import Design
from shipwright.design.custom_rules import embedded

LONGEST_VALUE = 60


@dataclass(frozen=True)
class OtherRules:
    """The differences between a file's rules and the campaign's. False if there are none."""

    headline: str = ""
    differences: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.headline)


def other_rules(
    theirs: Catalog, rules: str | None, ours: Catalog, keys: Iterable[Key] | None = None
) -> OtherRules:
    """Compare a file's catalog and rule set with the campaign's. See `rule_differences`."""
    differences = rule_differences(theirs, ours, rules, keys)
    sentences = []
    if rules and ours.book and rules != ours.book:
        made_for, played = (ours.rule_sets[each].name for each in (rules, ours.book))
        sentences.append(f"Built for {made_for}; this campaign plays {played}.")
    if differences:
        sentences.append("Made under other rules than this campaign’s.")
    return OtherRules(" ".join(sentences), tuple(differences))


def rule_differences(
    theirs: Catalog,
    ours: Catalog,
    rules: str | None = None,
    keys: Iterable[Key] | None = None,
    whose: str = "the campaign’s",
) -> list[str]:
    """List what would be lost or changed by putting a file under our catalog.

    Parts that only we have make no difference, and nor do the numbers of any book but `rules`.
    With `keys`, only those settings are compared. `whose` is what the sentences call our rules.
    """
    if (theirs.house.values, theirs.edition) == (ours.house.values, ours.edition):
        return []
    other_books = set(ours.rule_sets) - {rules} if rules else set()
    compared = None if keys is None else set(keys)
    lacking = [key for key in sorted(theirs.homebrew) if not ours.part_at(key)]
    parts = (theirs.part_at(key) for key in lacking if len(key) == 2 or key[:2] not in lacking)
    now = {setting.key: setting.value for setting in settings(ours)}
    return [
        *(f"{quoted(part.name)} is not in {whose} rules." for part in parts if part),
        *(
            f"{_difference(setting, now[setting.key], ours)} in {whose} rules."
            for setting in settings(theirs)
            if now.get(setting.key, setting.value) != setting.value
            and other_books.isdisjoint(setting.key)
            and (compared is None or setting.key in compared)
        ),
    ]


def embed_missing_parts(design: Design, old: Catalog, new: Catalog) -> Design:
    """Return the design, with any part that only the old catalog has written into it."""
    parts = (key for key in embedded.parts_used(design, old) if old.part_at(key))
    return design if all(map(new.part_at, parts)) else embedded.adopt_house_rules(design, old)


def _difference(theirs: Setting, ours: object, catalog: Catalog) -> str:
    was, now = (shortened(value_text(value), LONGEST_VALUE) for value in (theirs.value, ours))
    label = catalog.money.reword(", ".join([*theirs.headings, theirs.label]))
    return f"{label}: {was}, but {now}"
