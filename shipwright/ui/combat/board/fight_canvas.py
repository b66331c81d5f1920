"""A fight on the board, whose ships the GM can drag and turn."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QPainter
from PySide6.QtWidgets import QMenu

from shipwright.battle.display import Pose
from shipwright.battle.gm.ships import Place
from shipwright.battle.play.orders import Order, refusal
from shipwright.battle.state.fight import Fight
from shipwright.ui.combat.badges import side_colour
from shipwright.ui.combat.board import ships
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.picking import ship_at
from shipwright.ui.combat.board.placing import adjustment_orders, copy_at_pose
from shipwright.ui.combat.board.zooming import Drag, ZoomingCanvas
from shipwright.ui.theme import colours
from shipwright.view.chart import Piece
from shipwright.view.plotting import plot_for
from shipwright.view.viewpoint import Viewpoint


class FightCanvas(ZoomingCanvas):
    """The GM's board, on which any ship can be dragged or, from its menu, turned."""

    ordered = Signal(Order)
    ship_clicked = Signal(int)
    menu_opening = Signal(QMenu, int)  # for a ship, to add to

    def __init__(self) -> None:
        super().__init__()
        self.fight: Fight | None = None
        self.dragged: Place | None = None
        self.setAccessibleName("Board")

    def show_fight(self, seen: Viewpoint, players_names: Mapping[int, str]) -> None:
        """Show the GM's viewpoint, with the players' name for any ship that they call otherwise."""
        if seen.fight is self.fight:
            return
        self.fight, plot = seen.fight, plot_for(seen)
        pieces = dict(plot.pieces)
        for ship, name in players_names.items():
            if name != (piece := pieces[ship]).name:
                remarks = filter(None, (piece.remark, f"players see “{name}”"))
                pieces[ship] = replace(piece, remark=", ".join(remarks))
        self.show_plot(replace(plot, pieces=pieces))

    def clear(self) -> None:
        self.fight = None
        super().clear()

    def ship_at(self, pixel: QPointF) -> int | None:
        return ship_at(self.camera, self.pieces, pixel)

    def ship_for_the_keys(self) -> int | None:
        """Return the ship whose menu the Menu key opens."""
        return self.fight.turn if self.fight else None

    def ghost_at(self, ship: int, pose: Pose) -> Piece:
        """Return a ship's piece at the nearest pose that the board allows."""
        assert self.fight
        pose = self.fight.rules.board.pose(copy_at_pose(self.fight, ship, pose))
        return replace(self.pieces[ship], pose=pose)

    def reading(self) -> str:
        """Give the ruler's length and, between two ships, the range that the rules use."""
        length = super().reading()
        one, other = (self.ship_at(self.camera.at(end)) for end in self.measure or ())
        if not self.fight or one is None or other is None or one == other:
            return length
        rules, vessels = self.fight.rules, self.fight.vessels
        range_ = rules.view.BOARD.length(rules.board.distance(vessels[one], vessels[other]))
        return length if range_ == length else f"{length}; range {range_}"

    def drag_from(self, pixel: QPointF) -> Drag | None:
        """Start to drag the ship under a pixel, if there is one."""
        if (ship := self.ship_at(pixel)) is None:
            return None
        pose = self.pieces[ship].pose
        offset = self.camera.at(pose) - pixel

        def move(to: QPointF) -> None:
            self.dragged = Place(ship, Pose(*self.camera.under(to + offset), *pose[2:]))

        return Drag(move, self._drop_ship)

    def click(self, pixel: QPointF) -> None:
        if (ship := self.ship_at(pixel)) is not None:
            self.ship_clicked.emit(ship)

    def draw_over_ships(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        if self.fight and self.dragged and self.dragged.ship in pieces:
            ghost = self.ghost_at(self.dragged.ship, self.dragged.pose)
            refused = refusal(self.fight, self.dragged)
            colour = QColor(colours().error) if refused else side_colour(ghost.side)
            ships.draw_ghost(painter, camera, ghost, colour)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        ship = self.ship_for_the_keys() if by_key else self.ship_at(QPointF(event.pos()))
        if self.fight and ship is not None:
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self.menu_opening.emit(menu, ship)
            for words, order in adjustment_orders(self.fight, ship):
                action = menu.addAction(words, partial(self.ordered.emit, order))
                action.setEnabled(not refusal(self.fight, order))
            menu.popup(event.globalPos())

    def _drop_ship(self) -> None:
        dragged, self.dragged = self.dragged, None
        if dragged:
            self.ordered.emit(dragged)
