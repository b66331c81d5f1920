"""Print a release's notes: its part of the changelog, and how to choose a download.

python scripts/release_notes.py TAG   fails unless TAG is "v" and the version in pyproject.toml
"""

import re
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ABOUT_QT = """\
The downloads contain Qt and Qt for Python, unchanged, under the GNU Lesser General Public License,
version 3 (`LGPL-3.txt`, with `GPL-3.txt`). The `…-everywhere-src-…` files are their source code.
You do not need those to play, and those licences are not Shipwright's own.
"""


def version():
    return tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def notes(tag):
    if tag != f"v{version()}":
        sys.exit(f"The tag is {tag}, but pyproject.toml has version {version()}.")
    parts = (
        _section("CHANGELOG.md", version()),
        "## Which download",
        _section("docs/installing.md", "A download"),
        "## What has been tried",
        _section("docs/installing.md", "What has been tried"),
        "## Qt's source",
        ABOUT_QT,
    )
    return "\n\n".join(parts)


def _section(page, heading):
    """The text under one `##` heading, less its links, which work only in the repository."""
    text = (ROOT / page).read_text("utf-8")
    found = re.search(rf"^## {re.escape(heading)}\n(.*?)(?=^## |\Z)", text, re.M | re.S)
    if not found or not found[1].strip():
        sys.exit(f'{page} has nothing under "## {heading}".')
    return re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", found[1].strip())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    sys.stdout.buffer.write(notes(sys.argv[1]).encode())
