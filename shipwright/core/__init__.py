"""Figures, dice, money and words: what every other layer speaks in."""
