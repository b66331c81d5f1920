"""The GM's hand in a fight."""
