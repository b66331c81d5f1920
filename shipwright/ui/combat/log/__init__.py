"""What has happened, and the way back through it."""
