"""The sides of the set-up, and what the GM should know before it is played."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from shipwright.battle.encounter.edits import with_side
from shipwright.battle.state.vessel import MOST_SHIPS
from shipwright.campaign.encounters import stale_ship_warnings
from shipwright.core.words import shortened
from shipwright.design.checks.findings import CARRIED_PART, UNKNOWN_PART
from shipwright.storage.encounters import SUFFIX, ready_made_titles
from shipwright.ui import contents
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.side_card import SideCard
from shipwright.ui.widgets.layout import column, panel, pooled, row
from shipwright.ui.widgets.rules_notice import RulesNotice
from shipwright.ui.widgets.text import button, menu_text, tipped, wrapped

READY_MADE = "Ready-made encounters"
MOST_WARNINGS = 4
LONGEST_NOTES_SHOWN = 1500


class SidesPanel(QWidget):
    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft = draft
        self._cards = column()
        self._add_side = button("Add a side", self._another_side, "quiet")
        tools = row(self._add_side, None, button("Clear", draft.clear, "quiet"))
        self.warnings = wrapped()
        self._warning = panel(column(self.warnings, margin=8), "warning-card")
        self.notice = RulesNotice(draft.workspace, draft.document, draft.use_campaign_rules)
        self.ready_made = tipped(
            READY_MADE,
            "Choose a prepared fight, with its terrain, goals and enemies",
            self._offer,
            "quiet",
        )
        # Each is made from the workspace and the encounter's document, which it may edit.
        extras = [
            contents.load(each)(draft.workspace, draft.document) for each in contents.SETUP_PANELS
        ]
        self._notes = wrapped()
        self._brief = panel(column(self._notes, margin=8), "card")
        self.setLayout(
            column(
                self.notice,
                self._cards,
                tools,
                self._warning,
                *extras,
                self._brief,
                None,
                row(self.ready_made, None),
                margin=10,
            )
        )

    def refresh(self) -> None:
        draft, encounter = self._draft, self._draft.encounter
        for card in pooled(
            self._cards, encounter.sides, lambda: SideCard(draft, self._cards.count())
        ):
            card.refresh()
        self._add_side.setEnabled(encounter.sides < MOST_SHIPS)
        warnings = list(dict.fromkeys(self._warnings()))
        self.warnings.setText("\n".join(warnings[:MOST_WARNINGS]))
        self._warning.setVisible(bool(warnings))
        self._notes.setText(shortened(encounter.scene.notes.strip(), LONGEST_NOTES_SHOWN))
        self._brief.setVisible(bool(self._notes.text()))
        self.notice.show_rules(draft.other_rules)
        has_saved = bool(draft.workspace.files(SUFFIX))
        self.ready_made.setText("Saved and ready-made encounters" if has_saved else READY_MADE)

    def _warnings(self) -> Iterator[str]:
        deployment = self._draft.deployment
        yield from stale_ship_warnings(deployment.encounter, self._draft.workspace.campaign.fleet)
        for ship in {id(spec): spec.ship for spec in deployment.specs}.values():
            for finding in ship.findings:
                if finding.code in (UNKNOWN_PART, CARRIED_PART):
                    yield f"{ship.name}: {finding.message}"
        yield from deployment.remarks

    def _another_side(self) -> None:
        side = self._draft.encounter.sides
        self._draft.edit("add a side", lambda old: with_side(old, side))
        self._draft.set_destination(side)
        self._draft.wants_ships.emit()

    def _offer(self) -> None:
        workspace, menu = self._draft.workspace, QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        if saved := workspace.files(SUFFIX):
            menu.addAction("Saved in this campaign").setEnabled(False)
            for path in saved:
                menu.addAction(menu_text(path.stem), partial(workspace.open_path, path))
        for rules in workspace.catalog.rule_sets.values():
            titles = ready_made_titles(rules.id) if workspace.book in (None, rules.id) else {}
            if titles and (saved or not workspace.book):
                menu.addSeparator()
                menu.addAction(menu_text(f"Ready-made for {rules.name}")).setEnabled(False)
            for path, title in titles.items():
                menu.addAction(menu_text(title), partial(self._draft.open_ready_made, path))
        menu.popup(self.ready_made.mapToGlobal(self.ready_made.rect().topLeft()))
