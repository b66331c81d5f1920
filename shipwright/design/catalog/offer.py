"""What a table is offered, and in which words: no banned part, and nothing of an unplayed book.

This only hides. A ship that has such a part still shows it.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from shipwright.core.figure import mark
from shipwright.design.catalog.catalog import Catalog
from shipwright.design.catalog.parts import Ammo, Crew, Fitting, Helm, Hull, Part, Weapon
from shipwright.design.catalog.skills import effects_of
from shipwright.design.choices.characters import Character
from shipwright.design.ids import Post
from shipwright.design.rule_set import DesignRules, Topic, Vocabulary

P = TypeVar("P", bound=Part)


@dataclass(frozen=True)
class Offer:
    """The parts and words of a catalog that players are shown."""

    catalog: Catalog
    book: str | None  # None: every book

    @classmethod
    def of(cls, catalog: Catalog) -> "Offer":
        return cls(catalog, catalog.book)

    @property
    def rule_sets(self) -> list[DesignRules]:
        return [each for each in self.catalog.rule_sets.values() if self.book in (None, each.id)]

    def in_book(self, part: Part) -> bool:
        """Test whether a part belongs to the book played. A fitting does if it works there."""
        if self.book is None:
            return True
        if isinstance(part, Fitting) and not effects_of(part, self.catalog.rule_sets[self.book]):
            return not any(effects_of(part, rules) for rules in self.catalog.rule_sets.values())
        return not part.under(self.book).crossover

    def name_of(self, part: Part) -> str:
        """Return a part's name, as the book calls it if only one is played."""
        return part.name_under(self.book) if self.book else part.name

    def has(self, part: Part) -> bool:
        """Test whether a part can be chosen: it is in the book, and not banned."""
        return not part.banned and self.in_book(part)

    @property
    def hulls(self) -> list[Hull]:
        return self._of(self.catalog.hulls.values())

    @property
    def ship_hulls(self) -> list[Hull]:
        return [hull for hull in self.hulls if not hull.fort]

    @property
    def helms(self) -> list[Helm]:
        return self._of(self.catalog.helms.values())

    @property
    def weapons(self) -> list[Weapon]:
        return self._of(self.catalog.weapons.values())

    def ammo(self, weapon: Weapon) -> list[Ammo]:
        return self._of(weapon.ammo.values())

    @property
    def crews(self) -> list[Crew]:
        return self._of(self.catalog.crews.values())

    @property
    def fittings(self) -> list[Fitting]:
        return self._of(self.catalog.fittings.values())

    def _of(self, parts: Iterable[P]) -> list[P]:
        return [part for part in parts if self.has(part)]

    @property
    def words(self) -> Vocabulary:
        """The book's own words, if only one is played."""
        return self.catalog.rule_sets[self.book].schema.words if self.book else Vocabulary()

    def shows(self, topic: Topic) -> bool:
        """Test whether players are shown a topic, such as helms or Royals."""
        if topic is Topic.ROYALS and self.catalog.money.is_renamed:
            return False
        return topic not in self.words.lacks

    def royals(self, marks: int) -> str:
        """Format a sum in Royals, "1,466 Royals 5 Marks†"; empty if Royals are not shown."""
        money, rate = self.catalog.money, self.catalog.marks_per_royal
        return money.in_royals(marks, rate) + mark(rate) if self.shows(Topic.ROYALS) else ""

    def post_name(self, post: Post) -> str:
        return self.words.posts.get(post) or post.replace("-", " ").capitalize()

    def post_of(self, character: Character, rules: str) -> str:
        """Return what to print beside a character's name: their title, or "Ballista gunner"."""
        if character.title.strip():
            return character.title
        if character.post is Post.GUNNER and character.weapon:
            weapon = self.catalog.weapons.get(character.weapon)
            return f"{weapon.name_under(rules) if weapon else character.weapon} gunner"
        return self.post_name(character.post)
