"""What is wrong with a design, or worth knowing about it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from shipwright.design.choices.design import Design

UNKNOWN_PART = "unknown-part"
CARRIED_PART = "carried-part"


class Severity(StrEnum):
    """How serious a finding is. Only an error makes a design illegal."""

    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Fix:
    """A one-click fix: a button's label, and the design that it leads to."""

    label: str
    design: Design


@dataclass(frozen=True)
class Finding:
    """An error, warning or note about a design, with any fixes."""

    code: str
    severity: Severity
    problem: str  # with its numbers
    advice: str = ""  # how to put it right
    fixes: tuple[Fix, ...] = ()
    waived: bool = False

    @property
    def message(self) -> str:
        return f"{self.problem} {'The GM allows it.' if self.waived else self.advice}".rstrip()

    @property
    def can_be_waived(self) -> bool:
        return self.severity is Severity.ERROR and self.code != UNKNOWN_PART

    def after_waivers(self, design: Design) -> Self:
        """Turn an error into a note if the design says that the GM allows it."""
        if self.can_be_waived and self.code in design.waived:
            return replace(self, severity=Severity.NOTE, waived=True, fixes=())
        return self


def error(code: str, problem: str, advice: str, *fixes: Fix) -> Finding:
    return Finding(code, Severity.ERROR, problem, advice, fixes)


def warning(code: str, problem: str, advice: str, *fixes: Fix) -> Finding:
    return Finding(code, Severity.WARNING, problem, advice, fixes)


def note(code: str, problem: str, advice: str = "", *fixes: Fix) -> Finding:
    return Finding(code, Severity.NOTE, problem, advice, fixes)
