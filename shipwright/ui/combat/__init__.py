"""The Combat tab. It drives the battle engine and holds no rules of its own."""
