"""Explain why a ship wins its duels: how they end, and what it has that the other lacks."""

from collections.abc import Iterator
from typing import NamedTuple

from shipwright.analysis.rate import Rate
from shipwright.analysis.tally import Tally
from shipwright.battle.encounter import Encounter
from shipwright.core.words import listed
from shipwright.rules.registry import deployment_of

NOTABLE_RATIO = 1.15  # a smaller ratio is not worth a mention
MOST_REASONS = 3
_ENDINGS = {
    "sinking": "by sinking it",
    "wrecked": "by wrecking it",
    "destroyed": "by destroying it",
    "slain": "by killing it",
    "driven off": "by driving it off",
    "crippled": "by crippling it",
    "no crew": "by killing its crew",
    "struck": "by making it surrender",
    "escaped": "by making it run away",
}


class Measures(NamedTuple):
    """One ship's strengths against the other, as the computer captain estimates them."""

    toughness: float
    fire: float  # at its best range
    speed: float
    hands: int  # crew and soldiers


def measures(duel: Encounter) -> tuple[Measures, ...]:
    """Measure each of a duel's two ships against the other."""
    deployment = deployment_of(duel)
    captain, vessels = deployment.rules.captain, deployment.start.vessels
    return tuple(
        Measures(
            captain.durability(ship),
            captain.firepower(ship, other),
            captain.speed(deployment.start, ship),
            ship.strength,
        )
        for ship, other in (vessels, vessels[::-1])
    )


def explain_result(names: tuple[str, str], both: tuple[Measures, ...], tally: Tally) -> str:
    """Explain a finished run of duels in a few sentences."""
    winner = int(tally.wins(1).times > tally.wins(0).times)
    loser = 1 - winner
    decided = Rate(tally.wins(winner).times, tally.wins(winner).times + tally.wins(loser).times)
    if not decided.runs:
        return f"Neither {names[0]} nor {names[1]} can beat the other."
    advantages = [listed(list(_advantages(side, both, tally))[:MOST_REASONS]) for side in (0, 1)]
    if decided.interval[0] <= 0.5:
        theirs = (f" {name} {text}." for name, text in zip(names, advantages, strict=True) if text)
        return f"{names[0]} and {names[1]} are evenly matched.{''.join(theirs)}"
    sentences = [f"{names[winner]} beats {names[loser]}, most often {_how_it_wins(winner, tally)}."]
    if advantages[winner]:
        sentences.append(f"{names[winner]} {advantages[winner]}.")
    else:
        sentences.append("No single number explains it. Several small things add up.")
    if advantages[loser]:
        sentences.append(f"{names[loser]} {advantages[loser]}, but that is not enough.")
    return " ".join(sentences)


def _how_it_wins(side: int, tally: Tally) -> str:
    if _boards(side, tally):
        return "by boarding it"
    how = next(each.how for each, _ in tally.outcomes.most_common() if each.winner == side)
    return _ENDINGS.get(how, "by lasting longer")


def _boards(side: int, tally: Tally) -> bool:
    return 2 * tally.wins_by_boarding[side] > tally.wins(side).times


def _advantages(side: int, both: tuple[Measures, ...], tally: Tally) -> Iterator[str]:
    """Yield what one ship has over the other, the most important first."""
    ours, theirs = both[side], both[1 - side]
    if ours.hands > theirs.hands and _boards(side, tally):
        yield f"brings {ours.hands:,} people to a boarding, against {theirs.hands:,}"
    if ours.fire and not theirs.fire:
        yield "is the only one whose shots do any damage"
    ratios = {
        "can take {} times the damage": _ratio(ours.toughness, theirs.toughness),
        "hits {} times as hard when all weapons can aim": _ratio(ours.fire, theirs.fire),
    }
    for words, ratio in sorted(ratios.items(), key=lambda each: -each[1]):
        if ratio >= NOTABLE_RATIO:
            yield words.format(f"{ratio:.1f}" if ratio < 10 else f"{ratio:,.0f}")
    shots, replies = (round(tally.shots[each] / tally.runs) for each in (side, 1 - side))
    if theirs.fire and shots > NOTABLE_RATIO * replies + 1:
        yield f"fires {shots:,} shots in a duel, against {replies:,}"
    if ours.speed >= NOTABLE_RATIO * theirs.speed and ours.speed:
        yield "is faster"


def _ratio(ours: float, theirs: float) -> float:
    return ours / theirs if theirs else 0
