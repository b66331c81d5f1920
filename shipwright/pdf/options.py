"""The choices that go with printing. Importing this does not import reportlab."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple


class Paper(NamedTuple):
    name: str
    size: tuple[float, float]  # in points


PAPERS = {"letter": Paper("Letter", (612, 792)), "a4": Paper("A4", (595.276, 841.89))}


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "letter"
    reference: bool = True  # a reference page for each rule set, after the ships
    font: Path | None = None  # for letters that the sheet's own font lacks
