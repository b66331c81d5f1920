"""The one notice for a file that was made under other rules than the campaign's."""

import hashlib
import os
from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtWidgets import QFrame, QSizePolicy

from shipwright.campaign.other_rules import OtherRules
from shipwright.core.words import shortened
from shipwright.ui.document import Document
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import button, set_role, set_tooltip, wrapped
from shipwright.ui.workspace import Workspace

KEEP_ITS_OWN, USE_OURS = "Keep its own rules", "Use the campaign’s rules"
MOST_SHOWN, MOST_IN_FULL = 3, 20
LONGEST_LINE = 200
KEPT_RULES = "kept_rules"  # a group of settings: for each file, the differences that were accepted


class RulesNotice(QFrame):
    """A notice that lists how a file's rules differ, and offers its rules or the campaign's.

    "Keep its own rules" is remembered for that file, until the differences change.
    """

    def __init__(
        self,
        workspace: Workspace,
        document: Document[Any],
        use_ours: Callable[[], object],
        keep_its_own: Callable[[], object] = lambda: None,
        *,
        wide: bool = False,
    ) -> None:
        super().__init__()
        self._settings, self._document = workspace.campaign_settings, document
        self._keep_its_own = keep_its_own
        self._shown = self._answered = OtherRules()
        self._headline, self._differences = wrapped("strong"), hint()
        words = column(self._headline, self._differences, spacing=2)
        buttons = (button(KEEP_ITS_OWN, self._keep), button(USE_OURS, use_ours))
        layout = row(words, *buttons) if wide else column(words, *buttons, spacing=4)
        layout.setContentsMargins(12, 8, 10, 8)
        layout.setStretch(0, int(wide))
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        set_role(self, "banner")
        self.hide()
        document.replaced.connect(self._start_over)

    def show_rules(self, other: OtherRules) -> None:
        """Show these differences, unless there are none or they were accepted before."""
        self._shown = other
        self._headline.setText(other.headline)
        self._differences.setText(first_few(other.differences, MOST_SHOWN))
        self._differences.setVisible(bool(other.differences))
        set_tooltip(self, first_few(other.differences))
        self.setVisible(bool(other) and other != self._answered)
        if other and other != self._answered and self._is_remembered():
            self._keep()

    def _start_over(self) -> None:
        """Forget the last file's answer, because another has been opened."""
        self._answered = OtherRules()
        self.show_rules(self._shown)

    def _keep(self) -> None:
        self._answered = self._shown
        if key := self._settings_key():
            self._settings.setValue(key, _digest(repr(self._shown).encode()))
        self.hide()
        self._keep_its_own()

    def _is_remembered(self) -> bool:
        key = self._settings_key()
        return bool(key) and self._settings.value(key) == _digest(repr(self._shown).encode())

    def _settings_key(self) -> str:
        path = self._document.path
        return f"{KEPT_RULES}/{_digest(os.fsencode(path))}" if path else ""


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def first_few(lines: Sequence[str], most: int = MOST_IN_FULL) -> str:
    """Join the first lines of a list, and say how many more there are."""
    shown = [shortened(line, LONGEST_LINE) for line in lines[:most]]
    more = len(lines) - len(shown)
    return "\n".join([*shown, f"And {more:,} more."] if more else shown)
