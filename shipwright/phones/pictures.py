"""The pictures that a phone fetches: a ship's drawing as SVG, and the GM's own chart."""

from base64 import b64decode
from functools import lru_cache
from hashlib import blake2s
from typing import NamedTuple

from shipwright.sheet.art.drawing import INK, Drawing
from shipwright.sheet.art.shapes import Shape

EDGE = 0.009  # of a ship's breadth: the line round each part


class Picture(NamedTuple):
    name: str  # a hash of its data, so a browser may keep it
    type: str
    data: bytes


@lru_cache(maxsize=128)
def ship_picture(drawing: Drawing) -> Picture:
    """Draw a ship from above, bow up, filling `drawing.body.bounds`."""
    body = drawing.body
    paints, edge = body.colours.paints, EDGE * body.frame.breadth
    shapes = "".join(_shape(each, paints[each.paint], edge) for each in drawing.shapes)
    box = " ".join(f"{each:.2f}" for each in body.bounds)
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" preserveAspectRatio="none"'
        f' stroke-linecap="round" stroke-linejoin="round">{shapes}</svg>'
    )
    return _picture("image/svg+xml", svg.encode())


@lru_cache(maxsize=2)
def background_picture(base64: str) -> Picture:
    """Decode the picture that the GM has put under the chart."""
    data = b64decode(base64)
    return _picture("image/png" if data.startswith(b"\x89PNG") else "image/jpeg", data)


def _picture(type: str, data: bytes) -> Picture:
    return Picture(blake2s(data, digest_size=12).hexdigest(), type, data)


def _shape(shape: Shape, colour: str, edge: float) -> str:
    if len(colour) == len("#aarrggbb"):  # SVG wants the opacity last
        colour = f"#{colour[3:]}{colour[1:3]}"
    points = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
    if shape.width:
        stroke = f'stroke="{colour}" stroke-width="{shape.width:.2f}"'
        return f'<polyline points="{points}" fill="none" {stroke}/>'
    stroke = f'stroke="{INK}" stroke-width="{edge:.2f}"' if shape.edged else ""
    return f'<polygon points="{points}" fill="{colour}" {stroke}/>'
