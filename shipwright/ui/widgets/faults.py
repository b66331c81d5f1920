"""A ship's findings in a word or two."""

from shipwright.design.findings import Finding, Severity
from shipwright.design.ship import Ship


def finding_name(ship: Ship, finding: Finding) -> str:
    """A finding's title in the table's words: "no mount", or "no hardpoint"."""
    return finding.code.replace("-", " ").replace("mount", ship.offer.words.mount)


def fault_names(ship: Ship) -> list[str]:
    errors = (each for each in ship.findings if each.severity is Severity.ERROR)
    return list(dict.fromkeys(finding_name(ship, each) for each in errors))
