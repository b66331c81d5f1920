"""The Custom rules tab, where a GM changes any number and adds homebrew parts."""
