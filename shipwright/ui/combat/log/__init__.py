"""The log of a fight, and the timeline that steps back through it."""
