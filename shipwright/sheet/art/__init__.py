"""A ship's looks, as plain shapes that the window and the printer both draw."""
