"""What is wrong with a design, or worth knowing about it."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from shipwright.design.choices.design import Design

UNKNOWN_PART = "unknown-part"
CARRIED_PART = "carried-part"


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"


@dataclass(frozen=True)
class Fix:
    """One click's worth of repair: a button's label, and the design it leads to."""

    label: str
    design: Design


@dataclass(frozen=True)
class Finding:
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
        if self.can_be_waived and self.code in design.waived:
            return replace(self, severity=Severity.NOTE, waived=True, fixes=())
        return self


def error(code: str, problem: str, advice: str, *fixes: Fix) -> Finding:
    return Finding(code, Severity.ERROR, problem, advice, fixes)


def warning(code: str, problem: str, advice: str, *fixes: Fix) -> Finding:
    return Finding(code, Severity.WARNING, problem, advice, fixes)


def note(code: str, problem: str, advice: str = "", *fixes: Fix) -> Finding:
    return Finding(code, Severity.NOTE, problem, advice, fixes)
