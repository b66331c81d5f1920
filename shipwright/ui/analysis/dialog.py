"""The base of the analysis dialogs: a background job, its progress and a Stop button."""

from typing import Self

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QLayout, QProgressBar, QSizePolicy, QWidget

from shipwright.ui.analysis.job import BackgroundJob
from shipwright.ui.widgets.layout import column, panel, row
from shipwright.ui.widgets.text import button, label, set_role
from shipwright.ui.workspace import Workspace

STEPS = 1000
FRAME = QSize(20, 40)  # room for the title bar and borders


class AnalysisDialog(QDialog):
    """A dialog that keeps its choices and results when closed. A window has one of each kind."""

    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(parent)
        self.workspace = workspace
        self.job = BackgroundJob(workspace, self)
        self.status = label(role="muted", wrap=True)
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._bar = QProgressBar(maximum=STEPS, textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedSize(180, 8)
        self._stop = button("Stop", self.stop)
        self.job.running_changed.connect(self._show_running)
        self.job.failed.connect(self.show_error)
        self.finished.connect(self.stop)
        workspace.view_changed.connect(self._discard)

    @classmethod
    def of(cls, workspace: Workspace, parent: QWidget) -> Self:
        """Return the window's dialog of this kind, creating it on first use."""
        window = parent.window()
        return window.findChild(cls) or cls(workspace, window)

    def lay_out(self, title: str, size: QSize, body: QLayout) -> None:
        """Put `body` above the footer, and size the dialog to fit the screen."""
        foot = row(self.status, self._bar, self._stop, button("Close", self.reject), margin=10)
        foot.setStretch(0, 1)
        page = column(body, panel(foot, "footer"), spacing=0)
        page.setStretch(0, 1)
        self.setLayout(page)
        self.setWindowTitle(title)
        self.resize(size.boundedTo(self.screen().availableSize() - FRAME))
        self._show_running(False)

    def bring_to_front(self) -> None:
        self.show()
        self.raise_()
        self.activateWindow()

    def hide_and_offer_return(self, text: str) -> None:
        """Hide, so as not to cover what has just been opened, and offer a way back."""
        self.hide()
        self.workspace.tell(text, ("Back to the results", self.bring_to_front), topic=type(self))

    def show_status(self, text: str, share_done: float = 0) -> None:
        self.status.setText(text)
        set_role(self.status, "muted")
        self._bar.setValue(round(STEPS * share_done))

    def show_error(self, text: str) -> None:
        self.status.setText(text)
        set_role(self.status, "error")

    def stop(self) -> None:
        if self.job.running:
            self.job.cancel()
            self.show_status(f"Stopped. {self.status.text()}")

    def _discard(self) -> None:
        """Delete the dialog when the book changes, since its words are the old book's."""
        self.reject()
        self.workspace.withdraw(type(self))
        self.setParent(None)
        self.deleteLater()

    def _show_running(self, running: bool) -> None:
        self._bar.setVisible(running)
        self._stop.setVisible(running)
