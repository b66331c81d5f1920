"""Design, price, print and fight ships for tabletop games."""
