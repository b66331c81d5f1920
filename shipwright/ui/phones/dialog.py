"""The Invite players window: the code to scan, who has joined, and help with connecting."""

from functools import partial
from io import BytesIO

import segno
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QLabel, QLineEdit, QWidget

from shipwright.core.errors import ShipwrightError
from shipwright.phones.lobby import Link
from shipwright.ui import prompts
from shipwright.ui.combat.session import Session
from shipwright.ui.contents import COMBAT_TAB
from shipwright.ui.phones.addresses import own_addresses
from shipwright.ui.phones.invitation import Invitation
from shipwright.ui.widgets.layout import column, panel, pooled, row, scrolling
from shipwright.ui.widgets.narrow import OneLine, Picker
from shipwright.ui.widgets.text import button, heading, label, set_tooltip, tipped, wrapped
from shipwright.ui.workspace import Workspace

ADDRESS = "phones/address"
CODE_PIXELS = 250
HELP_AFTER_MILLISECONDS = 45_000  # with nobody connected
CAUSES = (
    "• The phone is not on the same Wi-Fi as this computer.\n"
    "• It is a guest Wi-Fi, which keeps devices apart. Use a phone’s hotspot instead.\n"
    "• This computer’s firewall blocks Shipwright. On Windows, make the network “private”.\n"
    "• This computer has several addresses. Try another one:"
)


def invite_players(workspace: Workspace, parent: QWidget) -> None:
    """Start listening for phones, if that has not begun, and show the code to scan."""
    workspace.tab_needed.emit(COMBAT_TAB)
    window = parent.window()
    session = window.findChild(Session)
    assert session
    (window.findChild(InviteDialog) or InviteDialog(session, window)).invite()


