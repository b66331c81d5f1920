"""A fight as people play it: what is due, who may act, real dice, questions and undo.

`table.Table` owns all of that. The GM's tab, the players' screen and the phones are its clients.
"""
