"""Asking for the dice on the table."""
