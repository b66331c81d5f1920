"""Seats, links and what each phone is sent, with no sockets."""

import json
from dataclasses import replace

import pytest

from shipwright.battle.gm.modifiers import Note
from shipwright.design.ship import evaluate
from shipwright.phones.lobby import Lobby
from shipwright.phones.messages import Choose, Event, Hello, Sit
from shipwright.table.seats import GM
from shipwright.table.table import Table
from tests.campaign.support import fleet_ship
from tests.table.seats import crewed, duel


class Phone:
    def __init__(self, lobby, token, link=0):
        self.lobby, self.secret = lobby, lobby.links[link].secret
        self.pages, self.answer, self.is_closed = [], None, False
        lobby.handle(Event(self, Hello(type="hello", browser=token * 16)))

    def send(self, kind, text):
        if kind == "page":
            self.pages.append(json.loads(text))
        else:
            self.answer = json.loads(text)["answer"]

    def close(self):
        self.is_closed = True

    def leave(self):
        self.lobby.handle(Event(self, None))

    def seats(self, state):
        return [seat["name"] for seat in self.pages[-1]["seats"] if seat[state]]

    def sit(self, *names):
        keys = tuple(seat["key"] for seat in self.pages[-1]["seats"] if seat["name"] in names)
        self.lobby.handle(Event(self, Sit(type="sit", seats=keys)))
        return self

    def choice(self, kind):
        [turn] = self.pages[-1]["turns"]
        choice = next(each for each in turn["choices"] if each["kind"] == kind)
        return Choose(type="choose", seat=turn["seat"], choice=choice["id"])

    def choose(self, choice):
        return self.lobby.handle(Event(self, choice))


@pytest.fixture
def table():
    battle = duel("redmoon", crewed("gull"), "wolf")
    battle.players = replace(battle.players, computer=frozenset({1}))
    return Table(battle)


@pytest.fixture
def lobby(table):
    lobby = Lobby()
    lobby.show(table)
    return lobby


def test_a_seat_belongs_to_its_browser_until_the_gm_frees_it(lobby):
    Phone(lobby, "a").sit("Bo").leave()
    other = Phone(lobby, "b").sit("Bo")
    assert (other.seats("yours"), "Someone else" in other.answer) == ([], True)
    assert Phone(lobby, "a").seats("yours") == ["Bo"]
    lobby.free_seat(lobby.links[0], next(iter(lobby.links[0].holders)))
    assert other.sit("Bo").seats("yours") == ["Bo"]


def test_a_double_tap_acts_once_and_nobody_taps_for_another(lobby, table):
    helm, gunner = Phone(lobby, "a").sit("Bo"), Phone(lobby, "b").sit("Cy")
    course, cursor = helm.choice("course"), table.battle.cursor
    assert [gunner.choose(course), helm.choose(course), helm.choose(course)] == [False, True, False]
    assert table.battle.cursor == cursor + 1


def test_all_the_characters_together_are_the_whole_ship(lobby):
    [turn] = Phone(lobby, "a").sit("Ada", "Bo", "Cy", "Di").pages[-1]["turns"]
    assert turn["name"] == "Gull"
    assert {"course", "volley", "end"} <= {each["kind"] for each in turn["choices"]}


def test_the_news_is_what_has_happened_since_this_player_acted(lobby, table):
    helm, gunner = Phone(lobby, "a").sit("Bo"), Phone(lobby, "b").sit("Cy")
    for phone, kind in ((helm, "course"), (gunner, "volley")):
        phone.choose(phone.choice(kind))
        lobby.show(table)
    assert [len(each.pages[-1]["news"]) for each in (helm, gunner)] == [2, 1]


def test_a_secret_step_sends_nothing(lobby, table):
    helm = Phone(lobby, "a").sit("Bo")
    sent = len(helm.pages)
    table.give(GM, Note("They want the amulet", is_secret=True))
    lobby.show(table)
    assert len(helm.pages) == sent


def test_a_short_seed_is_replaced_before_anyone_chooses(lobby, table):
    assert table.battle.seed > 2**64


def test_frozen_phones_keep_their_page_and_blank_ones_have_none(lobby, table):
    helm = Phone(lobby, "a").sit("Bo")
    course, before = helm.choice("course"), helm.pages[-1]
    lobby.is_frozen = True
    table.give(GM, Note("A squall"))
    lobby.show(table)
    assert (helm.pages[-1], helm.choose(course)) == (before | {"frozen": True}, False)
    assert Phone(lobby, "b").pages[-1]["screen"] == "blank"
    lobby.is_frozen, lobby.is_blank = False, True
    lobby.send_pages()
    assert helm.pages[-1] == {"screen": "blank"}


def test_new_links_disconnect_everyone(lobby):
    helm = Phone(lobby, "a").sit("Bo")
    lobby.make_new_links()
    assert (helm.is_closed, lobby.link(helm.secret)) == (True, None)
    assert Phone(lobby, "a").seats("taken") == []


def test_another_sides_link_lists_its_own_seats_and_lasts_one_fight(lobby, table):
    table.set_players(computer=frozenset(), party=1)  # the party's link keeps its side
    lobby.show(table)
    party, rival = Phone(lobby, "a"), Phone(lobby, "b", link=1)
    assert (party.seats("key"), rival.seats("key")) == (["Ada", "Bo", "Cy", "Di"], ["Wolf"])
    lobby.show(Table(duel("redmoon", "gull", "wolf")))
    assert (party.is_closed, rival.is_closed, lobby.link(rival.secret)) == (False, True, None)


def test_between_fights_a_player_keeps_their_seat_and_sees_the_ship(lobby):
    helm, ship = Phone(lobby, "a").sit("Bo"), fleet_ship("gull", {"damage": {1: 27}})
    ship = replace(ship, built=evaluate(crewed("gull"), ship.catalog))
    lobby.show(None, [ship], "Gull won.")
    page = helm.pages[-1]
    assert (page["screen"], page["story"], page["cards"][0]["name"]) == (
        "between",
        "Gull won.",
        "Bo",
    )
    middle = page["seen"]["ships"][0]["card"]["meters"][1]
    assert middle["full"] - middle["left"] == 27


def test_browsers_that_come_and_go_are_forgotten(lobby):
    for token in "abcdef":
        Phone(lobby, token).leave()
    assert lobby.links[0].browsers == {}


def test_a_blank_phone_cannot_act_on_what_it_showed_before(lobby, table):
    helm = Phone(lobby, "a").sit("Bo")
    course, lobby.is_blank = helm.choice("course"), True
    assert (helm.choose(course), table.fight.acting.moved) == (False, False)
