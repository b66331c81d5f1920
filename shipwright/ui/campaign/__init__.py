"""The Campaign tab, and making, finding and switching campaigns."""
