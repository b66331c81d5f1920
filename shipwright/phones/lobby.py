"""The links, the browsers that have come by them, and the seats that each holds.

A lobby belongs to the thread that owns the table. Only `link` may be called from another.
"""

import json
import secrets
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from shipwright.battle.players import party_side
from shipwright.campaign.fleet_ship import FleetShip
from shipwright.core.errors import ShipwrightError
from shipwright.phones import pages
from shipwright.phones.messages import Choose, Event, Hello, Phone, Sit
from shipwright.phones.pictures import Picture
from shipwright.phones.places import Place, places_aboard, seats_to_play
from shipwright.table.seats import Seat
from shipwright.table.table import OUT_OF_DATE, Table
from shipwright.view.viewpoint import is_held_back

MOST_PICTURES = 200  # that one link keeps
BLANK = json.dumps({"screen": "blank"})


@dataclass(eq=False)
class Browser:
    """One player's browser. It outlives its connections for as long as it holds a seat."""

    phones: list[Phone] = field(default_factory=list)  # its open pages
    left_at: float = 0  # when the last of them closed
    acted_at: int | None = None  # the step before its last choice in this fight
    page: str = ""  # the last that it was sent


@dataclass(eq=False)
class Link:
    """The way in for one side."""

    side: int | None = None  # in the present fight
    secret: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    browsers: dict[str, Browser] = field(default_factory=dict)  # by token
    holders: dict[str, Browser] = field(default_factory=dict)  # by the key of a place
    places: dict[str, Place] = field(default_factory=dict)
    pictures: dict[str, Picture] = field(default_factory=dict)  # only those it has been shown
    shared: pages.Json | None = None  # until the table changes


