"""An event's facts as plain data, which a file can hold, and as values that read as words."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any, TypeVar

from shipwright.core.dice import Dice
from shipwright.core.figure import CHOICE, Number, marked
from shipwright.core.words import number

T = TypeVar("T", bound=type[tuple[Any, ...]])

SumTerms = tuple[tuple[int, str], ...]  # of a sum: each amount, and what it is for

_KINDS: dict[str, Any] = {"dice": Dice}
_NAMES: dict[type, str] = {}


def fact(kind: str) -> Callable[[T], T]:
    """Let events hold this named tuple. Files know it by `kind`, and by its fields' names."""

    def register(shape: T) -> T:
        _KINDS[kind], _NAMES[shape] = shape, kind
        return shape

    return register


def as_data(value: object) -> Any:
    """Convert a fact to JSON data. A catalog's number keeps its source, and so its mark."""
    if isinstance(value, Number):
        return int(value) if value.source == CHOICE else {value.source: int(value)}
    if value is None or isinstance(value, int | float):
        return value
    if isinstance(value, Dice):
        fields = asdict(value) | {"others": as_data(value.others)}
        return {"kind": "dice"} | {name: part for name, part in fields.items() if part != []}
    if kind := _NAMES.get(type(value)):
        fields = value._asdict()  # type: ignore[attr-defined]
        return {"kind": kind} | {name: as_data(part) for name, part in fields.items()}
    if isinstance(value, tuple | list):
        return [as_data(part) for part in value]
    return str(value)


def from_data(data: Any) -> Any:
    """Convert the output of `as_data` back to a fact."""
    if isinstance(data, list):
        return tuple(from_data(part) for part in data)
    if not isinstance(data, dict):
        return data
    if "kind" in data:
        fields = {name: from_data(part) for name, part in data.items() if name != "kind"}
        return _KINDS[data["kind"]](**fields)
    [(source, value)] = data.items()
    return Number(value, source)


def log_number(amount: int) -> str:
    """Write a number for the log, with its mark if it is a house rule's."""
    return marked(amount) if isinstance(amount, Number) else number(amount)


def term_text(amount: int, label: str) -> str:
    """Write one term of a sum: " + 4† attack", or nothing for 0."""
    if not amount:
        return ""
    return f" {'−' if amount < 0 else '+'} {log_number(amount).lstrip('−')} {label}"


def sum_text(terms: Sequence[tuple[int, str]]) -> str:
    """Write a whole sum: "20 listed − 5 holed"."""
    (first, label), *rest = terms
    return f"{log_number(first)} {label}{''.join(term_text(*term) for term in rest)}"


def total_of(terms: SumTerms) -> int:
    total = 0
    for amount, _ in terms:
        total += amount
    return total
