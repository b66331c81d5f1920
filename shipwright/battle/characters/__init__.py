"""Characters in a fight: their posts, and the action that each has every round."""