class _SeatLine(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.state = OneLine("strong"), label(role="muted")
        self.free: partial[None] | None = None
        self.button = button("Free the seat", lambda: self.free and self.free(), "quiet")
        policy = self.button.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.button.setSizePolicy(policy)
        line = row(self.name, self.state, self.button)
        line.setStretch(0, 1)
        self.setLayout(line)


class InviteDialog(QDialog):
    """The Invite players window. Closing it leaves the phones connected."""

    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle("Invite players")
        self._session, self._settings = session, session.workspace.settings
        self.invitation = Invitation(session)
        self.side = Picker("Link for")
        self.code = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        self.code.setFixedSize(CODE_PIXELS, CODE_PIXELS)
        self.code.setAccessibleName("The link as a QR code")
        self.link = QLineEdit(readOnly=True)
        self.link.setAccessibleName("Link")
        self._seats, self._others = column(spacing=0), wrapped("muted")
        self.freeze, self.blank = QCheckBox("Freeze the phones"), QCheckBox("Blank the phones")
        set_tooltip(self.freeze, "They keep what they show now, and take no orders")
        set_tooltip(self.blank, "They show nothing, and take no orders")
        self.address, self.public = Picker("This computer’s address"), QLineEdit()
        self.public.setAccessibleName("Your tunnel’s address")
        self.public.setPlaceholderText("https://my-table.example.org")
        self._problem, self._tunnel = wrapped("error"), wrapped("small")
        self._help = panel(column(wrapped("", CAUSES), self.address, self._tunnel, self.public))
        self._ask = tipped(
            "Nobody can connect?", "Causes, and other addresses", self._help.show, "quiet"
        )
        self._lay_out()
        self._help.hide()
        self.invitation.changed.connect(self.refresh)
        self.side.activated.connect(self.refresh)
        self.freeze.toggled.connect(self._pause)
        self.blank.toggled.connect(self._pause)
        self.address.activated.connect(self._choose_address)
        self.public.editingFinished.connect(self._set_public_address)

    def _lay_out(self) -> None:
        how = wrapped("muted", "Players point their phone’s camera at this, and tap their name.")
        copy = button("Copy", lambda: QApplication.clipboard().setText(self.link.text()))
        left = panel(column(self.side, self.code, how, row(self.link, copy, spacing=4), None))
        left.setFixedWidth(CODE_PIXELS)
        seats = (heading("Who has joined"), self._seats, self._others)
        help_ = (row(self._ask, None), self._help, self._problem)
        right = scrolling(panel(column(*seats, *help_, None)))
        buttons = row(
            tipped("Make new links…", "The old links stop working", self._make_new_links),
            tipped("Stop inviting…", "Disconnect every phone", self._stop),
            None,
            tipped("Close", "The phones stay connected", self.hide, "primary"),
        )
        pausing = row(self.freeze, self.blank, None, spacing=16)
        self.setLayout(
            column(row(left, right, spacing=20), pausing, buttons, spacing=12, margin=16)
        )
        for each in self.findChildren(type(copy)):
            each.setAutoDefault(False)  # Enter in an address must press nothing
        self.resize(700, 500)

    def invite(self) -> None:
        """Show the window, and start listening if that has not begun."""
        if not self.invitation.server:
            addresses = own_addresses()
            self.address.offer(addresses, self._settings.value(ADDRESS))
            self._help.setVisible(len(addresses) == 1 and not self._settings.contains(ADDRESS))
            self._listen()
            QTimer.singleShot(HELP_AFTER_MILLISECONDS, self, self._help_if_nobody_came)
        self.show()
        self.raise_()
        self.activateWindow()

    def refresh(self) -> None:
        server, links = self.invitation.server, self.invitation.lobby.links
        self.side.offer({link: self._name_of(link) for link in links}, self.side.currentData())
        self.side.setVisible(len(links) > 1)
        link = self.side.currentData()
        if (url := server.url(link) if server else "") != self.link.text():
            self.link.setText(url)
            self.link.setCursorPosition(0)
            self.code.setPixmap(_qr_code(url) if url else QPixmap())
        if server:
            local = f"{server.address}, port {server.port}"
            self._tunnel.setText(f"For friends far away, point a tunnel at {local}. Its address:")
        self._show_seats(link)

    def _name_of(self, link: Link) -> str:
        if link.side is None or not self._session.has_fight:
            return "Link for the party"
        return f"Link for {self._session.fight.scene.side_name(link.side)}"

    def _show_seats(self, link: Link) -> None:
        lines = pooled(self._seats, len(link.places), _SeatLine)
        for line, (key, place) in zip(lines, link.places.items(), strict=True):
            holder = link.holders.get(key)
            line.name.setText(f"{place.name}, {place.post.lower()}" if place.post else place.name)
            line.state.setText("Free" if not holder else "Here" if holder.phones else "Away")
            line.button.setVisible(bool(holder))
            line.button.setAccessibleName(f"Free the seat of {place.name}")
            line.free = partial(self._free, link, key)
        watching = len(set(link.browsers.values()) - set(link.holders.values()))
        notes = [
            "You can act for anyone, from the Combat tab."
            if link.places
            else "There are no seats until you start a fight, or have a fleet.",
            f"Connected with no seat: {watching}." if watching else "",
        ]
        self._others.setText(" ".join(notes))

    def _free(self, link: Link, key: str) -> None:
        self.invitation.lobby.free_seat(link, key)
        self.refresh()

    def _listen(self) -> None:
        try:
            self.invitation.listen(self.address.currentData())
        except ShipwrightError as error:
            self._problem.setText(str(error))
            self._help.show()
            self.refresh()
        else:
            self._set_public_address()

    def _choose_address(self) -> None:
        self._settings.setValue(ADDRESS, self.address.currentData())
        self._listen()

    def _set_public_address(self) -> None:
        self._problem.clear()
        try:
            if server := self.invitation.server:
                server.set_public_address(self.public.text())
        except ShipwrightError as error:
            self._problem.setText(str(error))
        self.refresh()

    def _help_if_nobody_came(self) -> None:
        if not any(link.browsers for link in self.invitation.lobby.links):
            self._help.show()

    def _pause(self) -> None:
        lobby = self.invitation.lobby
        lobby.is_frozen, lobby.is_blank = self.freeze.isChecked(), self.blank.isChecked()
        lobby.send_pages()

    def _make_new_links(self) -> None:
        detail = "Every phone is disconnected, and must scan the new code."
        if prompts.ask(self, "Make new links?", detail, "Make new links"):
            self.invitation.lobby.make_new_links()
            self.refresh()

    def _stop(self) -> None:
        if prompts.ask(self, "Stop inviting?", "Every phone is disconnected.", "Stop inviting"):
            self.invitation.stop()
            self.freeze.setChecked(False)
            self.blank.setChecked(False)
            self.hide()


def _qr_code(url: str) -> QPixmap:
    """Draw a link as a QR code, black on white in any theme, with whole pixels to a square."""
    code, png, picture = segno.make(url, error="m", micro=False), BytesIO(), QPixmap()
    code.save(png, kind="png", scale=CODE_PIXELS // int(code.symbol_size()[0]))
    picture.loadFromData(png.getvalue())
    return picture
