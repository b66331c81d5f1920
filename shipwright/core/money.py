"""Money is whole Marks. Royals are only a way of saying it."""

from shipwright.core.words import counted


def in_marks(marks: int) -> str:
    return counted(marks, "Mark")


def in_royals(marks: int, marks_per_royal: int) -> str:
    """For example "1,466 Royals 5 Marks"."""
    royals, change = divmod(abs(marks), marks_per_royal)
    parts = [counted(royals, "Royal")] if royals or not change else []
    if change:
        parts.append(in_marks(change))
    return ("−" if marks < 0 else "") + " ".join(parts)
