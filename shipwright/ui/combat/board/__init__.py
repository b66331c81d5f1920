"""The board: the sea, the ships on it, and what a pointer does there."""
