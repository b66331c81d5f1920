"""The part of the board that is in view, and conversions between the board and pixels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from PySide6.QtCore import QPointF, QRectF, QSizeF

from shipwright.battle.display import Point, Pose

MARGIN = 36  # pixels kept clear round whatever is fitted


class Box(NamedTuple):
    """A box on the screen. Labels test thousands, and this is quicker to ask than Qt's own."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, box: QRectF) -> Self:
        return cls(box.left(), box.top(), box.right(), box.bottom())

    def grown(self, across: float, down: float) -> "Box":
        """Return the box with so much added on every side."""
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def holds(self, other: "Box") -> bool:
        """Return whether another box is wholly inside this one."""
        fits_across = self.left <= other.left and other.right <= self.right
        return fits_across and self.top <= other.top and other.bottom <= self.bottom

    def overlapping(self, boxes: Iterable["Box"]) -> list["Box"]:
        """Return those of the boxes that overlap this one."""
        left, top, right, bottom = self
        return [
            box
            for box in boxes
            if box[1] < bottom and top < box[3] and box[0] < right and left < box[2]
        ]

    def holding(self, points: Iterable[Point]) -> list[Point]:
        """Return those of the points that are inside the box."""
        left, top, right, bottom = self
        return [(x, y) for x, y in points if left <= x <= right and top <= y <= bottom]


@dataclass(frozen=True)
class Camera:
    """A view of the board. Every change returns a new camera."""

    x: float = 0.0  # the point of the board that is in the middle
    y: float = 0.0
    scale: float = 1.0  # pixels to a unit of the board
    width: float = 1.0
    height: float = 1.0

    @property
    def screen(self) -> QRectF:
        return QRectF(0, 0, self.width, self.height)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of what is in view, on the board."""
        return *self.under(QPointF()), *self.under(self.screen.bottomRight())

    def at(self, point: Point | Pose) -> QPointF:
        """Convert a point of the board to a pixel."""
        return QPointF(*self.pixel(point))

    def pixel(self, point: Point | Pose) -> Point:
        """Convert as `at` does, but to plain numbers, which are quicker to work with."""
        return (
            (point[0] - self.x) * self.scale + self.width / 2,
            (point[1] - self.y) * self.scale + self.height / 2,
        )

    def under(self, pixel: QPointF) -> Point:
        """Convert a pixel to a point of the board."""
        return (
            (pixel.x() - self.width / 2) / self.scale + self.x,
            (pixel.y() - self.height / 2) / self.scale + self.y,
        )

    def sized(self, size: QSizeF) -> Self:
        """Resize the view, keeping its middle still."""
        return replace(self, width=size.width(), height=size.height())

    def cropped(self, size: QSizeF) -> Self:
        """Resize the view, keeping its top left corner still."""
        resized = self.sized(size)
        return resized.panned(-resized.at(self.under(QPointF())))

    def panned(self, pixels: QPointF) -> Self:
        """Slide the board by so many pixels."""
        return replace(self, x=self.x - pixels.x() / self.scale, y=self.y - pixels.y() / self.scale)

    def zoomed(self, scale: float, about: QPointF) -> Self:
        """Change the scale, keeping the pixel `about` still."""
        closer = replace(self, scale=scale)
        return closer.panned(about - closer.at(self.under(about)))

    def fitted(self, points: Sequence[Point], closest: float, headroom: float = 0) -> Self:
        """Show all the points, at a scale of at most `closest`, with `headroom` free at the top."""
        xs, ys = [x for x, _ in points], [y for _, y in points]
        scale = min(
            max(self.width - 2 * MARGIN, MARGIN) / max(max(xs) - min(xs), 1e-6),
            max(self.height - headroom - 2 * MARGIN, MARGIN) / max(max(ys) - min(ys), 1e-6),
            closest,
        )
        x, y = (min(xs) + max(xs)) / 2, (min(ys) + max(ys) - headroom / scale) / 2
        return replace(self, x=x, y=y, scale=scale)

    def shows(self, points: Sequence[Point], margin: float = MARGIN / 2) -> bool:
        """Return whether all the points are in view, at least `margin` pixels from the edge."""
        inner = Box(margin, margin, self.width - margin, self.height - margin)
        return len(inner.holding(map(self.pixel, points))) == len(points)

    def towards(self, other: Self, share: float) -> Self:
        """Return the camera that is this share of the way to another."""
        return replace(
            other,
            x=interpolate(self.x, other.x, share),
            y=interpolate(self.y, other.y, share),
            scale=interpolate(self.scale, other.scale, share),
        )


def interpolate(start: float, end: float, share: float) -> float:
    return start + (end - start) * share
