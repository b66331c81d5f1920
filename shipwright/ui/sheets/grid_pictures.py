"""Pictures for a virtual tabletop, both tokens and charts: their limits and their files."""

from typing import Protocol

from PySide6.QtCore import QBuffer, QIODevice, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QImageWriter

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted

CELL_PIXELS = (50, 70, 100, 140, 150, 280)
USUAL_PIXELS = 100
LONGEST_SIDE = 16_384  # pixels; what a graphics card will take
MOST_MEGAPIXELS = 80
MOST_MEGABYTES = 10  # what a free Roll20 account takes
PNG, JPEG = ".png", ".jpg"
JPEG_QUALITIES = (85, 60, 35)


class GridPicture(Protocol):
    """A picture that covers a whole number of a tabletop's cells."""

    @property
    def name(self) -> str: ...

    @property
    def suffix(self) -> str: ...

    @property
    def cells(self) -> QSize: ...

    @property
    def extent(self) -> QSizeF:
        """Its size in cells' widths, which is less than `cells` where rows of hexes interlock."""

    def image(self, cell_pixels: float) -> QImage:
        """Draw the picture with so many pixels to a cell."""


def ending_for(picture: GridPicture) -> str:
    """Return the end of a picture's file name: its size in cells, which a tabletop asks for."""
    return f" {picture.cells.width()}x{picture.cells.height()}{picture.suffix}"


def check_size(name: str, size: QSizeF) -> None:
    """Refuse a picture that has too many pixels."""
    width, height = size.width(), size.height()
    if max(width, height) > LONGEST_SIDE or width * height > MOST_MEGAPIXELS * 1e6:
        raise ShipwrightError(
            f"{quoted(name, 30)} would be {width:,.0f} × {height:,.0f} pixels, over the limit of "
            f"{LONGEST_SIDE:,} a side or {MOST_MEGAPIXELS} million in all. Choose fewer pixels per "
            "cell, or a larger cell."
        )


def blank_picture(name: str, size: QSizeF) -> QImage:
    """Make a transparent image, if its size is within the limits."""
    check_size(name, size)
    image = QImage(size.toSize().expandedTo(QSize(1, 1)), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def encode_picture(picture: GridPicture, cell_pixels: int) -> bytes:
    """Return a picture's file, in the best quality that a free Roll20 account takes."""
    image = picture.image(cell_pixels)
    for quality in JPEG_QUALITIES if picture.suffix == JPEG else (-1,):
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QImageWriter(buffer, picture.suffix[1:].encode())
        writer.setQuality(quality)
        if not writer.write(image):
            raise ShipwrightError(f"The picture could not be made: {writer.errorString()}.")
        if buffer.size() <= MOST_MEGABYTES * 1e6:
            return bytes(buffer.data().data())
    raise ShipwrightError(
        f"{quoted(picture.name, 30)} would be over {MOST_MEGABYTES} MB, which a free Roll20 "
        "account refuses. Choose fewer pixels per cell, or a larger cell."
    )
