"""How fast a tap reaches the other phones, the size of the page, and memory over reconnections.

Everything listens on and connects to loopback. The phones are clients in this process, so their
own reading counts against the server.
"""

import gc
import json
import statistics
import sys
import tracemalloc
from contextlib import ExitStack
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import floors

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))  # for the tests' client

from shipwright.battle.encounter import Encounter, Entrant
from shipwright.battle.players import Players
from shipwright.design.choices.characters import Character
from shipwright.phones.server import Limits
from shipwright.storage.designs import load_design, locate
from tests.phones.tables import Client, hosted, socket_of
from tests.table.seats import begun

SHIPS = {"redmoon": "gull", "cimmerian": "kestrel"}
TARGETS = {6: 0.2, 40: 0.5}  # megarolls, by the ships in the fight
POSTS = ("helm", "captain", "navigator", "damage-control", "boarding-party", *["free-hand"] * 4)
TAPS, RECONNECTIONS, MOST_KILOBYTES = 7, 1000, 200


def fight(rules, ships):
    design = load_design(locate(SHIPS[rules]))
    party = design.with_company(Character(name=f"P{n}", post=post) for n, post in enumerate(POSTS))
    entrants = [Entrant(design, 2 * n // ships) for n in range(ships)]
    battle = begun(Encounter(rules, (replace(entrants[0], design=party), *entrants[1:])))
    battle.players = Players(computer=frozenset(range(1, ships)))
    return battle


def tap(rules, ships):
    """Time the helm's tap until the eight others have the new page. Also returns a page's size."""
    with hosted(fight(rules, ships)) as (_, _, url), ExitStack() as stack:
        phones = [Client(stack.enter_context(socket_of(url))) for _ in POSTS]
        for number, phone in enumerate(phones):
            phone.sit(f"P{number}")
        for phone in phones:
            phone.until(lambda page: all(seat["taken"] for seat in page["seats"]))
        helm, *others = phones
        helm.until(lambda _: helm.choices("course"))
        seat, choice = helm.choices("course")[0]
        before, size = helm.page["seen"]["plot"], len(json.dumps(helm.page, separators=(",", ":")))

        def steer():
            helm.send(type="choose", seat=seat, choice=choice)
            for phone in others:
                phone.until(lambda page: page["seen"]["plot"] != before)

        return floors.timed(steer), size


def memory_growth():
    """Return the kilobytes gained over the reconnections, after a hundred to warm up."""
    with hosted(fight("redmoon", 6), Limits(new_pages_a_second=10**4)) as (_, _, url):

        def reconnect(times):
            for _ in range(times):
                with socket_of(url) as page:
                    Client(page)
            gc.collect()
            return tracemalloc.get_traced_memory()[0]

        tracemalloc.start()
        before = reconnect(100)
        return (reconnect(RECONNECTIONS) - before) / 1000


def main():
    megaroll, met, largest = floors.megaroll(), [], 0
    for rules in SHIPS:
        for ships, most in TARGETS.items():
            costs, sizes = zip(*(tap(rules, ships) for _ in range(TAPS)), strict=True)
            cost = floors.Cost(*map(statistics.median, zip(*costs, strict=True)))
            work = f"A tap reaches eight phones among {ships} ships, {rules.title()}"
            met.append(floors.report(work, cost, megaroll, "megaroll", most))
            largest = max(largest, *sizes)
    page = sum(
        len(each.read_bytes()) for each in (files("shipwright.resources") / "phone").iterdir()
    )
    kilobytes, growth = (page + largest) / 1000, memory_growth()
    print(f"First load, as a helm among 40 ships: {kilobytes:.0f} kB; at most {MOST_KILOBYTES}")
    print(f"{RECONNECTIONS:,} reconnections: {growth:+.0f} kB")
    return all(met) and kilobytes < MOST_KILOBYTES and growth < RECONNECTIONS / 10


if __name__ == "__main__":
    sys.exit(not main())
