"""Reads a player's image, and shrinks it to the size that a design keeps."""

import io
import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from shipwright.core.errors import ShipwrightError
from shipwright.design.choices.looks import MOST_PICTURE_BYTES
from shipwright.storage.files import prefix_errors, read_bytes

if TYPE_CHECKING:
    from PIL.Image import Image

PIXELS = 800  # along the longer side
MEGABYTES = 50
MOST_PIXELS = 64_000_000  # unpacked: a JPEG is unpacked at as little as an eighth of its width
KEPT_FORMATS = ("PNG", "JPEG")
FORMATS = (*KEPT_FORMATS, "WEBP", "GIF", "BMP")
SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp")


def read_picture(
    path: Path,
    pixels: int = PIXELS,
    most_bytes: int = MOST_PICTURE_BYTES,
    *,
    may_flatten: bool = False,
) -> str:
    """Read an image file, and return it in base64, small enough to keep in a design.

    With `may_flatten`, its clear parts turn white if they could be kept only by making it smaller.
    """
    with (
        prefix_errors(path),
        _open_image(read_bytes(path, MEGABYTES), FORMATS, pixels, MOST_PIXELS) as image,
    ):
        small = _in_plain_colours(image)
        small.thumbnail((pixels, pixels))
        while len(data := _encode_to_fit(small, most_bytes, may_flatten)) > most_bytes:
            small.thumbnail((max(small.size) * 3 // 4,) * 2)
    return b64encode(data).decode()


@lru_cache(maxsize=16)
def check_picture(picture: str, pixels: int = PIXELS) -> None:
    """Refuse a kept picture that could not be drawn."""
    try:
        data = b64decode(picture)
    except ValueError:
        data = b""
    with _open_image(data, KEPT_FORMATS, None, (2 * pixels) ** 2) as image:
        image.load()


@contextmanager
def _open_image(
    data: bytes, formats: tuple[str, ...], wanted_side: int | None, most_pixels: int
) -> Iterator["Image"]:
    from PIL import Image  # slow to import, and most ships have no picture

    too_big = ShipwrightError(f"It is over the limit of {most_pixels / 1e6:.3g} million pixels.")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow remarks on big images and flawed metadata
            with Image.open(io.BytesIO(data), formats=formats) as image:
                if wanted_side:
                    image.draft("RGB", (wanted_side, wanted_side))
                if image.width * image.height > most_pixels:
                    raise too_big
                yield image
    except Image.DecompressionBombError:
        raise too_big from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise ShipwrightError("It is not a PNG or JPEG picture, or it is damaged.") from None


def _in_plain_colours(image: "Image") -> "Image":
    """Return a picture upright, in 8-bit RGBA, and with none of its file's metadata."""
    from PIL import ImageOps

    upright = ImageOps.exif_transpose(image)
    if upright.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        upright = upright.point(lambda level: level / 257)
    plain = upright.convert("RGBA")
    plain.info.clear()  # a colour profile alone can be over the limit
    return plain


def _encode_to_fit(image: "Image", most_bytes: int, may_flatten: bool) -> bytes:
    """Save a picture in the best form that fits, or else in the smallest."""
    from PIL import Image

    # PNG keeps a flag's edges and any clear parts, but a photograph or a map is too big for it.
    if len(data := _encode(image, "PNG")) <= most_bytes:
        return data
    if image.getchannel("A").getextrema() == (255, 255):
        return _encode(image.convert("RGB"), "JPEG", quality=82)
    data = _encode(image.quantize(method=Image.Quantize.FASTOCTREE), "PNG")
    if len(data) <= most_bytes or not may_flatten:
        return data
    white = Image.new("RGBA", image.size, "white")
    return _encode(Image.alpha_composite(white, image).convert("RGB"), "JPEG", quality=82)


def _encode(image: "Image", format: str, **options: int) -> bytes:
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()
