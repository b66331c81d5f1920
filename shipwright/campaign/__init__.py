"""What happens between fights: a fleet that keeps its damage, repairs, refits and voyages."""
