"""Creatures from above, head up, 1 long. The skin is `Paint.SAIL`, and fins are `Paint.TRIM`."""

from collections.abc import Callable, Iterator, Mapping

from shipwright.sheet.art.creatures import fliers, swimmers
from shipwright.sheet.art.shapes import Shape

CREATURES: Mapping[str, Callable[[], Iterator[Shape]]] = {
    "serpent": swimmers.serpent,
    "kraken": swimmers.kraken,
    "shark": swimmers.shark,
    "crab": swimmers.crab,
    "turtle": swimmers.turtle,
    "bird": fliers.bird,
    "wyvern": fliers.wyvern,
    "dragon": fliers.dragon,
}
