"""The GM's orders. They override the rules, and are logged and undone like any other."""
