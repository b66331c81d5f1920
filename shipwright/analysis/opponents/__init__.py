"""Finding enemies who give the party a fight of the difficulty that the GM asks for."""
