"""The panels with which the GM changes a fight, and chooses who runs each ship."""
