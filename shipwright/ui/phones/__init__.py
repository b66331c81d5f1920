"""Inviting players: the window's side of the phones. It is imported only on inviting."""
