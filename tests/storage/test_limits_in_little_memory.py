"""Input far past a limit is refused before it is read, unpacked or counted out."""

import json
import os
import subprocess
import sys

import pytest

from shipwright.pdf.document import write_pdf
from shipwright.pdf.options import PrintOptions
from shipwright.sheet.blocks import Page
from shipwright.storage import battles
from shipwright.storage.files import MEGABYTE
from tests.storage.mutating import document

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the cap is Linux's")

COG = 'hull = "cog"\n'
HUGE = 10**15

CAPPED = f"""
import gc, json, resource, sys
from click.testing import CliRunner
from shipwright.cli import main

resource.setrlimit(resource.RLIMIT_DATA, ({200 * MEGABYTE}, {200 * MEGABYTE}))

def run(arguments):
    gc.collect()  # the last one's traceback still holds the file that it read
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    return result.exit_code, result.stderr

print(json.dumps([run(each) for each in json.load(sys.stdin)]))
"""


def changed(fixture, **keys):
    return json.dumps(document(fixture) | keys)


def contents():
    """For each file: its name, what it holds, and the limit that must be named."""
    yield "a.ship", f"{COG}[[weapons]]\ntype = 'ballista'\ncount = {HUGE}", "200 weapons"
    yield "b.ship", f"{COG}armor = {HUGE}", "limit of 100"
    yield "c.ship", f"{COG}soldiers = {HUGE}", "1,000,000"
    yield "d.ship", f"{COG}{'a.' * 400_000}a = 1", "nested too deeply"
    yield "e.ship", f"{COG}notes = {'[' * 500_000}", "nested too deeply"
    yield "f.ship", f"{COG}weapons = [{'1,' * 500_000}]", '"weapons[1]" must be'
    yield "a.toml", f"hulls.cog.light_mounts.port = {HUGE}", "limit"
    yield "b.toml", f"weapons.ballista.ammo.bolt.redmoon.damage = '{HUGE}d6'", "damage"
    yield "c.toml", "".join(f"hulls.h{n}.based_on = 'cog'\n" for n in range(20_000)), "500 homebrew"
    yield "a.battle", changed("battle-1.battle", designs=[{}] * 100_000), "limit of 40"
    yield "b.battle", changed("battle-1.battle", steps=[{}] * 500_000), "100,000 steps"
    yield "a.encounter", f"sides = [{'{},' * 500_000}]", "limit of 40"
    reef = "{ type = 'reef', at = [0, 0], radius = 50 },"
    yield "b.encounter", f"sides = []\nterrain = [{reef * 50_000}]", "limit of 100"
    yield "a.fleet", changed("fleet-1.fleet", ships=[{}] * 500_000), "limit of 200"
    yield "b.fleet", changed("fleet-1.fleet", ledger=[{}] * 500_000), "limit of 10,000"


def files(folder):
    for name, text, limit in contents():
        (folder / name).write_text(text, "utf-8")
        yield folder / name, limit
    megabytes = {
        "ship": 1,
        "toml": 1,
        "pdf": 20,
        "fleet": 20,
        "encounter": 5,
        "battle": battles.MEGABYTES,
    }
    for suffix, limit in megabytes.items():
        (path := folder / f"huge.{suffix}").touch()
        os.truncate(path, 4096 * MEGABYTE)  # sparse, so it takes no room
        yield path, f"limit of {limit} MB"
    packed = write_pdf([Page("", "", [])], "", PrintOptions(), [("a.ship", b" " * 250 * MEGABYTE)])
    (folder / "packed.pdf").write_bytes(packed.data)
    yield folder / "packed.pdf", "1 MB each"


def test_every_limit_refuses_within_200_megabytes(tmp_path):
    readers = {
        ".toml": ["check", "gull", "--house"],
        ".battle": ["replay"],
        ".fleet": ["repair"],
        ".encounter": ["battle"],
    }
    cases = [
        ([*readers.get(path.suffix, ["check"]), str(path)], limit)
        for path, limit in files(tmp_path)
    ]
    cases += [
        (["battle", *["gull"] * 5000, "--against", "wolf"], "limit of 40"),
        (["simulate", "gull", "--against", "wolf", "--runs", str(HUGE)], "--runs"),
    ]
    commands = json.dumps([arguments for arguments, _ in cases])
    printed = subprocess.check_output([sys.executable, "-c", CAPPED], input=commands, text=True)
    for (arguments, limit), (status, message) in zip(cases, json.loads(printed), strict=True):
        assert (status, limit in message) == (2, True), (arguments[-1], message)
