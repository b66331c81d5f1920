"""The one notice for a file that was made under other rules than the campaign's."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QSizePolicy

from shipwright.campaign.other_rules import OtherRules
from shipwright.core.words import shortened
from shipwright.ui.widgets.form import hint
from shipwright.ui.widgets.layout import column, row
from shipwright.ui.widgets.text import button, set_role, set_tooltip, wrapped

KEEP_ITS_OWN, USE_OURS = "Keep its own rules", "Use the campaign’s"
MOST_SHOWN, MOST_IN_FULL = 3, 20
LONGEST_LINE = 200


class RulesNotice(QFrame):
    """Says what differs, and offers its rules or ours. Once answered, it stays away."""

    def __init__(
        self,
        use_ours: Callable[[], object],
        keep_its_own: Callable[[], object] = lambda: None,
        *,
        wide: bool = False,
    ) -> None:
        super().__init__()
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

    def show_rules(self, other: OtherRules) -> None:
        self._shown = other
        self._headline.setText(other.headline)
        self._differences.setText(first_few(other.differences, MOST_SHOWN))
        self._differences.setVisible(bool(other.differences))
        set_tooltip(self, first_few(other.differences))
        self.setVisible(bool(other) and other != self._answered)

    def ask_again(self) -> None:
        """Forget the answer, because another file has been opened."""
        self._answered = OtherRules()
        self.show_rules(self._shown)

    def _keep(self) -> None:
        self._answered = self._shown
        self.hide()
        self._keep_its_own()


def first_few(lines: Sequence[str], most: int = MOST_IN_FULL) -> str:
    """The first lines of a list, and how many more there are."""
    shown = [shortened(line, LONGEST_LINE) for line in lines[:most]]
    more = len(lines) - len(shown)
    return "\n".join([*shown, f"And {more:,} more."] if more else shown)
