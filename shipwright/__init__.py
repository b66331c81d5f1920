"""Design, price, print and fight ships for tabletop games.

`__all__` is the whole public API. Every module of this package is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from shipwright.core.errors import ShipwrightError

if TYPE_CHECKING:
    from shipwright.api import (
        evaluate,
        load_design,
        run_battle,
        save_design,
        simulate,
        write_sheets,
    )

__all__ = [
    "ShipwrightError",
    "evaluate",
    "load_design",
    "run_battle",
    "save_design",
    "simulate",
    "write_sheets",
]


def __getattr__(name: str) -> object:
    """Import the API on first use, so that the window and the commands start without it."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module("shipwright.api"), name)
