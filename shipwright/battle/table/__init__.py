"""Play at a real table: the dice that people roll, and the models that they move."""
