"""Choosing who fights, and where."""
