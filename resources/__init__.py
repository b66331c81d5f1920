"""The catalog and the numbers of each rule set, as TOML, and the icon."""
