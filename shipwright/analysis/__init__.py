"""Advice from many fights: how hard an encounter is, which ship is better, and what to build.

Long work is a generator of results so far. To show progress, look at each; to cancel, stop asking.
"""
