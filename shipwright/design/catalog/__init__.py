"""The catalog of parts and rule numbers, and how it is put together."""
