"""A ship's findings in a word or two."""

from shipwright.design.checks.findings import Finding, Severity
from shipwright.design.ship import Ship

# The codes that do not read as plain words once their hyphens are gone.
NAMES = {
    "armor-limit": "too much armor",
    "slot-limit": "too many slots",
    "fitting-limit": "too many fittings",
    "short-handed": "too few crew",
    "crossover-off": "parts of another book",
    "carried-part": "a part from other rules",
    "other-house-rules": "built under other rules",
    "unpriced": "no price",
}


def finding_name(ship: Ship, finding: Finding) -> str:
    """Name a finding in the campaign's terms: "no mount", or "no hardpoint"."""
    name = NAMES.get(finding.code, finding.code.replace("-", " "))
    return name.replace("mount", ship.offer.words.mount)


def fault_names(ship: Ship) -> list[str]:
    """Name each kind of error that makes a ship illegal."""
    errors = (each for each in ship.findings if each.severity is Severity.ERROR)
    return list(dict.fromkeys(finding_name(ship, each) for each in errors))
