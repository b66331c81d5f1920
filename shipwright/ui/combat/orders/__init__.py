"""What a person can order the acting ship to do."""
