"""The bar across the top of the window: tabs, brief messages, and the custom rules in force."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFrame, QSizePolicy, QTabBar

from shipwright.core.words import quoted
from shipwright.ui.widgets.layout import row
from shipwright.ui.widgets.text import label, set_role
from shipwright.ui.workspace import Workspace

REMARK_MILLISECONDS = 6000


class Header(QFrame):
    def __init__(self, workspace: Workspace, titles: Iterable[str]) -> None:
        super().__init__()
        self._workspace = workspace
        self.bar = QTabBar(expanding=False, usesScrollButtons=False)
        self.bar.setAccessibleName("Tabs")
        self.bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        set_role(self.bar, "main")
        for title in titles:
            self.bar.addTab(title)
        self._remark, self._house = label(role="muted"), label(role="muted")
        self._remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._remark.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line = row(self.bar, self._remark, self._house, spacing=16)
        line.setStretch(1, 1)
        line.setContentsMargins(8, 0, 14, 0)
        self.setLayout(line)
        set_role(self, "header")

        self._timer = QTimer(self, singleShot=True, interval=REMARK_MILLISECONDS)
        self._timer.timeout.connect(self._remark.clear)
        workspace.catalog_changed.connect(self._name_house_rules)
        self._name_house_rules()
        workspace.campaign_changed.connect(self._offer_campaign_tab)
        self._offer_campaign_tab()

    def remark(self, text: str) -> None:
        """Show a brief message for a few seconds."""
        self._remark.setText(text)
        self._timer.start()

    def offer_tab(self, index: int, visible: bool = True) -> None:
        """Show or hide a tab."""
        if visible != self.bar.isTabVisible(index):  # or Qt forgets to lay the last change out
            self.bar.setTabVisible(index, visible)
            self.bar.updateGeometry()

    def _offer_campaign_tab(self) -> None:
        """Keep the Campaign tab off a newcomer's first screen."""
        campaign, last = self._workspace.campaign, self.bar.count() - 1
        is_open = self.bar.currentIndex() == last
        self.offer_tab(last, is_open or campaign.has_history or bool(campaign.name))

    def _name_house_rules(self) -> None:
        house = self._workspace.catalog.house
        name = f": {quoted(house.own_name, 40)}" if house.own_name else " in force"
        self._house.setText(f"∆ Custom rules{name}" if house.title else "")
