"""Reading and writing files: limits, format versions and atomic saves."""
