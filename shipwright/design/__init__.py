"""From a catalog and a list of choices to a priced, checked ship."""
