"""What happened, for the log."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from shipwright.core.figure import Number, marked
from shipwright.core.words import number


@dataclass(frozen=True, slots=True)
class Event:
    type: str
    round: int
    text: str
    ship: int | None = None  # the index of the ship that acted or suffered
    target: int | None = None
    facts: dict[str, Any] = field(default_factory=dict)  # the rolls, modifiers and amounts


def as_fact(value: object) -> Any:
    """Rolls are named tuples; in an event they become plain JSON."""
    if hasattr(value, "_asdict"):
        return {name: as_fact(part) for name, part in value._asdict().items()}
    if isinstance(value, tuple | list):
        return [as_fact(part) for part in value]
    if isinstance(value, bool) or value is None:
        return value
    return int(value) if isinstance(value, int) else str(value)


def added(amount: int, label: str) -> str:
    """One step of a sum in the log: " + 4† attack", or nothing for 0."""
    if not amount:
        return ""
    return f" {'−' if amount < 0 else '+'} {shown(amount).lstrip('−')} {label}"


def summed(terms: Sequence[tuple[int, str]]) -> str:
    """For example "20 listed − 5 holed"."""
    (first, label), *rest = terms
    return f"{shown(first)} {label}{''.join(added(*term) for term in rest)}"


def shown(amount: int) -> str:
    """A number in the log, with its mark if it is a house rule's."""
    return marked(amount) if isinstance(amount, Number) else number(amount)
