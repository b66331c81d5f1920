"""Helpers for English text: plurals, lists, numbers and quotes."""

from collections.abc import Iterable


def counted(count: float, noun: str, plural: str = "") -> str:
    """Write a count with its noun: `counted(2, "ton")` is "2 tons"."""
    return f"{number(count)} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Iterable[str], last: str = "and") -> str:
    """Join items as a sentence does: `listed("abc")` is "a, b and c"."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def number(value: float) -> str:
    """Format a number with commas and a true minus sign, the same in every locale."""
    return f"{round(value, 2):,}".removesuffix(".0").replace("-", "−")


def signed(value: float) -> str:
    """Format a number with its sign, even when that is "+"."""
    return number(value) if value < 0 else f"+{number(value)}"


def sentence(text: str) -> str:
    """Capitalise the first letter and, unlike `str.capitalize`, leave the rest alone."""
    return text[:1].upper() + text[1:]


def shortened(text: str, longest: int) -> str:
    """Cut text to `longest` characters, and add "…" if anything was cut."""
    return text if len(text) <= longest else f"{text[:longest]}…"


def quoted(text: str, longest: int = 60) -> str:
    """Quote a user's text for a message, cut short so that it cannot bury the message."""
    return f'"{shortened(text, longest)}"'


def nearest(word: str, known: Iterable[str], most: int = 1) -> list[str]:
    """Return the known words that look most like `word`, however poor the match."""
    from difflib import get_close_matches  # only an error message needs it

    return get_close_matches(word[:60].lower(), list(known), most, cutoff=0)
