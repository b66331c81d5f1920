"""The Help menu: the rules reference, the terms, and About."""
