"""The row of tools that draw terrain on the chart."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from shipwright.battle.encounter.edits import with_terrain
from shipwright.ui.combat.setup.chart_editor import ChartEditor
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.widgets.layout import pooled, row
from shipwright.ui.widgets.text import heading, menu_text, tipped


class Brushes(QWidget):
    def __init__(
        self, draft: EncounterDraft, chart: ChartEditor, scatter: Callable[[], None]
    ) -> None:
        super().__init__()
        self._draft, self._chart = draft, chart
        self._buttons = row(spacing=4)
        strew = tipped(
            "Scatter", "Add terrain at random. Click again for a different layout", scatter
        )
        self._wipe = tipped("Remove all", "Remove all the terrain", self._remove_all, "quiet")
        line = row(heading("Draw"), self._buttons, strew, None, self._wipe)
        line.setContentsMargins(10, 0, 10, 8)
        self.setLayout(line)
        chart.brush_changed.connect(self.refresh)

    def refresh(self) -> None:
        kinds = self._draft.deployment.any_spec.terrain_kinds
        buttons = pooled(self._buttons, len(kinds), self._new_button)
        for each, (key, kind) in zip(buttons, kinds.items(), strict=True):
            each.setText(menu_text(kind.name))
            each.setAccessibleName(f"Draw {kind.name}")
            each.setChecked(key == self._chart.brush)
        self._wipe.setEnabled(bool(self._draft.encounter.scene.terrain))

    def _new_button(self) -> QPushButton:
        place, button = self._buttons.count(), QPushButton()
        button.setCheckable(True)
        button.clicked.connect(lambda on: self._take(place, on))
        return button

    def _take(self, place: int, on: bool) -> None:
        kinds = list(self._draft.deployment.any_spec.terrain_kinds)
        self._chart.take_brush(kinds[place] if on else None)
        self._chart.setFocus()

    def _remove_all(self) -> None:
        self._draft.edit("remove the terrain", lambda old: with_terrain(old, ()))
