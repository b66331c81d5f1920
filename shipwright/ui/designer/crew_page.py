"""Officers, gunners, the crew's mood, and skills that differ from the crew's."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLineEdit, QWidget

from shipwright.core.figure import Number, mark
from shipwright.design.design import MOODS, Design, Gunner, Officers
from shipwright.design.outfit import Outfit
from shipwright.design.parts import Weapon
from shipwright.design.ship import Ship
from shipwright.design.skills import Skill, skills_of
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.page import MARGIN, Page
from shipwright.ui.widgets.form import Form, hint, number_field, show_text, text_field
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import button, label


class CrewPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        form, ship = Form(MARGIN), draft.ship
        self._officers: dict[str, QLineEdit] = {}
        self._moods: dict[str, QLineEdit] = {}
        self._skills: dict[str, _SkillField] = {}
        form.add_heading("Officers")
        for post in Officers.model_fields:
            title = post.replace("_", " ").capitalize()
            self._officers[post] = text_field(title, partial(self._name_officer, post))
            form.add(title, self._officers[post])
        form.add_heading("Mood")
        for mood in MOODS:
            self._moods[mood] = text_field(mood.title(), partial(self._set_mood, mood))
            form.add(mood.title(), self._moods[mood])
        form.add_heading("Skills")
        form.add_wide(hint("The quality of her crew sets these. Type over any that differ."))
        for skill in skills_of(ship.rules).values():
            self._skills[skill.id] = _SkillField(skill.name, skill, partial(self._set_skill, skill))
            form.add(label(skill.name, wrap=True), self._skills[skill.id])
        form.add_heading("Gunners")
        self._unarmed = hint("Arm her, and each type of weapon can have a gunner of its own.")
        form.add_wide(self._unarmed)
        self._gunners = [_GunnerFields(draft, each) for each in ship.catalog.weapons.values()]
        for gunner in self._gunners:
            form.add_wide(gunner)
        self.setLayout(form)

    def show_ship(self, ship: Ship) -> None:
        design, outfit = ship.design, ship.outfit
        for post, name in design.officers:
            show_text(self._officers[post], name, "Unnamed")
        for mood, field in self._moods.items():
            show_text(field, getattr(design, mood), getattr(outfit.crew, mood) if outfit else "")
        for skill, box in self._skills.items():
            box.setEnabled(outfit is not None)
            if outfit:
                box.show_skill(*outfit.skill(skill), is_own=skill in design.skills)
        self._unarmed.setVisible(not (outfit and outfit.weapons))
        for gunner in self._gunners:
            gunner.show_outfit(outfit)

    def _name_officer(self, post: str, name: str) -> None:
        officers = dict(self.draft.ship.design.officers) | {post: name}
        self.draft.choose("officer", ("officer", post), officers=officers)

    def _set_mood(self, mood: str, text: str) -> None:
        self.draft.choose(mood, mood, **{mood: text})

    def _set_skill(self, skill: Skill, value: int | None) -> None:
        skills = _with(self.draft.ship.design.skills, skill.id, value)
        self.draft.choose("skill", None if value is None else skill, skills=skills)


class _SkillField(QWidget):
    """Shows the value in force and whose it is. Typing overrides it; Reset hands it back."""

    def __init__(self, name: str, skill: Skill, on_edit: Callable[[int | None], None]) -> None:
        super().__init__()
        self._box = number_field(name, on_edit, skill.bounds.low, skill.bounds.high, digits=4)
        self._whose = hint()
        self._reset = button("Reset", partial(on_edit, None), "quiet")
        self._reset.setAccessibleName(f"Reset {name}")
        layout = row(self._box, self._reset, self._whose)
        layout.setStretchFactor(self._whose, 1)
        self.setLayout(layout)

    def show_skill(self, value: Number, whose: str, *, is_own: bool) -> None:
        self._box.show_value(value)
        self._whose.setText("" if is_own else whose + mark(value))
        self._reset.setVisible(is_own)


class _GunnerFields(QWidget):
    def __init__(self, draft: Draft, weapon: Weapon) -> None:
        super().__init__()
        rules = draft.ship.rules
        self._draft, self._weapon = draft, weapon
        self._skill = skills_of(rules)[rules.gunner_skill]
        name = weapon.name_under(rules.id)
        self._name = text_field(f"{name} gunner", self._set_name)
        self._box = _SkillField(f"{name} gunner’s skill", self._skill, self._set_skill)
        title = label(f"{name}: name and {self._skill.name.lower()}", wrap=True)
        self.setLayout(column(title, row(self._name, self._box), spacing=2))

    def show_outfit(self, outfit: Outfit | None) -> None:
        self.setVisible(outfit is not None and outfit.design.weapon_count(self._weapon.id) > 0)
        if outfit:
            gunner, skill = self._gunner(outfit.design), self._skill.id
            show_text(self._name, gunner.name, "Unnamed")
            self._box.show_skill(*outfit.skill(skill, self._weapon), is_own=skill in gunner.skills)

    def _gunner(self, design: Design) -> Gunner:
        return design.gunners.get(self._weapon.id, Gunner())

    def _set_name(self, name: str) -> None:
        self._change("name", name, merge=True)

    def _set_skill(self, value: int | None) -> None:
        skills = _with(self._gunner(self._draft.ship.design).skills, self._skill.id, value)
        self._change("skills", skills, merge=value is not None)

    def _change(self, key: str, value: object, *, merge: bool) -> None:
        design, weapon = self._draft.ship.design, self._weapon.id
        gunner = dict(self._gunner(design)) | {key: value}
        gunners = _with(design.gunners, weapon, gunner if any(gunner.values()) else None)
        self._draft.choose("gunner", ("gunner", weapon, key) if merge else None, gunners=gunners)


def _with(table: Mapping[str, Any], key: str, value: object) -> dict[str, Any]:
    """A value of None takes the key out."""
    return {each: v for each, v in {**table, key: value}.items() if v is not None}
