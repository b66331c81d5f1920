"""A campaign, and what happens between its fights: damage, repairs, refits and voyages."""
