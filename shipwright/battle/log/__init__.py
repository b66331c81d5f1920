"""What happened in a fight, as events, and the words that they are shown in."""
