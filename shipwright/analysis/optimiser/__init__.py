"""The search for the best ship that the money can buy."""
