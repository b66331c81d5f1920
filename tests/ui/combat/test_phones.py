"""Inviting players from the window. Everything here listens on loopback."""

import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtWidgets import QPushButton
from websockets.exceptions import ConnectionClosed

from shipwright.ui.phones import dialog, invitation
from shipwright.ui.phones.addresses import own_addresses
from tests.phones.tables import PATIENCE, Client, socket_of
from tests.table.seats import crewed, duel


@pytest.fixture
def invited(table, monkeypatch):
    monkeypatch.setattr(dialog, "own_addresses", lambda: {"127.0.0.1": "This computer"})
    monkeypatch.setattr(invitation, "USUAL_PORT", 0)
    table.show(duel("redmoon", crewed("gull"), "wolf"), computer={1})
    table.show_panel("Players")
    table.press("Invite players")
    table.show_panel("Orders")
    return table.window.findChild(dialog.InviteDialog)


@pytest.fixture
def meanwhile(qtbot):
    """Do what a phone does, while the window goes on with its events."""
    with ThreadPoolExecutor(1) as pool:

        def meanwhile(work, *arguments):
            result = pool.submit(work, *arguments)
            qtbot.waitUntil(result.done, timeout=PATIENCE * 1000)
            return result.result()

        yield meanwhile


def test_a_phone_steers_the_gm_undoes_it_and_acts_for_the_absent(table, invited, meanwhile):
    with socket_of(invited.link.text()) as page:
        helm = meanwhile(Client, page)
        meanwhile(helm.sit, "Bo")
        assert meanwhile(helm.choose, "course") == ""
        assert ("Gull" in table.log.splitlines()[-1], table.fight.acting.moved) == (True, True)
        assert table.session.document.worth_saving
        meanwhile(helm.until, lambda _: not helm.choices("course"))
        table.session.act(lambda each: each.undo())
        meanwhile(helm.until, lambda _: helm.choices("course"))
        table.press("Fire")
        meanwhile(helm.until, lambda page: "fires" in str(page["news"]))


def test_the_gm_frees_a_seat_and_makes_new_links(invited, meanwhile, user):
    link = invited.link.text()
    with socket_of(link) as page:
        helm = meanwhile(Client, page)
        meanwhile(helm.sit, "Bo")
        buttons = {each.accessibleName(): each for each in invited.findChildren(QPushButton)}
        buttons["Free the seat of Bo"].click()
        meanwhile(helm.until, lambda page: not any(seat["taken"] for seat in page["seats"]))
        user.answers.append("Make new links")
        next(b for b in invited.findChildren(QPushButton) if "new links" in b.text()).click()
        with pytest.raises(ConnectionClosed, match="4000"):
            meanwhile(helm.until, lambda _: False)
    assert invited.link.text() not in ("", link)


def test_switching_campaign_stops_the_listening(table, invited, tmp_path):
    server = invited.invitation.server
    (tmp_path / "Another").mkdir()
    table.window.switch_to(tmp_path / "Another")
    assert table.window.findChild(dialog.InviteDialog) is None
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((server.address, server.port))


def test_a_fight_that_the_gm_only_resolves_is_not_shown(table, invited, meanwhile):
    with socket_of(invited.link.text()) as page:
        watcher = meanwhile(Client, page)
        table.press("New fight")
        table.start("Resolve", "Gull", "Otter")
        assert meanwhile(watcher.read)["screen"] == "between"


def test_loopback_is_the_last_address_offered(qapp):
    assert list(own_addresses())[-1] == "127.0.0.1"


def test_no_server_is_imported_until_players_are_invited():
    script = "import sys, shipwright.ui.combat.tab; assert 'websockets' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
