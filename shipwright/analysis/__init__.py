"""Which ship is better: many fights on the battle engine, and a search for the best design.

Long work is a generator of results so far. To show progress, look at each; to cancel, stop asking.
"""
