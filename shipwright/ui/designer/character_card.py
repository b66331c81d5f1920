"""One character: their name, their post, the numbers that the book asks of it, and attacks."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QCheckBox, QFrame, QSizePolicy, QWidget

from shipwright.core.figure import Number
from shipwright.design.catalog.parts import Weapon
from shipwright.design.catalog.skills import Skill, skills_at, skills_of
from shipwright.design.choices.attacks import MOST_ATTACKS, Attack
from shipwright.design.choices.characters import Character, leader
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Post
from shipwright.design.ship import Ship
from shipwright.ui.designer.attack_card import AttackCard, new_attack
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.page import focus_and_show, remove_button
from shipwright.ui.designer.skill_field import SkillField, with_skill
from shipwright.ui.widgets.form import hint, show_text, text_field
from shipwright.ui.widgets.layout import column, pooled, row
from shipwright.ui.widgets.narrow import Picker
from shipwright.ui.widgets.text import set_role, tipped, wrapped

Station = tuple[Post, str | None]  # with a gunner's type of weapon


def stations(ship: Ship) -> dict[Station, str]:
    """Name every post, with a gunner's for each type of weapon that is aboard or has a gunner."""
    design = ship.design
    led = (each.weapon for each in design.company if each.post is Post.GUNNER)
    weapons = dict.fromkeys([*(each.type for each in design.weapons), *led])
    return {
        (post, weapon): ship.offer.post_of(Character(post=post, weapon=weapon), ship.rules.id)
        for post in Post
        for weapon in (weapons if post is Post.GUNNER else [None])
    }


def station_of(character: Character) -> Station:
    """Return a character's post, with the type of weapon if they are a gunner."""
    return character.post, character.weapon if character.post is Post.GUNNER else None


