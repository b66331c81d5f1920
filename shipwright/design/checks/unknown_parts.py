"""Findings for ids that the catalog lacks. The ids stay in the design until the user acts."""

from collections.abc import Iterator, Sequence

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, nearest, quoted
from shipwright.design.checks.findings import UNKNOWN_PART, Finding, Fix, error
from shipwright.design.choices.design import Design
from shipwright.design.evaluation.loadout import UnknownPart

# Guesses and fixes take work, so a file of hundreds of unknown ids gets them for the first few.
MOST_WITH_FIXES = 20


def unknown_parts(design: Design, parts: Sequence[UnknownPart]) -> Iterator[Finding]:
    """Yield an error for each unknown id, suggesting the nearest known ones."""
    for index, part in enumerate(parts):
        guesses = nearest(part.id, part.known, most=3) if index < MOST_WITH_FIXES else []
        question = f"Did you mean {listed(guesses, 'or')}? " if guesses else ""
        owner = f" for the {part.weapon}" if part.weapon else ""
        yield error(
            UNKNOWN_PART,
            f"The catalog has no {part.kind} {quoted(part.id)}{owner}, so the price is incomplete.",
            f"{question}If it is homebrew, load its custom rules.",
            *(_fixes(design, part, guesses[0]) if guesses else ()),
        )


def _fixes(design: Design, part: UnknownPart, guess: str) -> list[Fix]:
    try:
        fixes = [Fix(f"Use {guess}", _replace_part(design, part, guess))]
    except ShipwrightError:  # added to the shots already aboard, these would pass the limit
        fixes = []
    if part.kind == "weapon":
        fixes.append(Fix("Remove it", design.without_weapon(part.id)))
    elif part.kind == "ammunition":
        fixes.append(Fix("Remove it", design.with_shots(part.weapon, part.id, 0)))
    elif part.kind == "fitting":
        fixes.append(Fix("Remove it", design.with_fittings(part.id, 0)))
    return fixes


def _replace_part(design: Design, part: UnknownPart, new: str) -> Design:
    if part.kind == "ammunition":
        shots = design.shots(part.weapon, part.id) + design.shots(part.weapon, new)
        return design.with_shots(part.weapon, part.id, 0).with_shots(part.weapon, new, shots)
    if part.kind == "weapon":
        return design.changed(
            weapons=[dict(w) | {"type": new} if w.type == part.id else w for w in design.weapons],
            ammo=[dict(a) | {"weapon": new} if a.weapon == part.id else a for a in design.ammo],
        )
    if part.kind == "fitting":
        count = design.fitting_count(part.id) + design.fitting_count(new)
        return design.with_fittings(part.id, 0).with_fittings(new, count)
    return design.changed(**{part.kind: new})
