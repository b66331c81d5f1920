"""A design looked up in a catalog: its parts, its mounts, its price and its firepower."""
