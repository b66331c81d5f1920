"""A field for a place or a length on the board."""

from shipwright.battle.display import BoardKind
from shipwright.battle.encounter import FARTHEST
from shipwright.ui.widgets.inputs import DecimalBox, leave_undo_to_the_menu


def length_box(name: str, least: int = -FARTHEST) -> DecimalBox:
    """Make a field that gives its number only when typing ends, as the board may round it."""
    box = DecimalBox(name, least, FARTHEST)
    box.setKeyboardTracking(False)
    box.setMinimumWidth(80)  # not that of its longest number
    leave_undo_to_the_menu(box)
    return box


def show_length(box: DecimalBox, length: float, board: BoardKind) -> None:
    """Show a length in the board's unit."""
    if box.suffix() != (suffix := f" {board.unit}"):
        box.setSuffix(suffix)
    box.show_amount(length if board.hexes else round(length))
