"""The orders and rules of play that every rule set shares."""