class Lobby:
    """Everyone who has joined, and the page that each was last sent."""

    def __init__(self) -> None:
        self.links = [Link()]  # the party's is first, and lasts from fight to fight
        self.is_frozen = self.is_blank = False
        self._table: Table | None = None
        self._battle_id = ""
        self._ships: Sequence[FleetShip] = ()
        self._story = ""
        self._phones: dict[Phone, tuple[Link, str]] = {}

    def link(self, secret: str) -> Link | None:
        """Find the link with this secret, in a time that tells nothing of it."""
        given = secret.encode("ascii", "replace")
        found = [each for each in self.links if secrets.compare_digest(each.secret.encode(), given)]
        return found[0] if found else None

    def show(self, table: Table | None, ships: Sequence[FleetShip] = (), story: str = "") -> None:
        """Bring every phone up to date with the fight or, with none, the party's ships."""
        self._table, self._ships, self._story = table, ships, story
        if (battle_id := table.battle.id if table else "") != self._battle_id:
            self._battle_id = battle_id
            self._start_fight()
        if table:
            table.hide_seed()
            self._link_the_sides(table)
        for link in self.links:
            link.shared = None
        self.send_pages()

    def make_new_links(self) -> None:
        """Disconnect everyone, and free every seat."""
        links, self.links, self._battle_id = self.links, [Link()], ""
        self._disconnect(links)
        self.show(self._table, self._ships, self._story)

    def free_seat(self, link: Link, key: str) -> None:
        """Take a seat from the browser that holds it."""
        link.holders.pop(key, None)
        self._forget_strangers(link)
        self.send_pages()

    def seated(self, patience: float) -> frozenset[Seat]:
        """Return the seats whose players are here, or left less than so many seconds ago."""
        return frozenset(
            place.seat
            for link in self.links
            for browser in link.browsers.values()
            if browser.phones or time.monotonic() < browser.left_at + patience
            for place in self._playing(link, browser)
        )

    @property
    def is_anyone_seated(self) -> bool:
        return bool(self.seated(patience=0))

    def handle(self, event: Event) -> bool:
        """Take in what a phone has sent. True if it changed the table, so that `show` is due."""
        phone, message = event
        if isinstance(message, Hello):
            self._greet(phone, message.browser)
        elif phone in self._phones:
            link, token = self._phones[phone]
            if message is None:
                self._part(phone)
            else:
                return self._answer(phone, link, link.browsers[token], message)
        return False

    def send_pages(self) -> None:
        """Send each browser its page, if that has changed. A step that it cannot see sends none."""
        for link in self.links:
            self._make_shared(link)
            for browser in link.browsers.values():
                if browser.phones and (page := self._page(link, browser)) != browser.page:
                    browser.page = page
                    for phone in browser.phones:
                        phone.send("page", page)

    def _start_fight(self) -> None:
        """Close the other sides' links, since the same side may now be the GM's secret."""
        party, *others = self.links
        self.links = [party]
        self._disconnect(others)
        party.side = party_side(self._table.fight, self._table.players) if self._table else None
        for browser in party.browsers.values():
            browser.acted_at = None

    def _link_the_sides(self, table: Table) -> None:
        vessels, computer = table.fight.vessels, table.players.computer
        sides = {each.side for each in vessels if each.index not in computer}
        new = sorted(sides - {link.side for link in self.links})
        self.links = [*self.links, *map(Link, new)]

    def _disconnect(self, links: Sequence[Link]) -> None:
        for phone, (link, _) in list(self._phones.items()):
            if link in links:
                del self._phones[phone]
                phone.close()

    def _greet(self, phone: Phone, token: str) -> None:
        if phone in self._phones or not (link := self.link(phone.secret)):
            phone.close()
            return
        browser = link.browsers.setdefault(token, Browser())
        browser.phones.append(phone)
        self._phones[phone] = link, token
        self._make_shared(link)
        browser.page = self._page(link, browser)
        phone.send("page", browser.page)

    def _part(self, phone: Phone) -> None:
        link, token = self._phones.pop(phone)
        browser = link.browsers[token]
        browser.phones.remove(phone)
        browser.left_at = time.monotonic()
        self._forget_strangers(link)

    def _forget_strangers(self, link: Link) -> None:
        """Forget the browsers that are gone and hold no seat, so that memory stays flat."""
        holders = set(link.holders.values())
        link.browsers = {
            token: each for token, each in link.browsers.items() if each.phones or each in holders
        }

    def _answer(self, phone: Phone, link: Link, browser: Browser, message: Sit | Choose) -> bool:
        error = ""
        try:
            if self.is_frozen or self.is_blank:
                raise ShipwrightError("The GM has paused the phones.")
            if isinstance(message, Sit):
                self._sit(link, browser, message.seats)
            else:
                self._choose(link, browser, message)
        except ShipwrightError as refusal:
            error = str(refusal)
        phone.send("answer", json.dumps({"answer": error}))
        return isinstance(message, Choose) and not error

    def _sit(self, link: Link, browser: Browser, keys: Sequence[str]) -> None:
        for key in keys:
            if key not in link.places or link.holders.get(key, browser) is not browser:
                raise ShipwrightError("Someone else has that seat. The GM can free it.")
        others = {key: each for key, each in link.holders.items() if each is not browser}
        link.holders = others | dict.fromkeys(keys, browser)
        browser.page = ""  # so that it is answered even while other pages are held back
        self.send_pages()

    def _choose(self, link: Link, browser: Browser, message: Choose) -> None:
        seats = {place.key: place.seat for place in self._playing(link, browser)}
        if not self._table or message.seat not in seats:
            raise ShipwrightError(OUT_OF_DATE)
        before, was_mid_order = self._table.battle.cursor, self._table.is_mid_order
        self._table.choose(seats[message.seat], message.choice, message.text)
        if not was_mid_order:
            browser.acted_at = before

    def _held(self, link: Link, browser: Browser) -> Iterator[Place]:
        return (each for key, each in link.places.items() if link.holders.get(key) is browser)

    def _playing(self, link: Link, browser: Browser) -> list[Place]:
        return seats_to_play(self._held(link, browser), link.places.values())

    def _make_shared(self, link: Link) -> None:
        if link.shared is not None:
            return
        if (table := self._table) and link.side is not None:
            seen, computer = table.viewpoint(link.side), table.players.computer
            met = (seen.remembered.vessels[index] for index in seen.names)
            ours = [each for each in met if each.side == link.side and each.index not in computer]
            link.places, shared = places_aboard(ours), pages.fight_page(table, link.side)
        else:
            ships = [ship.solo_fight() for ship in self._ships]
            link.places = places_aboard(vessel for _, vessel in ships)
            shared = pages.between_page(ships, self._story)
        link.shared = shared.page
        pictures = link.pictures | {each.name: each for each in shared.pictures}
        is_too_many = len(pictures) > MOST_PICTURES
        link.pictures = {each.name: each for each in shared.pictures} if is_too_many else pictures

    def _page(self, link: Link, browser: Browser) -> str:
        if self.is_blank:
            return BLANK
        if self.is_frozen:
            return json.dumps(json.loads(browser.page or BLANK) | {"frozen": True})
        table, side = self._table, link.side
        if table and side is not None and browser.page and is_held_back(table.battle, side):
            return browser.page  # any change would tell that a hidden ship has the turn
        held = list(self._held(link, browser))
        seats = [
            {
                "key": key,
                "name": place.name,
                "post": place.post,
                "ship": place.vessel.name,
                "yours": place in held,
                "taken": key in link.holders,
            }
            for key, place in link.places.items()
        ]
        page = {**(link.shared or {}), "seats": seats, "cards": pages.character_cards(held)}
        if table and side is not None:
            page |= pages.own_part(table, side, self._playing(link, browser), browser.acted_at)
        return json.dumps(page, separators=(",", ":"))