class CharacterCard(QFrame):
    def __init__(self, draft: DesignDraft, index: int) -> None:
        super().__init__()
        self._draft, self._index, who = draft, index, f"Character {index + 1}"
        self.name = text_field(who, lambda name: self._change("name", name=name))
        self._post = Picker(f"{who}, post")
        self._post.activated.connect(self._move)
        self._title = text_field(f"{who}, title", lambda text: self._change("title", title=text))
        self._large = QCheckBox("Larger than a medium creature")
        self._large.clicked.connect(lambda large: self._change(None, large=large))
        self._who, self._skills, self._skill_rows = who, dict[Skill, _SkillRow](), column(spacing=4)
        self._result = hint()
        tip = "Give them a title, or skills for other posts"
        self._more = tipped("More", tip, self._show_more, "quiet")
        self._more.setAccessibleName(f"{who}, more")
        self._shows_all = False
        top = row(self.name, self._post, remove_button(self._remove, f"Remove {who.lower()}"))
        top.setSpacing(4)
        self._attack_cards, self._attacks = column(spacing=8), list[AttackCard]()
        tip = "Add a spell or weapon that they can use in a fight"
        self._add = tipped("Add an attack", tip, self._add_attack, "quiet")
        self._add.setAccessibleName(f"{who}, add an attack")
        foot = row(self._add, None, self._more)
        top.setStretch(0, 3)
        top.setStretch(1, 5)  # room for "Heavy Catapult gunner"
        rows = (self._title, self._skill_rows, self._large, self._result, self._attack_cards)
        self.setLayout(column(top, *rows, foot, spacing=4, margin=8))
        set_role(self, "card")

    def show_character(self, ship: Ship, offered: Mapping[Station, str]) -> None:
        character, outfit = ship.design.company[self._index], ship.outfit
        show_text(self.name, character.name, "Name")
        self._post.offer(offered, station_of(character))
        show_text(self._title, character.title, "Title, such as Cook or Wizard")
        titled = character.post is Post.FREE_HAND or character.title or self._title.hasFocus()
        self._title.setVisible(self._shows_all or bool(titled))
        weapon = ship.catalog.weapons.get(station_of(character)[1] or "")
        self._large.setVisible(weapon is not None and weapon.is_for_size(ship.rules.id))
        self._large.setChecked(character.large)
        asked = skills_at(ship.rules, character.post)
        for skill in skills_of(ship.rules).values():
            is_own = skill.id in character.skills
            if outfit and (self._shows_all or is_own or skill in asked):
                self._show_skill(skill, *outfit.own_skill(character, skill.id), is_own)
            elif skill in self._skills:
                self._skills[skill].hide()
        self._result.setText(_results(outfit, character, asked, weapon) if outfit else "")
        self._more.setText("Less" if self._shows_all else "More")
        self._show_attacks(ship, character.attacks if ship.rules.schema.attack else ())

    def _show_attacks(self, ship: Ship, attacks: Sequence[Attack]) -> None:
        def new_card() -> AttackCard:
            place = self._attack_cards.count()
            name = f"{self._who}, attack {place + 1}"
            return AttackCard(name, ship, partial(self._set_attack, place))

        self._attacks = pooled(self._attack_cards, len(attacks), new_card)
        for card, attack in zip(self._attacks, attacks, strict=True):
            card.show_attack(ship, attack)
        self._add.setVisible(bool(ship.rules.schema.attack) and len(attacks) < MOST_ATTACKS)

    def _add_attack(self) -> None:
        self._set_attack(len(self._attacks), new_attack(self._draft.ship), None)
        self._attacks[-1].open()
        focus_and_show(self._attacks[-1].name)

    def _set_attack(self, place: int, attack: Attack | None, field: Hashable) -> None:
        attacks = list(self._draft.ship.design.company[self._index].attacks)
        attacks[place : place + 1] = [attack] if attack else []
        self._change(field and (place, field), attacks=tuple(attacks))

    def _show_skill(self, skill: Skill, value: Number, whose: str, is_own: bool) -> None:
        """Show a skill's row, made when first wanted since most cards need only one."""
        if skill not in self._skills:
            self._skills[skill] = _SkillRow(self._who, skill, partial(self._set_skill, skill))
            self._skill_rows.addWidget(self._skills[skill])
        self._skills[skill].show()
        self._skills[skill].field.show_skill(value, whose, is_own=is_own)

    def _show_more(self) -> None:
        self._shows_all = not self._shows_all
        self.show_character(self._draft.ship, stations(self._draft.ship))

    def _move(self) -> None:
        post, weapon = self._post.currentData()
        if (post, weapon) != station_of(self._draft.ship.design.company[self._index]):
            self._change(None, post=post, weapon=weapon)

    def _set_skill(self, skill: Skill, value: int | None) -> None:
        skills = with_skill(self._draft.ship.design.company[self._index].skills, skill, value)
        self._change(None if value is None else skill, skills=skills)

    def _change(self, field: Hashable, **choices: object) -> None:
        company = list(self._draft.ship.design.company)
        company[self._index] = company[self._index].model_copy(update=choices)
        step = field and ("character", self._index, field)
        self._draft.edit("character", lambda design: design.with_company(company), step)

    def _remove(self) -> None:
        company = list(self._draft.ship.design.company)
        del company[self._index]
        self._draft.edit("character", lambda design: design.with_company(company))


class _SkillRow(QWidget):
    def __init__(self, who: str, skill: Skill, on_edit: Callable[[int | None], None]) -> None:
        super().__init__()
        terms = skill.terms or skill.name
        self.field = SkillField(f"{who}, {terms}", skill, on_edit)
        name = wrapped(text=terms)
        for half in (name, self.field):  # even halves, so that Reset does not move the box
            half.setSizePolicy(QSizePolicy.Policy.Ignored, half.sizePolicy().verticalPolicy())
        line = row(name, self.field)
        line.setStretch(0, 1)
        line.setStretch(1, 1)
        self.setLayout(line)


def _results(
    outfit: Outfit, character: Character, asked: list[Skill], weapon: Weapon | None
) -> str:
    """Describe what a character rolls, and say if another rolls in their place."""
    if not asked:
        is_free = character.post is Post.FREE_HAND
        return (
            "Has no post, and is free to cast, shoot or help."
            if is_free
            else "This post rolls no skill."
        )
    figures = (outfit.skill_of(character, skill.id, weapon) for skill in asked)
    lines = [f"{f.label} {f.text}" if len(f.terms) == 1 else f.explain() for f in figures]
    if weapon and not outfit.design.weapon_count(weapon.id):
        lines.append(f"There is no {outfit.name_of(weapon)} aboard.")
    first = leader(outfit.characters, character.post, asked[0].id, character.weapon)
    if first and first != character:
        lines.append(f"{first.name or 'Someone else'} makes the rolls at this post.")
    return "\n".join(lines)
