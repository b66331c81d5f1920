"""The set-up's chart, on which ships are placed and terrain is drawn, dragged and resized."""

from dataclasses import replace
from math import dist

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter

from shipwright.battle.encounter.grid import ROW, snap_to_grid
from shipwright.battle.encounter.parts import ChartPart, Circle, circle_of, with_circle
from shipwright.battle.gm.ships import Place
from shipwright.battle.play.orders import refusal
from shipwright.battle.state.fight import Fight
from shipwright.battle.state.scene import MOST_SPOTS, Point, Scene, Terrain
from shipwright.ui.combat.board import ships
from shipwright.ui.combat.board.camera import Camera
from shipwright.ui.combat.board.fight_canvas import FightCanvas
from shipwright.ui.combat.board.pens import NO_BRUSH, pen
from shipwright.ui.combat.board.zooming import ARROWS, Drag, Key
from shipwright.ui.combat.setup.draft import EncounterDraft
from shipwright.ui.combat.setup.moves import place_ship, remove, reshape
from shipwright.ui.combat.setup.selection import HANDLE, draw_selection, is_on_handle, shape_at
from shipwright.ui.theme import colours
from shipwright.view.chart import Piece
from shipwright.view.plotting import plot_of

BRUSH = 26  # its radius, in pixels
STROKE_STEP = 0.55  # of the brush's radius, from spot to spot
NUDGE = 10  # units, on a board without hexes


