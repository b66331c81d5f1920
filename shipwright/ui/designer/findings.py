"""What is wrong with the design, each with its fixes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QFrame, QPushButton, QSizePolicy, QWidget

from shipwright.design.checks.approval import NEEDS_APPROVAL
from shipwright.design.checks.findings import CARRIED_PART, Finding, Fix, Severity, note
from shipwright.design.checks.rule_differences import OTHER_RULES
from shipwright.design.ship import Ship
from shipwright.ui.contents import HOUSE_RULES_TAB
from shipwright.ui.designer.draft import DesignDraft
from shipwright.ui.designer.previews import preview
from shipwright.ui.widgets.faults import finding_name
from shipwright.ui.widgets.layout import column, pooled
from shipwright.ui.widgets.text import heading, label, menu_text, set_role, set_tooltip, wrapped

MOST_SHOWN = 30
LOOKS = {
    Severity.ERROR: ("Error", "error"),
    Severity.WARNING: ("Warning", "warning"),
    Severity.NOTE: ("Note", "muted"),
}


class FindingList(QWidget):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self._cards = column(spacing=6)
        self._rest = label(role="muted")
        self.setLayout(column(heading("Errors and notes"), self._cards, self._rest, spacing=4))

    def show_ship(self, ship: Ship) -> None:
        findings = [*ship.findings, *_approval(ship)]
        if self._draft.workspace.refitting:  # a fleet's ship has no rules of its own
            findings = [each for each in findings if each.code != OTHER_RULES]
        shown = findings[:MOST_SHOWN]
        cards = pooled(self._cards, len(shown), partial(_FindingCard, self._draft))
        for card, finding in zip(cards, shown, strict=True):
            card.show_finding(ship, finding)
        more = len(findings) - len(shown)
        self._rest.setText(f"And {more:,} more.")
        self._rest.setVisible(bool(more))
        self.setVisible(bool(shown))


def _approval(ship: Ship) -> list[Finding]:
    """Make a note that the GM has approved the design, with a fix that withdraws that."""
    design = ship.design
    if not design.approved or any(each.code == NEEDS_APPROVAL for each in ship.findings):
        return []
    withdraw = Fix("Remove the approval", design.changed(approved=()))
    return [note("approved", "The GM has approved everything aboard.", "", withdraw)]


def _fixes(ship: Ship, finding: Finding) -> Sequence[Fix]:
    if finding.waived:
        return [Fix("Stop allowing it", ship.design.with_waiver(finding.code, False))]
    if finding.can_be_waived:
        return [*finding.fixes, Fix("The GM allows it", ship.design.with_waiver(finding.code))]
    return finding.fixes


class _FindingCard(QFrame):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self._title = label()
        self._message = wrapped()
        self._buttons = column(spacing=0)
        self._adopt = _Link("Add these parts to my custom rules")
        self._adopt.clicked.connect(self._adopt_parts)
        layout = column(self._title, self._message, self._buttons, self._adopt, spacing=2)
        layout.setContentsMargins(10, 6, 8, 6)
        self.setLayout(layout)

    def show_finding(self, ship: Ship, finding: Finding) -> None:
        is_in_the_notice = finding.code == OTHER_RULES and self._draft.other_rules.differences
        fixes = () if is_in_the_notice else _fixes(ship, finding)
        word, role = ("Allowed", "muted") if finding.waived else LOOKS[finding.severity]
        self._title.setText(f"{word}: {finding_name(ship, finding)}")
        set_role(self._title, role)
        set_role(self, f"{finding.severity}-card")
        self._message.setText(finding.message)
        buttons = pooled(self._buttons, len(fixes), partial(_FixButton, self._draft))
        for button, fix in zip(buttons, fixes, strict=True):
            button.show_fix(fix)
        self._adopt.setVisible(finding.code == CARRIED_PART)

    def _adopt_parts(self) -> None:
        self._draft.workspace.show_tab(HOUSE_RULES_TAB, self._draft.ship.design)


class _Link(QPushButton):
    def __init__(self, text: str = "") -> None:
        super().__init__()
        set_role(self, "fix")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._text = label(role="link", wrap=True)  # a button's own text cannot wrap
        self.setLayout(column(self._text, margin=3))
        self.set_text(text)

    def set_text(self, text: str) -> None:
        self._text.setText(f"→ {text}")
        self.setAccessibleName(text)

    def sizeHint(self) -> QSize:
        return self._text.minimumSizeHint()


class _FixButton(_Link):
    def __init__(self, draft: DesignDraft) -> None:
        super().__init__()
        self._draft = draft
        self.clicked.connect(self._apply)

    def show_fix(self, fix: Fix) -> None:
        self._fix = fix
        self.set_text(fix.label)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:  # priced only when someone asks
            after = self._draft.try_edit(lambda _: self._fix.design)
            set_tooltip(self, f"{self._fix.label}\n{preview(self._draft.ship, after)}".strip())
        return super().event(event)

    def _apply(self) -> None:
        self._draft.edit(menu_text(f"“{self._fix.label}”"), lambda _: self._fix.design)
