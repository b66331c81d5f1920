"""The paragraphs of a reference page that hold under every rule set."""

from shipwright.core.figure import HOUSE, MARKS, percent
from shipwright.design.catalog import Catalog
from shipwright.sheet.blocks import Text
from shipwright.sheet.particulars import amount

OURS = MARKS[HOUSE]  # after a procedure that no book spells out


def turn_and_ending(catalog: Catalog, initiative: str, beaten: str, far_off: str) -> Text:
    battles = catalog.battles
    return Text(
        f"The fight{OURS}",
        [
            ("Initiative.", f"Roll {initiative} once for each ship. Roll ties again."),
            (
                "A turn.",
                "In any order: move once, fire each ready weapon once, and do one piece of crew "
                "work. The helm takes its hands first; the rest limit how many weapons fire.",
            ),
            (
                "Out of it.",
                f"A ship is out when she is {beaten}, has no crew, strikes, or escapes by moving "
                f"away for {amount(battles.escape_turns, 'turn')} running, each ending over "
                f"{far_off} from every enemy. It is a draw after "
                f"{amount(battles.round_limit, 'round')}.",
            ),
        ],
    )


def boarding_fight(catalog: Catalog, check: str) -> tuple[str, str]:
    battles = catalog.battles
    return (
        f"The fight on deck{OURS}.",
        "Play it out, or count strength as fit crew + soldiers. On each of the boarder's turns "
        f"both sides roll {check}. Success fells {percent(battles.boarding_success_percent)} of "
        "one's own strength among the enemy, rounded up, and failure "
        f"{percent(battles.boarding_failure_percent)}, rounded down; soldiers fall first. The "
        f"weaker side strikes at {percent(battles.boarding_strike_percent)} of its first strength. "
        "Locked ships fire but do not move.",
    )
