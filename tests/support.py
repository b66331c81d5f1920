"""Ships and commands for any test."""

import json
from pathlib import Path

import tomli
from click.testing import CliRunner

from shipwright.cli import main
from shipwright.design.catalog.house_rules import HouseRules
from shipwright.design.choices.design import Design
from shipwright.design.ship import evaluate
from shipwright.rules.registry import load_catalog
from shipwright.storage.designs import load_design

CASES = Path(__file__).parent / "cases"
FORMATS = Path(__file__).parent / "formats"


def case_path(name):
    return CASES / "designs" / f"{name}.ship"


def case_rows(name):
    return json.loads((CASES / name).read_text(encoding="utf-8"))


def case_design(name, /, **changes):
    return load_design(case_path(name)).changed(**changes)


def house_catalog(toml):
    return load_catalog(HouseRules.from_table(tomli.loads(toml)))


def case_ship(name, /, rules=None, catalog=None, **changes):
    return evaluate(case_design(name, **changes), catalog or load_catalog(), rules)


def build(hull, rules=None, catalog=None, **choices):
    return evaluate(Design(hull=hull, **choices), catalog or load_catalog(), rules)


def codes(ship, severity):
    return sorted({each.code for each in ship.findings if each.severity == severity})


def run(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)
