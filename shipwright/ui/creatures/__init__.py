"""The GM's form for a creature of their own."""
