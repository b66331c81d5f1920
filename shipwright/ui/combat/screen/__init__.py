"""The second window, for the players to watch."""
