"""Large cards in place of the board, for a table that moves models."""
