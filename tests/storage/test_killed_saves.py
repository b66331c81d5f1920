import os
import shutil
import subprocess
import sys

import pytest

from tests.support import FORMATS

KILLS = 100 if os.environ.get("WALKS") else 20  # of each kind of file

# A kill at a random moment seldom lands in the write, so these are spread over its every call.
SAVE_AND_DIE = """
import os, signal, sys
from dataclasses import replace
from pathlib import Path
from shipwright.storage import battles, designs, encounters, fleets, house_rules

rehearsal, *paths = map(Path, sys.argv[1:])
load, save = {
    ".ship": (lambda at: designs.load_design(at).changed(cargo=1), designs.save_design),
    ".toml": (
        lambda at: replace(house_rules.load_house_rules(at).house, name="New"),
        house_rules.save_house_rules,
    ),
    ".encounter": (
        lambda at: encounters.load_encounter(at).with_scene(name="New"), encounters.save_encounter
    ),
    ".battle": (battles.load_battle, battles.save_battle),
    ".fleet": (fleets.load_fleet, fleets.save_fleet),
}[rehearsal.suffix]

def counted_save(path, fatal_step):
    steps = 0
    def step(frame, *_):
        nonlocal steps
        if steps or frame.f_code.co_name == "write_atomically":
            steps += 1
            if steps == fatal_step:
                os.kill(os.getpid(), signal.SIGKILL)
    sys.setprofile(step)
    save(value, path)
    sys.setprofile(None)
    return steps

value = load(rehearsal)
counted_save(rehearsal, None)
steps = counted_save(rehearsal, None)
load(rehearsal)
for n, path in enumerate(paths):
    if not os.fork():
        counted_save(path, 1 + n * (steps - 2) // (len(paths) - 1))
        os._exit(0)
    assert os.waitstatus_to_exitcode(os.wait()[1]) == -signal.SIGKILL
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="so many fresh processes would take minutes")
@pytest.mark.parametrize(
    "name",
    [
        "design-1.ship",
        "house-rules-1.toml",
        "encounter-1.encounter",
        "battle-1.battle",
        "fleet-1.fleet",
    ],
)
def test_no_kill_loses_a_file_or_leaves_it_half_written(tmp_path, name):
    rehearsal, *paths = (tmp_path / f"{n}-{name}" for n in range(1 + KILLS))
    for path in (rehearsal, *paths):
        shutil.copyfile(FORMATS / name, path)
    subprocess.run([sys.executable, "-c", SAVE_AND_DIE, rehearsal, *paths], check=True)
    old, new = (FORMATS / name).read_bytes(), rehearsal.read_bytes()
    found = [path.read_bytes() for path in paths]
    assert old != new
    assert found.count(old) + found.count(new) == KILLS
    assert (found[0], found[-1]) == (old, new)
