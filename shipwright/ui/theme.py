"""Light and dark: the colours, and the style sheet that uses them."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from importlib.resources import files
from pathlib import Path
from string import Template

from PySide6.QtCore import QSettings, Qt
from PySide6.QtGui import QColor, QFont, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from shipwright.design.catalog.assembly import read_resource

SETTING = "theme"


class Theme(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True)
class Colours:
    window: str
    panel: str
    field: str
    line: str
    ink: str
    muted: str
    accent: str
    on_accent: str
    tint: str  # behind what is chosen
    good: str
    warning: str
    error: str
    sea: str
    deck: str
    timber: str


LIGHT = Colours(
    window="#f3f1ec",
    panel="#fcfbf8",
    field="#ffffff",
    line="#d8d3c8",
    ink="#1d2733",
    muted="#5f6874",
    accent="#17618c",
    on_accent="#ffffff",
    tint="#dbe9f1",
    good="#1f7246",
    warning="#8f5b00",
    error="#b3302a",
    sea="#e2edf1",
    deck="#efdfbf",
    timber="#74552f",
)
DARK = Colours(
    window="#151b22",
    panel="#1c242d",
    field="#252f3a",
    line="#37434f",
    ink="#e6e9ed",
    muted="#9ba7b4",
    accent="#6db8e3",
    on_accent="#0c1a24",
    tint="#253f52",
    good="#6fce9a",
    warning="#e8b659",
    error="#f58c84",
    sea="#12222f",
    deck="#4a3f2f",
    timber="#c9a874",
)


def colours() -> Colours:
    """Return the present theme's colours. Call it while painting, to follow any change."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def faded(colour: str, opacity: float) -> QColor:
    """Make a colour partly transparent."""
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def scaled(font: QFont, factor: float, *, bold: bool = False) -> QFont:
    """Return a font at a multiple of this one's size."""
    result = QFont(font)
    result.setPointSizeF(font.pointSizeF() * factor)
    result.setBold(bold)
    return result


def icon(name: str) -> QIcon:
    """Load an icon from resources/icons."""
    return QIcon(f"{_icon_folder()}/{name}.svg")


def chosen_theme(settings: QSettings) -> Theme:
    return next((each for each in Theme if each == settings.value(SETTING)), Theme.SYSTEM)


def apply_theme(theme: Theme) -> None:
    app = QApplication.instance()
    assert isinstance(app, QApplication)
    system_is_dark = app.styleHints().colorScheme() == Qt.ColorScheme.Dark
    chosen = DARK if theme is Theme.DARK or (theme is Theme.SYSTEM and system_is_dark) else LIGHT
    size = app.font().pointSizeF()
    sheet = Template(read_resource("window.qss")).substitute(
        asdict(chosen),
        icons=_icon_folder(),
        small=f"{size * 0.88:.1f}pt",
        large=f"{size * 1.3:.1f}pt",
        huge=f"{size * 1.9:.1f}pt",
    )
    if sheet != app.styleSheet():
        if not app.styleSheet():
            app.setStyle("Fusion")
        app.setPalette(_palette(chosen))
        app.setStyleSheet(sheet)


def _icon_folder() -> str:
    return Path(str(files("shipwright.resources") / "icons")).as_posix()


def _palette(chosen: Colours) -> QPalette:
    palette, role = QPalette(QColor(chosen.field), QColor(chosen.window)), QPalette.ColorRole
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for colour, roles in (
        (chosen.ink, texts),
        (chosen.field, (role.Base, role.ToolTipBase)),
        (chosen.panel, (role.AlternateBase,)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.line, (role.Mid,)),
        (chosen.accent, (role.Highlight, role.Accent, role.Link)),
        (chosen.on_accent, (role.HighlightedText,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(chosen.muted, 0.6))
    return palette
