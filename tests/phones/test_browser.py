"""Whole fights played from the page, in Chromium at the size of a small phone."""

import shutil
import time
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import pairwise
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import TimeoutError as PageTimeout
from playwright.sync_api import expect, sync_playwright

from shipwright.design.choices.characters import Character
from shipwright.table.seats import Seat
from tests.phones.tables import PATIENCE, SECRETS, SEED, ambush, hosted
from tests.support import case_design

NAMES = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
BROWSER = next(filter(None, map(shutil.which, NAMES)), None)
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]
STALE = 5000  # milliseconds
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(address) { super(address); sockets.push(this); }
};
"""

pytestmark = pytest.mark.skipif(not BROWSER, reason="No Chromium or Chrome is on the path.")
expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=BROWSER, args=QUIET)
        try:
            yield browser
        finally:
            browser.close()


class Player:
    def __init__(self, browser, url, **options):
        self.page = page = browser.new_context(**PHONE | options).new_page()
        self.received, self.faults, self.hosts = [], [], set()
        page.add_init_script(KEEP_SOCKETS)
        page.on("websocket", lambda socket: socket.on("framereceived", self._receive))
        page.on("request", lambda request: self.hosts.add(urlsplit(request.url).netloc))
        page.on("pageerror", lambda error: self.faults.append(error.message))
        page.on("console", lambda message: self.faults.append(message.text))
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(url)

    def _receive(self, text):
        self.received.append(text)

    def tap(self, name):
        self.page.get_by_role("button", name=name).first.tap()

    def has_the_move(self):
        return self.page.locator("body.your-move:not(.busy)").count() > 0

    def confirm(self, timeout=None):
        self.page.locator("#confirm button").tap(timeout=timeout)
        expect(self.page.locator("body.busy")).to_have_count(0)

    def play(self):
        """Fire if it can, else steer, else answer, and then press the button below."""
        page = self.page
        if page.locator(".dice input").count() and len(self.received) % 2:
            page.locator(".dice input").fill("r")
            self.tap("Use my dice")
            return
        for wanted in (".volley", '.pad button[aria-label*="can fire"]', ".pad button", ".reply"):
            choices = page.locator(wanted)
            if choices.count():
                choices.first.tap(timeout=STALE)
                break
        self.confirm(STALE)


@pytest.mark.parametrize("rules", ["redmoon", "cimmerian"])
def test_four_players_fight_to_the_end_and_are_sent_no_secret(rules):
    battle = ambush(rules)
    battle.players = replace(battle.players, real_characters=frozenset({(0, "Cy")}))
    with hosted(battle) as (table, _, url), chromium() as browser:
        players = {name: Player(browser, url) for name in ("Bo", "Cy", "Ada", "Di")}
        for name, player in players.items():
            player.tap(name)
            expect(player.page.get_by_role("button", name="Start the fight")).to_be_visible()
        players["Di"].confirm()
        mishaps = [
            lambda: players["Bo"].page.reload(),
            lambda: players["Cy"].page.evaluate("sockets.at(-1).close()"),
        ]
        deadline = time.monotonic() + 5 * PATIENCE
        while not table.fight.finished:
            assert time.monotonic() < deadline, table.due()
            for player in filter(Player.has_the_move, players.values()):
                with suppress(PageTimeout):  # its page was out of date, and the button has gone
                    player.play()
                if mishaps:
                    mishaps.pop()()
        for player in players.values():
            expect(player.page.locator(".story")).to_be_visible()
            assert player.page.evaluate("document.documentElement.scrollWidth") == 360
    assert not mishaps
    assert "Cy" in {each.character for each in table.battle.events if each.type == "shot"}
    for player in players.values():
        sent = "".join(player.received)
        assert [each for each in (*SECRETS, str(SEED), "% to hit", "cursor") if each in sent] == []
        assert (player.faults, player.hosts) == ([], {urlsplit(url).netloc})


def test_names_stay_text_a_double_tap_acts_once_and_the_chart_follows_fingers():
    name = '<img src=x onerror="alert(1)"> & Co'
    ours = case_design("gull").changed(name=name).with_company([Character(name=name)])
    with hosted(ambush("redmoon", ours)) as (table, _, url), chromium() as browser:
        player = Player(browser, url)
        page = player.page
        player.tap(name)
        player.tap("Start the fight")
        expect(page.locator("body.your-move:not(.busy) .pad")).to_be_visible()
        expect(page.locator(".name").first).to_contain_text(name)

        def letters_apart():
            first, *_, last = (each.bounding_box() for each in page.locator(".letter").all())
            return abs(complex(first["x"] - last["x"], first["y"] - last["y"]))

        before, touch = letters_apart(), page.context.new_cdp_session(page)
        for kind, spread in (
            ("touchStart", 20),
            ("touchMove", 30),
            ("touchMove", 60),
            ("touchEnd", 0),
        ):
            fingers = [{"x": 180 + way * spread, "y": 160} for way in (-1, 1) if spread]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        page.wait_for_timeout(100)  # touches reach a page with its next frame
        assert letters_apart() > 2 * before

        player.tap("Course A")
        cursor = table.battle.cursor
        page.locator("#confirm button").dblclick()
        expect(page.locator(".pad")).to_have_count(0)
        assert (table.battle.cursor, page.locator("img").count(), player.faults) == (
            cursor + 1,
            0,
            [],
        )


def test_a_longer_course_is_drawn_further_out_and_a_player_sees_their_roll():
    ours = case_design("gull").with_company([Character(name="Zed")])
    with hosted(ambush("redmoon", ours)) as (table, _, url), chromium() as browser:
        player = Player(browser, url)
        page = player.page
        player.tap("Zed")
        player.tap("Start the fight")
        expect(page.locator("body.your-move:not(.busy) .pad")).to_be_visible()

        def centre(mark):
            box = mark.bounding_box()
            return complex(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

        def pixels_out(course):
            letter = page.locator(".letter", has_text=course.letter).locator("circle")
            return abs(centre(letter) - centre(page.locator(".acting .halo")))

        courses = [each for each in table.view(Seat(0)).choices if each.letter]
        pairs = [each for each in pairwise(courses) if each[0].pose.heading == each[1].pose.heading]
        assert pairs
        for longer, shorter in pairs:
            assert pixels_out(longer) > pixels_out(shorter)

        player.tap("Keep a lookout")
        player.confirm()
        expect(page.locator(".news small").last).to_contain_text("Zed rolls d20")
