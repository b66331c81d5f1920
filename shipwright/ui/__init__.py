"""The window. Nothing outside this package imports Qt."""

import builtins
from importlib import import_module

# PySide hooks every later import, and reads each module's source to look for `__feature__`, which
# Shipwright does not use. Putting the plain import back shortens the start.
_plain_import = builtins.__import__
import_module("PySide6")
builtins.__import__ = _plain_import
