"""The design files that are attached to an exported PDF."""

import io
import logging
from collections.abc import Sequence
from dataclasses import fields
from pathlib import Path

from shipwright.core.errors import ShipwrightError
from shipwright.core.words import quoted
from shipwright.design.choices.design import Design
from shipwright.design.ship import Ship
from shipwright.storage.designs import SUFFIX, design_text, load_design, parse_design
from shipwright.storage.files import (
    MEGABYTE,
    as_text,
    check_size,
    prefix_errors,
    read_bytes,
    safe_file_name,
)
from shipwright.storage.formats import TOML_MEGABYTES

PDF_SUFFIX = ".pdf"
PDF_MEGABYTES = 20
DESIGNS_MEGABYTES = 10  # all of them together, unpacked
MOST_SHIPS = 1000


def as_attachments(ships: Sequence[Ship]) -> list[tuple[str, bytes]]:
    """Return a file name and contents for each ship."""
    _check_totals(len(ships), 0)
    files = [
        (safe_file_name(ship.name, SUFFIX), design_text(ship.design, ship.catalog).encode())
        for ship in ships
    ]
    _check_totals(len(files), sum(len(data) for _, data in files))
    return files


def load_designs(path: Path) -> list[Design]:
    """Read the design in a design file, or every design in a PDF."""
    if path.suffix.lower() != PDF_SUFFIX:
        return [load_design(path)]
    with prefix_errors(path):
        return designs_in_pdf(read_bytes(path, PDF_MEGABYTES))


def designs_in_pdf(pdf: bytes) -> list[Design]:
    designs = []
    for name, data in _attachments(pdf):
        with prefix_errors(f"its attachment {quoted(name)}"):
            check_size(len(data), TOML_MEGABYTES)
            designs.append(parse_design(as_text(data)))
    if not designs:
        raise ShipwrightError(
            "This PDF carries no ships. Only one exported from Shipwright does, and printing it "
            "to a new PDF leaves them behind."
        )
    return designs


def _check_totals(ships: int, size: int) -> None:
    if ships > MOST_SHIPS:
        raise ShipwrightError(f"One PDF holds at most {MOST_SHIPS:,} ships.")
    if size > DESIGNS_MEGABYTES * MEGABYTE:
        raise ShipwrightError(f"One PDF holds at most {DESIGNS_MEGABYTES} MB of designs.")


def _attachments(pdf: bytes) -> list[tuple[str, bytes]]:
    import pypdf  # slow to import, and only reading needs it

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)  # it remarks on every flaw it gets past
    # However small the file, nothing in it may unpack to much more than a design can be.
    limits = {
        limit.name: 2 * TOML_MEGABYTES * MEGABYTE
        for limit in fields(pypdf.Configuration)
        if limit.name.endswith("maximum_output_length") and "embedded" not in limit.name
    }
    found: list[tuple[str, bytes]] = []
    size = 0
    try:
        with pypdf.apply_configuration(None, **limits):
            for file in pypdf.PdfReader(io.BytesIO(pdf)).attachment_list:
                name = str(file.alternative_name or file.name)
                if name.lower().endswith(SUFFIX):
                    found.append((name, file.content))
                    size += len(found[-1][1])
                    _check_totals(len(found), size)
    except ShipwrightError:
        raise
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):  # AES is an extra
        raise ShipwrightError("This PDF is locked with a password.") from None
    except pypdf.errors.LimitReachedError:
        raise ShipwrightError(
            f"This PDF is damaged, or over the limit of {MOST_SHIPS:,} attachments of "
            f"{TOML_MEGABYTES} MB each."
        ) from None
    except Exception:  # pypdf raises whatever a damaged object trips over
        raise ShipwrightError("It is not a PDF, or it is damaged or cut short.") from None
    return found
