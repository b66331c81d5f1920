"""What is wrong with a design or worth knowing about it, and the fixes on offer."""
