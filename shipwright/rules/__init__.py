"""One package for each rulebook, and the registry that names them."""
