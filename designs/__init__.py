"""The ready-made ships."""
