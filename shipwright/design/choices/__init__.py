"""A design as its file holds it: what the player chose, and no computed figure."""
