"""The named people aboard, whose own numbers replace the crew's at their post."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import Field, StrictBool, model_validator

from shipwright.core.validation import Rows
from shipwright.design.choices.attacks import MOST_ATTACKS, Attack
from shipwright.design.ids import AS_ID, Choices, Id, Name, Post

MOST_CHARACTERS = 250

Skills = dict[Name, Annotated[int, Field(strict=True)]]


class Character(Choices):
    """A named person aboard: their post, their own skills and their attacks."""

    name: Name = ""
    post: Annotated[Post, AS_ID] = Post.FREE_HAND
    weapon: Id | None = None  # the type that a gunner leads
    title: Name = ""  # the table's own word for the post: "Ship's cook"
    large: StrictBool = False  # and so free of a penalty that is for medium creatures
    skills: Skills = Field(default_factory=dict)
    attacks: Annotated[Rows[Attack], Field(max_length=MOST_ATTACKS)] = ()

    @model_validator(mode="after")
    def _a_gunner_has_a_weapon(self) -> Self:
        if self.post is Post.GUNNER and not self.weapon:
            raise ValueError('is a gunner, and needs a line such as weapon = "ballista"')
        return self

    def stands_at(self, post: Post, weapon: str | None = None) -> bool:
        """Test whether the character is at a post and, for a gunner, at this weapon."""
        return self.post is post and (post is not Post.GUNNER or self.weapon == weapon)


def leader(
    company: Iterable[Character], post: Post, skill: str, weapon: str | None = None
) -> Character | None:
    """Choose who rolls a skill at a post: the first there with their own number, else the first."""
    present = [each for each in company if each.stands_at(post, weapon)]
    skilled = [each for each in present if skill in each.skills]
    return next(iter(skilled or present), None)


class Officers(Choices):
    """A short way to write characters who have only a name."""

    captain: Name = ""
    pilot: Name = ""
    navigator: Name = ""
    shipwright: Name = ""
    boarding_leader: Name = ""

    def as_characters(self) -> Iterator[Character]:
        return (Character(name=name, post=_POSTS[office]) for office, name in self if name)


_POSTS = {
    "captain": Post.CAPTAIN,
    "pilot": Post.HELM,
    "navigator": Post.NAVIGATOR,
    "shipwright": Post.DAMAGE_CONTROL,
    "boarding_leader": Post.BOARDING_PARTY,
}


class Gunner(Choices):
    """A short way to write the character who leads one type of weapon."""

    name: Name = ""
    skills: Skills = Field(default_factory=dict)

    def as_character(self, weapon: str) -> Character:
        return Character(name=self.name, post=Post.GUNNER, weapon=weapon, skills=self.skills)
