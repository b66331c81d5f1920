"""A player's or GM's own picture, made ready for paper."""

import io
from base64 import b64decode
from functools import lru_cache

from PIL import Image
from reportlab.lib.utils import ImageReader

_MOST_PIXELS = (1200, 1200)  # 250 to an inch across the GM's chart


def height_to_width(picture: str) -> float:
    """Return the height of a picture in base64, divided by its width."""
    width, height = _opened(picture).size
    return height / width


@lru_cache(maxsize=16)
def image_for_print(
    picture: str, part: tuple[float, float, float, float], in_colour: bool
) -> ImageReader:
    """Crop a picture to `part` and put it on white, in colour or in greys."""
    image = _opened(picture)
    left, top, right, bottom = (
        int(share * side) for share, side in zip(part, 2 * image.size, strict=True)
    )
    image = image.crop((left, top, max(right, left + 1), max(bottom, top + 1))).convert("RGBA")
    image.thumbnail(_MOST_PIXELS)
    white = Image.new("RGBA", image.size, "white")
    return ImageReader(Image.alpha_composite(white, image).convert("RGB" if in_colour else "L"))


def _opened(picture: str) -> Image.Image:
    return Image.open(io.BytesIO(b64decode(picture)))
