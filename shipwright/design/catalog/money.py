"""What the table calls its money."""

from shipwright.core.figure import Number, mark
from shipwright.core.words import counted, number
from shipwright.design.schema import ShortName, Table, setting

BOOK_MONEY = "Marks"


class Money(Table):
    """The name of the money, and sums written in it."""

    name: ShortName = setting("Name of the money")

    @property
    def is_renamed(self) -> bool:
        return self.name != BOOK_MONEY

    def amount(self, marks: int) -> str:
        """Format a sum: "1,200 Marks" or "1,200 gp". A `Number` keeps its mark."""
        sign = mark(marks) if isinstance(marks, Number) else ""
        name = "Mark" if marks == 1 and not self.is_renamed else self.name
        return f"{number(marks)} {name}{sign}"

    def reword(self, text: str) -> str:
        """Put this money's name into a label such as "Price in Marks". Not for users' text."""
        return text.replace(BOOK_MONEY, self.name)

    def in_royals(self, marks: int, marks_per_royal: int) -> str:
        """Format a sum in Royals: "1,466 Royals 5 Marks"."""
        royals, change = divmod(abs(marks), marks_per_royal)
        parts = [counted(royals, "Royal")] if royals or not change else []
        if change:
            parts.append(self.amount(change))
        return ("−" if marks < 0 else "") + " ".join(parts)
