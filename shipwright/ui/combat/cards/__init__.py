"""A card for each ship in the fight."""
