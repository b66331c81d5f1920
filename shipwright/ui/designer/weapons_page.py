"""A card for each weapon in the catalog: where they stand, and their shots."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from shipwright.core.figure import marked
from shipwright.core.words import listed, quoted
from shipwright.design.design import MOST_WEAPONS
from shipwright.design.ids import Position
from shipwright.design.loadout import look_up
from shipwright.design.parts import Ammo, Weapon
from shipwright.design.ship import Ship
from shipwright.ui.designer.draft import Draft
from shipwright.ui.designer.page import MARGIN, Page
from shipwright.ui.designer.previews import SEPARATOR, describe_shot, price_tag
from shipwright.ui.help.terms import terms
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import heading, label, set_role, set_tooltip

MOST_UNKNOWN_NAMED = 10


class WeaponsPage(Page):
    def __init__(self, draft: Draft) -> None:
        super().__init__(draft)
        self._cards = [_WeaponCard(draft, each) for each in draft.ship.catalog.weapons.values()]
        self._unknown = label(role="warning", wrap=True)
        self._unknown.setMinimumWidth(40)
        self.setLayout(column(self._unknown, *self._cards, None, margin=MARGIN - 4))

    def show_ship(self, ship: Ship) -> None:
        for card in self._cards:
            card.show_ship(ship)
        unknown = look_up(ship.design, ship.catalog).unknown
        ids = [quoted(part.id) for part in unknown if part.kind in ("weapon", "ammunition")]
        self._unknown.setText(
            f"Also aboard, and not in the catalog: {listed(ids[:MOST_UNKNOWN_NAMED])}."
        )
        self._unknown.setVisible(bool(ids))


class _WeaponCard(QFrame):
    def __init__(self, draft: Draft, weapon: Weapon) -> None:
        super().__init__()
        rules = draft.ship.rules.id
        self._draft, self._weapon, self._name = draft, weapon, weapon.name_under(rules)
        self._counts: dict[Position, NumberBox] = {}
        self._shots: dict[str, NumberBox] = {}
        hands = weapon.hands(rules)
        facts = [weapon.size.title(), f"{marked(hands)} hand{'' if hands == 1 else 's'}"]
        facts.append(describe_shot(draft.ship, weapon))
        title = row(label(self._name, "strong", wrap=True), label(price_tag(weapon.price), "muted"))
        title.setStretch(0, 1)
        places = row(spacing=4)
        for position in Position:
            place = hint(position.title())
            set_tooltip(place, terms()[place.text()])
            places.addLayout(column(place, self._count(position), spacing=1))
        shots = column(
            heading("Shots aboard"), *map(self._shot_row, weapon.ammo.values()), spacing=5
        )
        shots.setContentsMargins(0, 6, 0, 0)
        self._magazine = panel(shots)
        about = hint(SEPARATOR.join(facts))
        self.setLayout(column(title, about, places, self._magazine, spacing=4, margin=10))
        set_role(self, "card")

    def show_ship(self, ship: Ship) -> None:
        design, weapon = ship.design, self._weapon.id
        for position, box in self._counts.items():
            box.show_value(design.weapon_count(weapon, position))
        for kind, box in self._shots.items():
            box.show_value(design.shots(weapon, kind))
        in_use = any(box.value() or box.hasFocus() for box in self._shots.values())
        self._magazine.setVisible(in_use or design.weapon_count(weapon) > 0)

    def _count(self, position: Position) -> NumberBox:
        on_edit = partial(self._set_count, position)
        box = number_field(f"{self._name}, {position}", on_edit, high=MOST_WEAPONS, digits=3)
        box.setMaximumWidth(2 * box.minimumWidth())
        self._counts[position] = box
        return box

    def _shot_row(self, ammo: Ammo) -> QWidget:
        name = ammo.name_under(self._draft.ship.rules.id)
        box = number_field(f"{self._name}, {name}", partial(self._set_shots, ammo.id), digits=4)
        box.setSingleStep(ammo.pack)
        self._shots[ammo.id] = box
        cost = f"{price_tag(ammo.price)} for {marked(ammo.pack)}"
        title = row(label(name, wrap=True), label(cost, "small"))
        title.setStretch(0, 1)
        effect = hint(describe_shot(self._draft.ship, self._weapon, ammo))
        line = panel(row(column(title, effect, spacing=0), box))
        handling = f"Availability: {ammo.availability}. Storage: {ammo.storage}."
        set_tooltip(line, f"{handling} {ammo.remark}".strip())
        return line

    def _set_count(self, position: Position, count: int) -> None:
        weapon = self._weapon.id
        self._draft.edit(
            "weapons",
            lambda old: old.with_weapons(weapon, position, count),
            ("at", weapon, position),
        )

    def _set_shots(self, kind: str, shots: int) -> None:
        weapon = self._weapon.id
        self._draft.edit("shots", lambda old: old.with_shots(weapon, kind, shots), (weapon, kind))
