"""The Fleet tab: ships that keep their damage, and what is done to them between fights."""
