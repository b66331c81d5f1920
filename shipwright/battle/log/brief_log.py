"""The log in brief: one line for each order, which stands for all the events that came of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from shipwright.battle.log.events import Event
from shipwright.core.figure import unmarked
from shipwright.core.words import counted, listed, number
from shipwright.design.choices.abilities import CREATURE

HEADINGS = ("round", "end")
RULINGS = ("gm", "note", "morale", "rally")  # told in full
SUMMED_UP = ("shot", "damage", "roll", "glance", "initiative", "turn")
SUMMED_UP_IN_A_VOLLEY = (*SUMMED_UP, "check", "crew", "declared")


class LogEntry(NamedTuple):
    """One line of the brief log, with the events that it sums up."""

    text: str
    events: tuple[Event, ...]

    @property
    def has_more(self) -> bool:
        """Whether its events say anything that it does not."""
        return [event.text for event in self.events] != [self.text]


def entries(events: Iterable[Event]) -> list[LogEntry]:
    """Sum up the events of one order. A heading, or the start of a turn, begins a new entry."""
    found: list[LogEntry] = []
    for kind, group in groupby(events, _kind):
        run = tuple(group)
        if kind in (*HEADINGS, "stored"):
            found += [LogEntry(event.text, (event,)) for event in run]
        elif kind == "initiative":
            found.append(LogEntry("Initiative is rolled.", run))
        elif kind != "turn" and (text := _summary(run)):
            found.append(LogEntry(unmarked(text), run))
    return found


def _kind(event: Event) -> str:
    if event.type in (*HEADINGS, "turn", "initiative"):
        return event.type
    return "stored" if event.is_stored else ""


def _summary(events: Sequence[Event]) -> str:
    shots = [event for event in events if event.type == "shot"]
    harm = Counter[str]()
    for event in events:
        if event.type == "damage":
            harm[event.names[0]] += event.facts.get("dealt", event.facts.get("amount", 0))
    sentences = [_volley(shots, events, harm)] if shots else []
    blows = [event for event in events if event.id == "melee.check" and "fallen" in event.facts]
    skipped = SUMMED_UP_IN_A_VOLLEY if shots else SUMMED_UP
    for event in events:
        if event.type == "damage" and (amount := harm.pop(event.names[0], 0)):
            sentences.append(f"{event.names[0]} takes {number(amount)}.")
        elif event in blows:
            sentences.append(_boarding(blows))
        elif event.type in RULINGS or (event.type == "crew" and not shots):
            sentences.append(event.text)
        elif event.type not in skipped:
            sentences.append(_briefly(event))
    return " ".join(dict.fromkeys(filter(None, sentences))) or " ".join(e.text for e in events)


def _briefly(event: Event) -> str:
    """Write an event as an onlooker would tell it, without its sums."""
    text = event.text_for(knows_ship=False, knows_target=False)
    if text and event.character and event.character not in text:
        return f"{text.removesuffix('.')} ({event.character})."
    return text


def _boarding(blows: Sequence[Event]) -> str:
    """Sum up a round of a boarding in one sentence."""
    losses = (f"{blow.names[1]} loses {blow.facts['fallen'] or 'nobody'}" for blow in blows)
    return f"In the boarding, {listed(losses)}."


def _volley(shots: Sequence[Event], events: Sequence[Event], harm: Counter[str]) -> str:
    """Sum up a volley in one sentence, and take the target's share out of `harm`."""
    ship, target = shots[0].names
    gunners = dict.fromkeys(filter(None, (shot.character for shot in shots)))
    if shots[0].facts.get("ship_kind") == CREATURE.kind:
        text = f"{ship} makes {counted(len(shots), 'attack')} on {target}"
    else:
        text = f"{ship} fires {counted(len(shots), 'weapon')} at {target}"
    if gunners:
        text += f" ({listed(gunners)})"
    results = ", ".join(_results(shots, events, harm.pop(target, 0)))
    return f"{text}: {results}." if results else f"{text}."


def _results(shots: Sequence[Event], events: Sequence[Event], damage: int) -> Iterator[str]:
    def count(fact: str) -> int:
        return sum(bool(shot.facts.get(fact)) for shot in shots)

    if "hit" in shots[0].facts:
        yield counted(count("hit"), "hit") if count("hit") else "no hits"
    if count("critical"):
        yield f"{count('critical')} critical"
    if count("misfire"):
        yield counted(count("misfire"), "misfire")
    if damage:
        yield f"{number(damage)} damage"
    elif any(event.type == "glance" for event in events):
        yield "no damage"
    if hands := sum(event.facts.get("hands", 0) for event in events if event.type == "crew"):
        yield f"{counted(hands, 'hand')} out of action"
