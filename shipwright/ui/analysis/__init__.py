"""Simulating, comparing and optimising, in the window."""
