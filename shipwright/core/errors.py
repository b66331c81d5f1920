"""The error that users are meant to read."""


class ShipwrightError(Exception):
    """Bad input or a failed write. The message is plain words, fit to show as it is."""
