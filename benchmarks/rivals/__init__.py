"""Captains to measure the computer's against: the first release's, and some with one fixed idea."""
