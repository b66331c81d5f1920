"""A card for each weapon on offer: what it does, where they stand, and their shots."""

from functools import partial

from PySide6.QtWidgets import QFrame, QWidget

from shipwright.core.figure import marked
from shipwright.core.words import listed, quoted, sentence
from shipwright.design.catalog.parts import Ammo, Weapon
from shipwright.design.choices.design import MOST_WEAPONS, Design
from shipwright.design.evaluation import arming
from shipwright.design.evaluation.firepower import firepower
from shipwright.design.evaluation.loadout import look_up
from shipwright.design.ids import Position
from shipwright.design.ship import Ship
from shipwright.sheet.art.drawing import lone_icon
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.options import part_description
from shipwright.ui.designer.page import MARGIN, DesignPage
from shipwright.ui.designer.previews import join_phrases, price_tag
from shipwright.ui.help.terms import terms
from shipwright.ui.widgets.form import hint, number_field
from shipwright.ui.widgets.inputs import NumberBox
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.ship_art import Emblem
from shipwright.ui.widgets.text import heading, label, set_role, set_tooltip, wrapped

MOST_UNKNOWN_NAMED = 10


class WeaponsPage(DesignPage):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__(draft)
        self._cards = [_WeaponCard(draft, each) for each in draft.ship.catalog.weapons.values()]
        self._unknown = wrapped("warning")
        self.setLayout(column(self._unknown, *self._cards, None, margin=MARGIN - 4))

    def show_ship(self, ship: Ship) -> None:
        for card in self._cards:
            card.show_ship(ship)
        unknown = look_up(ship.design, ship.catalog).unknown
        ids = [quoted(part.id) for part in unknown if part.kind in ("weapon", "ammunition")]
        self._unknown.setText(
            f"These parts are aboard, but are unknown: {listed(ids[:MOST_UNKNOWN_NAMED])}."
        )
        self._unknown.setVisible(bool(ids))


class _WeaponCard(QFrame):
    def __init__(self, draft: DesignDraft, weapon: Weapon) -> None:
        super().__init__()
        ship = draft.ship
        self._draft, self._weapon, self._name = draft, weapon, weapon.name_under(ship.rules.id)
        self._counts: dict[Position, NumberBox] = {}
        self._places = {position: hint() for position in Position}
        self._shots = [_ShotRow(draft, weapon, ammo) for ammo in weapon.ammo.values()]
        self._firepower = wrapped()
        hands = weapon.hands(ship.rules.id)
        crew = f"needs {marked(hands)} crew"
        facts = hint(join_phrases(price_tag(ship, weapon.price), weapon.size.title(), crew))
        name = column(wrapped("strong", self._name), facts, spacing=0)
        title = row(Emblem(lone_icon(weapon), round(2.2 * self.fontMetrics().height())), name)
        places = row(spacing=4)
        for position in Position:
            places.addLayout(column(self._places[position], self._count(position), spacing=1))
        shots = column(heading("Shots aboard"), *self._shots, spacing=8)
        shots.setContentsMargins(0, 6, 0, 0)
        self._shots_panel = panel(shots)
        lines = (title, hint(part_description(weapon)), self._firepower, places, self._shots_panel)
        self.setLayout(column(*lines, spacing=4, margin=10))
        set_role(self, "card")

    def show_ship(self, ship: Ship) -> None:
        design, weapon = ship.design, self._weapon
        for position, box in self._counts.items():
            box.show_value(design.weapon_count(weapon.id, position))
            where = ship.can.position_name(position)
            if self._places[position].text() != where.title():
                self._places[position].setText(where.title())
                set_tooltip(self._places[position], terms().get(where.title(), ""))
                box.setAccessibleName(f"{self._name}, {where}")
        in_use = design.weapon_count(weapon.id) > 0 or any(
            row.in_use(design) for row in self._shots
        )
        self.setVisible(in_use or ship.offer.has(weapon))
        self._shots_panel.setVisible(in_use)
        if in_use:
            for shots in self._shots:
                shots.show_ship(ship)
        shot = firepower(ship.outfit, weapon) if ship.outfit else None
        self._firepower.setVisible(shot is not None)
        if shot:
            self._firepower.setText(f"{sentence(shot.summary)}.")
            set_tooltip(self._firepower, f"{shot.attack.explain()}\n{shot.working}")

    def _count(self, position: Position) -> NumberBox:
        on_edit = partial(self._set_count, position)
        box = number_field(f"{self._name}, {position}", on_edit, high=MOST_WEAPONS, digits=3)
        box.setMaximumWidth(2 * box.minimumWidth())
        self._counts[position] = box
        return box

    def _set_count(self, position: Position, count: int) -> None:
        weapon, outfit = self._weapon, self._draft.ship.outfit

        def change(design: Design) -> Design:
            design = design.with_weapons(weapon.id, position, count)
            return arming.adjust_ammo(outfit, design) if outfit else design

        self._draft.edit("weapons", change, ("at", weapon.id, position))


class _ShotRow(QWidget):
    def __init__(self, draft: DesignDraft, weapon: Weapon, ammo: Ammo) -> None:
        super().__init__()
        self._draft, self._weapon, self._ammo = draft, weapon, ammo
        name, whose = (part.name_under(draft.ship.rules.id) for part in (ammo, weapon))
        self._box = number_field(f"{whose}, {name}", self._set_shots, digits=4)
        self._box.setSingleStep(ammo.pack)
        self._effect = hint()
        cost = f"{price_tag(draft.ship, ammo.price)} for {marked(ammo.pack)}"
        title = row(wrapped(text=name), label(cost, "small"))
        title.setStretch(0, 1)
        self.setLayout(row(column(title, self._effect, spacing=0), self._box))

    def in_use(self, design: Design) -> bool:
        return self._box.hasFocus() or design.shots(self._weapon.id, self._ammo.id) > 0

    def show_ship(self, ship: Ship) -> None:
        ammo = self._ammo
        self.setVisible(self.in_use(ship.design) or ship.offer.has(ammo))
        self._box.show_value(ship.design.shots(self._weapon.id, ammo.id))
        tips = [
            part_description(ammo),
            f"Availability: {ammo.availability}. Storage: {ammo.storage}.",
        ]
        if ship.outfit and (shot := firepower(ship.outfit, self._weapon, ammo)):
            damage = f"; {shot.per_round_text} a round" if shot.per_round else ""
            self._effect.setText(f"{sentence(shot.effect)}, range {shot.reach}{damage}")
            tips.append(shot.working)
        set_tooltip(self, "\n".join(filter(None, [*tips, sentence(ammo.remark)])))

    def _set_shots(self, shots: int) -> None:
        weapon, kind = self._weapon.id, self._ammo.id
        self._draft.edit("shots", lambda old: old.with_shots(weapon, kind, shots), (weapon, kind))
