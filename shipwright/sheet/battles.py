"""The paragraphs of a reference page that hold under every rule set."""

from collections.abc import Mapping

from shipwright.core.figure import HOUSE, mark_of, percent
from shipwright.design.battle_numbers import Surroundings
from shipwright.design.catalog import Catalog
from shipwright.sheet.blocks import Paragraph, Text
from shipwright.sheet.phrases import amount


def ours() -> str:
    """The mark that follows a procedure which no book spells out."""
    return mark_of(HOUSE)


def turn_and_ending(catalog: Catalog, initiative: str, beaten: str, far_off: str) -> Text:
    battles = catalog.battles
    return Text(
        f"The fight{ours()}",
        [
            ("Initiative.", f"Roll {initiative} once for each ship: highest first, ties again."),
            (
                "A turn.",
                "In any order: move once, fire each ready weapon once, and do one piece of crew "
                "work. Steering takes its hands first; the rest limit how many weapons fire.",
            ),
            (
                "Out of it.",
                f"A ship is out when she is {beaten}, has no crew, strikes, or escapes by moving "
                f"away for {amount(battles.escape_turns, 'turn')} running, each ending over "
                f"{far_off} from every enemy. One that the GM brings back stays in until she is "
                "next harmed. It is a draw after "
                f"{amount(battles.round_limit, 'round')}.",
            ),
            breaking(catalog),
        ],
    )


def breaking(catalog: Catalog) -> Paragraph:
    morale = catalog.battles.morale
    return (
        f"Morale{ours()}.",
        f"A crew breaks on losing {percent(morale.low)} (low), {percent(morale.medium)} (medium) "
        f"or {percent(morale.high)} (high) of her hull or hands, or "
        f"{percent(morale.side)} of her side's ships. She runs, or else strikes.",
    )


def described(kind: Surroundings, *effects: str) -> Paragraph:
    """A kind of terrain or weather, with those of the sentences that are not empty."""
    return f"{kind.name}.", " ".join(filter(None, effects)) or "No effect."


def surroundings(*kinds: Mapping[str, Paragraph]) -> Text:
    """The section on terrain and weather. Kinds that do the same share a paragraph."""
    names: dict[str, dict[str, None]] = {}
    for name, effect in (words for each in kinds for words in each.values()):
        names.setdefault(effect, {})[name.removesuffix(".")] = None
    paragraphs = [(f"{', '.join(alike)}.", effect) for effect, alike in names.items()]
    return Text(f"Terrain and weather{ours()}", paragraphs)


def boarding_fight(catalog: Catalog, check: str) -> Paragraph:
    return (
        f"The fight on deck{ours()}.",
        f"Play it out, or on each of the boarder's turns both sides roll {check}. "
        f"{boarding_result(catalog)} Locked ships fire but do not move.",
    )


def boarding_result(catalog: Catalog) -> str:
    battles = catalog.battles
    return (
        "Strength is fit crew + soldiers. Success fells "
        f"{percent(battles.boarding_success_percent)} of one's own strength among the enemy, "
        f"rounded up, and failure {percent(battles.boarding_failure_percent)}, rounded down; "
        "soldiers fall first. The weaker side strikes at "
        f"{percent(battles.boarding_strike_percent)} of its first strength."
    )
