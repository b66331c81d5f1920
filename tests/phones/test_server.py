"""What the server gives out, and what it refuses."""

import http.client
import logging
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, closing
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from shipwright.core.errors import ShipwrightError
from shipwright.phones.lobby import Lobby
from shipwright.phones.server import Limits, Server
from shipwright.storage.battles import load_battle
from tests.phones.tables import PATIENCE, Client, ambush, hosted, socket_of


@pytest.fixture
def served():
    with hosted(ambush("redmoon"), Limits(pages=3, strangers=4)) as found:
        yield found


def get(url, path=None, **headers):
    parts = urlsplit(url)
    with closing(http.client.HTTPConnection(parts.netloc, timeout=PATIENCE)) as connection:
        connection.request("GET", path or parts.path, headers=headers)
        response = connection.getresponse()
        return response.status, response.read(), response.headers


def test_the_page_comes_with_a_policy_that_allows_nothing_from_elsewhere(served):
    status, body, headers = get(served[2])
    assert (status, b"<title>Shipwright" in body) == (200, True)
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert headers["Referrer-Policy"] == "no-referrer"


def test_without_the_secret_nothing_is_served_and_nothing_is_logged(served, caplog):
    caplog.set_level(logging.DEBUG)
    url, path = served[2], urlsplit(served[2]).path
    paths = ("/", "/app.js", f"{path[:-2]}/", f"{path}../../catalog.toml", f"{path}pictures/0")
    assert {get(url, each)[0] for each in paths} == {404}
    assert get(url)[0] == 200
    assert path[1:-1] not in caplog.text


def test_a_foreign_host_or_origin_is_refused_until_it_is_the_gms_tunnel(served):
    _, server, url = served
    assert get(url, Host="table.example")[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        socket_of(url, origin="https://table.example").__enter__()
    server.set_public_address("Table.example")
    assert get(url, Host="table.example", Origin="https://table.example")[0] == 200
    with pytest.raises(ShipwrightError, match="is not an address"):
        server.set_public_address("https://a b/c")


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"type": "undo"}', '{"type": "sit", "seats": 1}', "9" * 9000, b"\xff"]
)
def test_a_bad_message_closes_that_page_and_no_other(served, text):
    with socket_of(served[2]) as good, socket_of(served[2]) as bad:
        client = Client(good)
        bad.send(text)
        with pytest.raises(ConnectionClosed):
            bad.recv(PATIENCE)
        assert client.sit("Bo") == ""


def test_a_flood_is_cut_off(served):
    def flood(page):
        for _ in range(200):
            page.send('{"type": "ping"}')
        while True:
            page.recv(PATIENCE)

    with socket_of(served[2]) as page, pytest.raises(ConnectionClosed):
        flood(page)


def test_strangers_use_up_no_players_place_but_pages_are_limited(served):
    _, server, url = served
    with ExitStack() as stack:
        for _ in range(20):
            stack.enter_context(socket.create_connection((server.address, server.port)))
        clients = [Client(stack.enter_context(socket_of(url))) for _ in range(3)]
        assert clients[2].sit("Cy") == ""
        with pytest.raises(InvalidStatus, match="503"):
            stack.enter_context(socket_of(url))


def test_it_listens_on_one_address_and_says_why_it_cannot(served):
    with pytest.raises(ShipwrightError, match="every network"):
        Server(Lobby(), "0.0.0.0")
    with pytest.raises(ShipwrightError, match=r"Cannot listen on 127\.0\.0\.1, port"):
        Server(Lobby(), port=served[1].port)


def test_the_computer_plays_the_empty_seats(served):
    table, _, url = served
    with socket_of(url) as page:
        cy = Client(page)
        cy.sit("Cy")
        assert not table.fight.round
        cy.choose("roll")
        cy.until(lambda _: cy.choices("volley"))
        assert cy.choose("done") == ""
        cy.until(lambda page: page["seen"]["round"] > 1 or page["stage"] == "over")
    first_round = [each for each in table.battle.events if each.round == 1 and each.ship == 0]
    gunners = {each.character for each in first_round if each.type == "shot"}
    assert ("move" in {each.type for each in first_round}, gunners) == (True, {""})


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")
def test_the_command_prints_a_link_saves_and_ends_cleanly(tmp_path):
    saved = tmp_path / "evening.battle"
    command = ["-m", "shipwright", "host", "the-grain-ship", "--port", "0", "--save", saved]
    with subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True) as process:
        try:
            url = process.stdout.readline().strip()
            assert url.startswith("http://127.0.0.1:")
            with socket_of(url) as page:
                client = Client(page)
                client.sit(client.page["seats"][0]["name"])
                assert client.choose("roll") == ""
        finally:
            process.send_signal(signal.SIGTERM)
        assert process.wait(PATIENCE) == 0
    battle = load_battle(saved)
    assert (battle.fight.round, battle.seed > 2**64) == (1, True)


def test_an_origin_that_only_begins_like_the_gms_tunnel_is_refused(served):
    _, server, url = served
    server.set_public_address("table.example")
    assert get(url, Origin="https://table.example.other.example")[0] == 403


@pytest.mark.parametrize("typed", ["https://table.example:443/", "http://table.example:80"])
def test_a_tunnel_typed_with_its_usual_port_works_though_browsers_leave_that_out(served, typed):
    _, server, url = served
    server.set_public_address(typed)
    assert get(url, Host="table.example", Origin=typed.rpartition(":")[0])[0] == 200


def test_a_page_that_closes_leaves_room_for_another():
    lobby = Lobby()
    server = Server(lobby, limits=Limits(pages=1))
    try:
        for _ in range(2):
            with socket_of(server.url(lobby.links[0])):
                pass
            assert server.events.get(timeout=PATIENCE).message is None  # the page has gone
    finally:
        server.stop()
