"""The map of a boarding that the characters fight: on screen, as a picture, and on paper."""
