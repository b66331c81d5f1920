"""The files of FiraGO, in which every page is set. Importing this does not import reportlab."""

from threading import Thread

import pymupdf_fonts  # type: ignore[import-untyped]

FIRA_GO = {False: "figo", True: "figbo"}  # by boldness


def font_files() -> list[bytes]:
    """Return the regular font's file and the bold's. They are unpacked only once."""
    return [pymupdf_fonts.myfont(code) for code in FIRA_GO.values()]


def unpack_in_background() -> None:
    """Start unpacking the fonts, which takes a tenth of a short command and needs no GIL."""
    Thread(target=font_files).start()
