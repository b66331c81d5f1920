"""Editing the GM's custom rules, and moving them between files."""
