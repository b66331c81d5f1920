"""Bring a player's image down to the size that a design keeps."""

import io
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from shipwright.core.errors import ShipwrightError
from shipwright.design.looks import MOST_PICTURE_BYTES
from shipwright.storage.files import naming, read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

PIXELS = 800  # along the longer side
MEGABYTES = 20
MOST_PIXELS = 50_000_000
KEPT_FORMATS = ("PNG", "JPEG")
FORMATS = (*KEPT_FORMATS, "WEBP", "GIF", "BMP")


def read_picture(path: Path, pixels: int = PIXELS, most_bytes: int = MOST_PICTURE_BYTES) -> str:
    """An image file as the value of `Looks.picture`."""
    from PIL import ImageOps

    with naming(path), _opened(read_bytes(path, MEGABYTES), FORMATS, MOST_PIXELS) as image:
        image.draft("RGB", (pixels, pixels))
        small = ImageOps.exif_transpose(image).convert("RGBA")
        small.thumbnail((pixels, pixels))
        while len(data := _packed(small, most_bytes)) > most_bytes:
            small.thumbnail((max(small.size) * 3 // 4,) * 2)
    return b64encode(data).decode()


@lru_cache(maxsize=16)
def check_picture(picture: str, pixels: int = PIXELS) -> None:
    """Refuse a kept picture that could not be drawn."""
    try:
        data = b64decode(picture)
    except ValueError:
        data = b""
    with _opened(data, KEPT_FORMATS, (2 * pixels) ** 2) as image:
        image.load()


@contextmanager
def _opened(data: bytes, formats: tuple[str, ...], most_pixels: int) -> Iterator["Image"]:
    from PIL import Image  # slow to import, and most ships have no picture

    too_big = ShipwrightError(f"It is over the limit of {most_pixels / 1e6:.3g} million pixels.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow remarks on big images and flawed metadata
            with Image.open(io.BytesIO(data), formats=formats) as image:
                if image.width * image.height > most_pixels:
                    raise too_big
                yield image
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise ShipwrightError("It is not a PNG or JPEG picture, or it is damaged.") from None


def _packed(image: "Image", most_bytes: int) -> bytes:
    """PNG keeps a flag's edges and any clear parts; a photograph is too big for it."""
    file = io.BytesIO()
    image.save(file, "PNG")
    if file.tell() > most_bytes and image.getchannel("A").getextrema() == (255, 255):
        file = io.BytesIO()
        image.convert("RGB").save(file, "JPEG", quality=82)
    return file.getvalue()
