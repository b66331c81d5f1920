"""Numbers that know where they come from, and totals that can explain themselves."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from math import floor
from typing import Protocol, Self

from shipwright.core.words import number, signed

# A source is one of these three, or the id of the rulebook that prints the number.
CHOICE = "choice"  # the player's own decision, or plain arithmetic
HOUSE = "house"  # our house rule: no book prints it
GM = "gm"  # changed by the GM's custom rules

MARKS = {HOUSE: "†", GM: "∆"}
LEGEND = {HOUSE: "† house rule: no book prints it", GM: "∆ set by the GM's custom rules"}
# Logs and ledgers are saved as words, so those of version 1.0 still hold the mark that it used.
_LEGEND_BY_SIGN = {MARKS[source]: line for source, line in LEGEND.items()} | {
    "‡": "‡ set by the GM's custom rules"
}

_hidden_marks: set[str] = set()
_left_out = ContextVar("left_out", default="")


def show_house_marks(shown: bool) -> None:
    """Turn the † mark on or off for all text that is made from now on."""
    if shown:
        _hidden_marks.discard(HOUSE)
    else:
        _hidden_marks.add(HOUSE)


@contextmanager
def without_house_marks() -> Iterator[None]:
    """Leave † out of any text that this thread makes inside the block."""
    token = _left_out.set(HOUSE)
    try:
        yield
    finally:
        _left_out.reset(token)


def mark_of(source: str) -> str:
    """Return the mark for a source: †, ∆, or nothing."""
    return "" if source in _hidden_marks or source == _left_out.get() else MARKS.get(source, "")


def unmarked(text: str) -> str:
    """Remove the marks from text, for a place where no number is chosen or explained."""
    return text.translate(dict.fromkeys(map(ord, MARKS.values())))


def legend(text: str) -> list[str]:
    """Return a line of explanation for each mark that appears in `text`."""
    return [line for sign, line in _LEGEND_BY_SIGN.items() if sign in text]


class Sourced(Protocol):
    """A value that knows whether it comes from a book, a house rule or the GM."""

    @property
    def source(self) -> str: ...


class Number(int):
    """A whole number from the catalog. Arithmetic on it gives a plain `int`."""

    source: str

    def __new__(cls, value: int, source: str = CHOICE) -> Self:
        self = super().__new__(cls, value)
        self.source = source
        return self


class Fractional(float):
    """A number from the catalog that is not whole, such as half a ton."""

    source: str

    def __new__(cls, value: float, source: str = CHOICE) -> Self:
        self = super().__new__(cls, value)
        self.source = source
        return self


Quantity = Number | Fractional

_NONE = Number(0)


def quantity(value: float, source: str = CHOICE) -> Quantity:
    """Make a `Number` of a whole value, or a `Fractional` of any other."""
    return Fractional(value, source) if value % 1 else Number(int(value), source)


class Text(str):
    """Words from the catalog, with their source."""

    source: str

    def __new__(cls, value: str, source: str = CHOICE) -> Self:
        self = super().__new__(cls, value)
        self.source = source
        return self


def weakest(sources: Iterable[str]) -> str:
    """Combine sources: the GM's outranks a house rule, which outranks a book."""
    found = CHOICE
    for source in sources:
        if source == GM:
            return GM
        if source == HOUSE or found == CHOICE:
            found = source
    return found


def derived(value: int, *inputs: Sourced) -> Number:
    """Make a number that was calculated from catalog numbers, and so keeps their mark."""
    return Number(value, weakest([each.source for each in inputs]))


def times(each: Number, count: int) -> Number:
    """Multiply a catalog number, and keep its mark. A count of 0 has no mark."""
    return Number(each * count, each.source) if count else _NONE


def by_house_rule(value: int, *inputs: Sourced) -> Number:
    """Make a number with the † mark, because no book has the formula that gave it."""
    return derived(value, *inputs, Number(0, HOUSE))


def mark(*values: Sourced) -> str:
    """Return the mark for a result that was calculated from these values."""
    return mark_of(weakest(value.source for value in values))


def marked(value: Quantity, sign: bool = False) -> str:
    """Format a number with its mark: "12,000†"."""
    return (signed if sign else number)(value) + mark(value)


def percent(value: Number) -> str:
    """Format a percentage with its mark: "50%†"."""
    return f"{value}%{mark(value)}"


@dataclass(frozen=True, slots=True)
class Term:
    """One labelled amount in a `Figure`."""

    amount: Quantity
    label: str


@dataclass(frozen=True, slots=True)
class Figure:
    """A total and the terms that add up to it."""

    label: str
    terms: tuple[Term, ...]
    unit: str = ""
    is_bonus: bool = False
    id: str = ""  # of the stat or skill: "av", "sailing"

    @classmethod
    def of(
        cls,
        label: str,
        first: tuple[Quantity, str],
        *rest: tuple[Quantity, str],
        unit: str = "",
        is_bonus: bool = False,
        id: str = "",
    ) -> Self:
        """Make a figure from pairs of an amount and a label."""
        return cls(label, (Term(*first),), unit, is_bonus, id).plus(*rest)

    def plus(self, *terms: tuple[Quantity, str]) -> Self:
        """Add terms. One of 0 explains nothing and is left out, unless the GM set it."""
        shown = [Term(amount, text) for amount, text in terms if amount or amount.source == GM]
        return replace(self, terms=(*self.terms, *shown)) if shown else self

    def within(self, low: int, high: int) -> Self:
        """Add a last term that holds the total between these."""
        excess = min(max(self.value, low), high) - self.value
        return self.plus((Number(excess, HOUSE), "to stay within bounds"))

    @property
    def value(self) -> int:
        """The total, less any fraction. Only tons ever have one."""
        return floor(self.exact)

    @property
    def exact(self) -> float:
        return round(sum(term.amount for term in self.terms), 2)

    @property
    def source(self) -> str:
        return weakest(term.amount.source for term in self.terms)

    @property
    def number(self) -> Number:
        return Number(self.value, self.source)

    @property
    def text(self) -> str:
        """The total in words: "35† ft"."""
        return f"{marked(quantity(self.exact, self.source), self.is_bonus)} {self.unit}".rstrip()

    def explain(self) -> str:
        """Write out the sum: "AV 200 = 150 hull + 50 armor"."""
        first, *rest = self.terms
        parts = [f"{self.label} {self.text} = {marked(first.amount)} {first.label}"]
        for term in rest:
            sign = "−" if term.amount < 0 else "+"
            parts.append(f"{sign} {number(abs(term.amount))}{mark(term.amount)} {term.label}")
        return " ".join(parts)
