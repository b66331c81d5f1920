"""A table served on loopback, and a client that speaks as a phone does."""

import json
import secrets
import threading
from contextlib import contextmanager
from dataclasses import replace

from websockets.sync.client import connect

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.state.scene import Goal, Side
from shipwright.phones.host import host
from shipwright.phones.lobby import Lobby
from shipwright.phones.server import Server
from shipwright.rules.registry import start_battle
from shipwright.table.table import Table
from tests.support import case_design
from tests.table.seats import crewed

PATIENCE = 60  # seconds; a test that passes never waits this long
SECRETS = ("Lurker", "Ambush at dawn", "They want the amulet", "Lucky Number")
SEED = 987654321


def ambush(rules, ours=None):
    """Gull's four characters must last three rounds against Wolf. Lurker never comes."""
    ours = ours or (crewed("gull") if rules == "redmoon" else crewed("kestrel", "light-catapult"))
    entrants = (
        Entrant(ours, 0),
        Entrant(case_design("wolf"), 1, name="Lurker", arrives=90, hidden=True),
        Entrant(case_design("wolf").changed(notes="Lucky Number"), 1, name="Wolf"),
    )
    encounter = Encounter(rules, entrants, close=True)
    sides = (Side(goal=Goal("survive", rounds=3)), Side())
    scene = replace(
        encounter.scene, name="Ambush at dawn", notes="They want the amulet", sides=sides
    )
    battle = start_battle(replace(encounter, scene=scene), SEED)
    battle.players = replace(battle.players, computer=frozenset({1, 2}))
    return battle


@contextmanager
def hosted(battle, limits=None):
    """Yield the table, its server and the party's link, as `shipwright host` runs them."""
    table, lobby, stopped = Table(battle, has_gm=False, keeps_seed=True), Lobby(), threading.Event()
    server = Server(lobby, limits=limits)
    lobby.show(table)
    thread = threading.Thread(target=host, args=(table, lobby, server, stopped.is_set))
    thread.start()
    try:
        yield table, server, server.url(lobby.links[0])
    finally:
        stopped.set()
        thread.join()
        server.stop()


def socket_of(url, **options):
    return connect(f"ws{url.removeprefix('http')}socket", proxy=None, max_size=None, **options)


class Client:
    def __init__(self, socket, token=None):
        self.socket, self.token, self.page = socket, token or secrets.token_hex(16), None
        self.send(type="hello", browser=self.token)
        self.until(lambda page: True)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.page = message if "screen" in message else self.page
        return message

    def until(self, holds):
        while not (self.page and holds(self.page)):
            self.read()
        return self.page

    def ask(self, **message):
        """Send, and return why it was refused, or nothing."""
        self.send(**message)
        while "answer" not in (reply := self.read()):
            pass
        return reply["answer"]

    def key(self, name):
        return next(seat["key"] for seat in self.page["seats"] if seat["name"] == name)

    def sit(self, *names):
        return self.ask(type="sit", seats=[self.key(name) for name in names])

    def choices(self, kind):
        turns = self.page.get("turns", ())
        return [(t["seat"], c["id"]) for t in turns for c in t["choices"] if c["kind"] == kind]

    def choose(self, kind):
        self.until(lambda _: self.choices(kind))
        seat, choice = self.choices(kind)[0]
        return self.ask(type="choose", seat=seat, choice=choice)
