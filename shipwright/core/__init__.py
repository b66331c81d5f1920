"""Figures, dice, validation and English text, which every other layer uses."""
