"""Advice from simulated fights: how hard an encounter is, which ship is better, and what to build.

Long work is a generator of partial results. Show each one for progress; stop iterating to cancel.
"""
