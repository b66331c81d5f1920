"""The characters aboard, and the crew's own skills and mood."""

from functools import partial

from PySide6.QtWidgets import QLabel, QLineEdit

from shipwright.design.catalog.skills import Skill, skills_at, skills_of
from shipwright.design.choices.characters import Character
from shipwright.design.choices.design import MOODS
from shipwright.design.evaluation.outfit import Outfit
from shipwright.design.ids import Post
from shipwright.design.rule_set import Topic
from shipwright.design.ship import Ship
from shipwright.ui.designer.character_card import CharacterCard, station_of, stations
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.page import MARGIN, DesignPage, focus_and_show
from shipwright.ui.designer.skill_field import SkillField, with_skill
from shipwright.ui.widgets.form import FormLayout, hint, show_text, text_field
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.text import button, label


class CrewPage(DesignPage):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__(draft)
        form, ship = FormLayout(MARGIN), draft.ship
        self._cards, self._shown = column(spacing=6), list[CharacterCard]()
        self._skills: dict[Skill, SkillField] = {}
        self._names: dict[Skill, QLabel] = {}
        self._moods: dict[str, QLineEdit] = {}
        self._gunnery = hint()
        form.add_heading("Characters")
        form.add_wide(hint("A character’s own numbers replace the crew’s at their post."))
        form.add_wide(panel(self._cards))
        form.add_wide(panel(row(button("Add a character", self._add_character), None)))
        form.add_heading("The crew")
        form.add_wide(hint("These come from the crew chosen on the Ship page. Type to change one."))
        for skill in skills_of(ship.rules).values():
            self._skills[skill] = SkillField(skill.name, skill, partial(self._set_skill, skill))
            self._names[skill] = label(skill.name, wrap=True)
            form.add(self._names[skill], self._skills[skill])
            if skill.id == ship.rules.gunner_skill:
                form.add_wide(self._gunnery)
        if ship.offer.shows(Topic.LOYALTY):
            for mood in MOODS:
                self._moods[mood] = text_field(mood.title(), partial(self._set_mood, mood))
                form.add(mood.title(), self._moods[mood])
        self.setLayout(form)

    def show_ship(self, ship: Ship) -> None:
        design, outfit, offered = ship.design, ship.outfit, stations(ship)
        self._shown = pooled(
            self._cards, len(design.company), lambda: CharacterCard(self.draft, self._cards.count())
        )
        for card in self._shown:
            card.show_character(ship, offered)
        for mood, field in self._moods.items():
            show_text(field, getattr(design, mood), getattr(outfit.crew, mood) if outfit else "")
        for skill, box in self._skills.items():
            for each in (box, self._names[skill]):
                each.setHidden(skill.needs_character and not design.company)
            box.setEnabled(outfit is not None)
            if outfit:
                box.show_skill(*outfit.own_skill(None, skill.id), is_own=skill.id in design.skills)
        self._gunnery.setText(_gunnery(outfit) if outfit else "")
        self._gunnery.setVisible(bool(self._gunnery.text()))

    def _add_character(self) -> None:
        """Add one at the first empty post that has a roll to make."""
        ship = self.draft.ship
        company = ship.design.company
        held = set(map(station_of, company))
        empty = (at for at in stations(ship) if at not in held and skills_at(ship.rules, at[0]))
        post, weapon = next(empty, (Post.FREE_HAND, None))
        newcomer = Character(post=post, weapon=weapon)
        self.draft.edit("character", lambda design: design.with_company([*company, newcomer]))
        focus_and_show(self._shown[-1].name)

    def _set_mood(self, mood: str, text: str) -> None:
        self.draft.choose(mood, mood, **{mood: text})

    def _set_skill(self, skill: Skill, value: int | None) -> None:
        skills = with_skill(self.draft.ship.design.skills, skill, value)
        self.draft.choose("skill", None if value is None else skill, skills=skills)


def _gunnery(outfit: Outfit) -> str:
    """Explain the attack figure of each type of weapon, where it differs from the crew's."""
    skill = outfit.rules.gunner_skill
    crews, _ = outfit.own_skill(None, skill)
    figures = ((weapon, outfit.posted_skill(skill, weapon)) for weapon, _ in outfit.batteries)
    return "\n".join(
        f"{outfit.name_of(weapon)}: {figure.explain()}"
        for weapon, figure in figures
        if figure.value != crews
    )
