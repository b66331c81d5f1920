"""The state of a fight: its ships, its scene and its dice."""
