"""Damage a JSON file as a slip of the hand or of a disk might."""

import json

from shipwright.core.errors import ShipwrightError
from tests.support import FORMATS

VALUES = [0, 1, -1, 7, 10**15, 10**30, 1.5, True, None, "", "cog", "\ud800", "x" * 300]
VALUES += [[], [0], [[]], [1, 1], [99], {}, {"0": 5}, {"9": 1}, {"-1": 10**15}, {"x": {}}]


def document(fixture):
    return json.loads((FORMATS / fixture).read_text("utf-8"))


def places(node):
    keys = list(node) if isinstance(node, dict) else range(len(node))
    for key in keys:
        yield node, key
        if isinstance(node[key], dict | list):
            yield from places(node[key])


def mutated(fixture, dice):
    file = document(fixture)
    for _ in range(dice.randint(1, 2)):
        node, key = dice.choice(list(places(file)))
        if dice.random() < 0.2:
            del node[key]
        else:
            node[key] = json.loads(json.dumps(dice.choice(VALUES)))
    text = json.dumps(file)
    cut = dice.randrange(len(text))
    return text if dice.random() < 0.9 else text[:cut] + chr(dice.randrange(128)) + text[cut + 1 :]


def survivors(parse, fixture, dice, runs):
    """What each mutation that is not refused loads as. A refusal must be in plain words."""
    loaded = []
    for _ in range(runs):
        try:
            loaded.append(parse(mutated(fixture, dice)))
        except ShipwrightError as error:
            message = str(error)
            assert len(message) < 1000
            assert "is wrong:" not in message  # pydantic's own words
    assert 0 < len(loaded) < runs
    return loaded
