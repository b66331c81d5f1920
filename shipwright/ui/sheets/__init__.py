"""The Sheets tab, and the ways of sharing a ship."""
