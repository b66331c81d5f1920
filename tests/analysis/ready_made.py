"""The ready-made ships, of which the cases hold only some."""

from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog
from shipwright.storage.designs import load_design, locate


def ready_design(name, /, **changes):
    return load_design(locate(name)).changed(**changes)


def ready_ship(name, /, catalog=None, **changes):
    return evaluate(ready_design(name, **changes), catalog or load_catalog())
