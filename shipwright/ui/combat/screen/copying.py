"""A side's view as a picture or a few lines of text, for a group that plays over chat.

`scale` is that of the miniatures, by which distances are given in inches on the table.
"""

from collections.abc import Iterator

from PySide6.QtGui import QImage

from shipwright.table.seat_view import SeatView
from shipwright.ui.combat.screen.choices import Row, rows_of, run_rows, table_notes
from shipwright.ui.combat.screen.news import most_important_lines
from shipwright.ui.combat.screen.page import PlayersPage
from shipwright.ui.combat.screen.roster import meters_of, numbers_of, range_of, weapons_of
from shipwright.view.side import ShipView

PICTURE_SIZE = (1600, 900)
MOST_NEWS, MOST_SHIPS = 6, 8


def as_picture(view: SeatView, scale: float) -> QImage:
    """Draw a side's view as the players' screen shows it."""
    page = PlayersPage()
    page.resize(*PICTURE_SIZE)
    page.show_view(view, scale)
    picture = page.grab().toImage()
    page.deleteLater()
    return picture


def as_text(view: SeatView, scale: float) -> str:
    """Write a side's view: the headline, the news, the ships and the choices."""
    seen = view.seen
    headline = f"Round {seen.round}: {view.headline}" if seen.round else view.headline
    ships = sorted(seen.ships, key=lambda ship: (bool(ship.out), not ship.card))
    more = [f"And {len(ships) - MOST_SHIPS} more."] if len(ships) > MOST_SHIPS else []
    choices = map(_choice_line, rows_of(view.choices))
    parts = (
        [headline, view.detail, *table_notes(seen, scale)],
        most_important_lines(seen.log, MOST_NEWS),
        [*(line for ship in ships[:MOST_SHIPS] for line in _ship_lines(view, ship)), *more],
        [*choices, *(" | ".join(filter(None, row)) for row in run_rows(seen, scale))],
    )
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts if lines)


def _choice_line(row: Row) -> str:
    letter = f"{row.course.letter}: " if row.course else ""
    return letter + ". ".join([row.label, *row.details])


def _ship_lines(view: SeatView, ship: ShipView) -> Iterator[str]:
    if ship.out or not ship.card:
        yield f"{ship.name}: {', '.join(filter(None, (ship.condition, range_of(view, ship))))}"
        return
    meters = (f"{each.label} {each.left}/{each.full}" for each in meters_of(ship.card))
    yield f"{ship.name}: {', '.join([*meters, *ship.troubles, *numbers_of(ship.card)])}"
    if ship.id == view.seen.acting:
        yield from (f"  {state} ({shots})" for state, shots in weapons_of(ship))
