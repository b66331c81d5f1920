import os
import subprocess
import sys

import pytest

from shipwright.storage.designs import load_design, save_design
from tests.support import case_design

KILLS = 200

# A kill at a random moment seldom lands in the write, so these are spread over its every call.
SAVE_AND_DIE = """
import os, signal, sys
from pathlib import Path
from shipwright.storage.designs import load_design, save_design

def save(path, fatal_step):
    steps = 0
    def step(frame, *_):
        nonlocal steps
        if steps or frame.f_code.co_name == "write_atomically":
            steps += 1
            if steps == fatal_step:
                os.kill(os.getpid(), signal.SIGKILL)
    sys.setprofile(step)
    save_design(design, path)
    sys.setprofile(None)
    return steps

rehearsal, *paths = map(Path, sys.argv[1:])
design = load_design(rehearsal).changed(cargo=1)
save(rehearsal, None)
steps = save(rehearsal, None)
for n, path in enumerate(paths):
    if not os.fork():
        save(path, 1 + n * steps // len(paths))
        os._exit(0)
    assert os.waitstatus_to_exitcode(os.wait()[1]) == -signal.SIGKILL
"""


@pytest.mark.skipif(not hasattr(os, "fork"), reason="200 fresh processes would take minutes")
def test_no_kill_loses_a_file_or_leaves_it_half_written(tmp_path):
    old = case_design("bare-cog")
    save_design(old, rehearsal := tmp_path / "rehearsal.ship")
    paths = [tmp_path / f"{n}.ship" for n in range(KILLS)]
    for path in paths:
        path.write_bytes(rehearsal.read_bytes())
    subprocess.run([sys.executable, "-c", SAVE_AND_DIE, rehearsal, *paths], check=True)
    found, new = [load_design(path) for path in paths], old.changed(cargo=1)
    assert found.count(old) + found.count(new) == KILLS
    assert (found[0], found[-1]) == (old, new)