class ChartEditor(FightCanvas):
    brush_changed = Signal()

    def __init__(self, draft: EncounterDraft) -> None:
        super().__init__()
        self._draft = draft
        self.brush: str | None = None  # the kind of terrain that the next stroke draws
        self._previewed: Scene | None = None  # as the drag in progress would leave it
        self._pointer: QPointF | None = None
        self.setAccessibleName("Chart")
        self.ordered.connect(self._place)
        draft.document.changed.connect(self._end_drag)

    def show_start(self, fight: Fight | None) -> None:
        """Show the ships where they will start, or an empty chart for None."""
        self.fight = fight
        plot = plot_of(fight, spec=self._draft.deployment.any_spec) if fight else None
        if plot and plot.wind is not None and self._draft.encounter.wind is None:
            plot = replace(plot, conditions=f"{plot.conditions} (random)")
        self.show_plot(plot)

    def take_brush(self, kind: str | None) -> None:
        """Choose the kind of terrain to draw next, or None to stop drawing."""
        self.brush = kind
        if kind and self.ruler.isChecked():
            self.ruler.click()
        self.brush_changed.emit()
        self.update()

    def ship_for_the_keys(self) -> int | None:
        part = self._draft.part
        return part.number if part and part.kind == "ship" else None

    def points_of_interest(self) -> list[Point]:
        """List the points to keep in view, with both edges of a selected picture."""
        points, part = super().points_of_interest(), self._draft.part
        if part and part.kind == "picture":
            (x, y), radius = circle_of(self._draft.encounter.scene, part)
            points += [(x - radius, y), (x + radius, y)]
        return points

    def hover(self, pixel: QPointF | None) -> None:
        self._pointer, shapes = pixel, Qt.CursorShape
        if pixel is None or self.brush:
            self.setCursor(shapes.CrossCursor if self.brush else shapes.ArrowCursor)
            self.update()
        elif self._is_on_handle(pixel):
            self.setCursor(shapes.SizeHorCursor)
        else:
            self.setCursor(shapes.OpenHandCursor if self._part_at(pixel) else shapes.ArrowCursor)

    def click(self, pixel: QPointF) -> None:
        if self.brush:
            stroke = self._stroke(pixel, 1.5 * BRUSH)
            stroke.move(pixel)
            stroke.drop()
        elif self._draft.shows_scene:
            self._draft.pick(self._part_at(pixel))

    def drag_from(self, pixel: QPointF) -> Drag | None:
        self.look(self.camera)  # or it would slide away to frame what is dragged
        if self.brush:
            return self._stroke(pixel, BRUSH)
        resizes = self._is_on_handle(pixel)
        part = self._draft.part if resizes else self._part_at(pixel)
        if part and self._draft.shows_scene:
            self._draft.pick(part)
        if not part or part.kind == "ship":
            return super().drag_from(pixel)
        encounter = self._draft.encounter
        centre, radius = circle_of(encounter.scene, part)
        offset = self.camera.at(centre) - pixel  # so that the part does not jump to the pointer

        def move(to: QPointF) -> None:
            circle = Circle(self.camera.under(to + offset), radius)
            if resizes:
                circle = Circle(
                    centre, max(dist(centre, self.camera.under(to)), HANDLE / self.camera.scale)
                )
            board = self._draft.deployment.rules.view.BOARD
            self._preview(with_circle(encounter, part, circle, board).scene)

        return Drag(move, lambda: self._commit_preview("change the chart", part))

    def draw_under_ships(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        if (ship := self.ship_for_the_keys()) in pieces:
            ships.draw_halo(painter, camera, pieces[ship], QColor(colours().accent))

    def draw_over_ships(self, painter: QPainter, camera: Camera, pieces: dict[int, Piece]) -> None:
        super().draw_over_ships(painter, camera, pieces)
        part = self._draft.part
        if self.brush and self._pointer is not None:
            painter.setBrush(NO_BRUSH)
            painter.setPen(pen(colours().accent, 1.3, dashed=True))
            painter.drawEllipse(self._pointer, BRUSH, BRUSH)
        if part and part.kind != "ship":
            draw_selection(painter, camera, self._previewed or self._draft.encounter.scene, part)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, part = event.key(), self._draft.part
        has_no_modifiers = not event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if self.brush and has_no_modifiers and key in (Key.Key_Return, Key.Key_Enter):
            self.click(self.camera.screen.center())
        elif key == Key.Key_Escape and (self.brush or part):
            self.take_brush(None)
            self._draft.pick(None)
        elif part and key in (Key.Key_Delete, Key.Key_Backspace):
            remove(self._draft, part)
        elif part and has_no_modifiers and key in ARROWS:
            self._nudge(part, *ARROWS[Key(key)])
        else:
            super().keyPressEvent(event)

    def _is_on_handle(self, pixel: QPointF) -> bool:
        part = self._draft.part
        return part is not None and is_on_handle(
            self.camera, self._draft.encounter.scene, part, pixel
        )

    def _part_at(self, pixel: QPointF) -> ChartPart | None:
        if (ship := self.ship_at(pixel)) is not None:
            return ChartPart("ship", ship)
        draft = self._draft
        return (
            shape_at(self.camera, draft.encounter, draft.part, pixel) if draft.shows_scene else None
        )

    def _end_drag(self) -> None:
        """End any drag, since an undo may have taken away what it holds."""
        self._previewed = self.dragged = None
        self.cancel_drag()

    def _stroke(self, start: QPointF, pixels: float) -> Drag:
        """Start a drag that draws a new piece of terrain, as wide as the brush."""
        assert self.brush
        self.look(self.camera)
        encounter, kind = self._draft.encounter, self.brush
        board = self._draft.deployment.rules.view.BOARD
        radius = max(round(pixels / self.camera.scale, 1), 0.6)
        spots: list[Point] = [snap_to_grid(board, self.camera.under(start))]

        def move(to: QPointF) -> None:
            x, y = end = self.camera.under(to)
            while len(spots) < MOST_SPOTS and (gap := dist(spots[-1], end)) >= radius * STROKE_STEP:
                (east, south), share = spots[-1], radius * STROKE_STEP / gap
                spots.append(
                    (round(east + (x - east) * share, 2), round(south + (y - south) * share, 2))
                )
            piece = Terrain(kind, tuple(spots), radius)
            self._preview(replace(encounter.scene, terrain=(*encounter.scene.terrain, piece)))

        def drop() -> None:
            self.take_brush(None)
            self._commit_preview("draw terrain", ChartPart("terrain", len(encounter.scene.terrain)))

        return Drag(move, drop)

    def _preview(self, scene: Scene) -> None:
        assert self.fight
        self._previewed = scene
        self.show_start(replace(self.fight, scene=scene))

    def _commit_preview(self, what: str, part: ChartPart) -> None:
        scene, self._previewed = self._previewed, None
        if scene and self._draft.edit(what, lambda old: replace(old, scene=scene)):
            self._draft.pick(part)

    def _nudge(self, part: ChartPart, east: int, south: int) -> None:
        assert self.plot
        across, down = (1, ROW) if self.plot.board.hexes else (NUDGE, NUDGE)
        if part.kind == "ship":
            pose = self.pieces[part.number].pose
            self._place(
                Place(part.number, pose._replace(x=pose.x + east * across, y=pose.y + south * down))
            )
        else:
            (x, y), radius = circle_of(self._draft.encounter.scene, part)
            reshape(self._draft, part, Circle((x + east * across, y + south * down), radius), part)

    def _place(self, order: Place) -> None:
        assert self.fight
        if reason := refusal(self.fight, order):
            self._draft.workspace.tell(reason)
        else:
            place_ship(self._draft, order.ship, order.pose)
