"""What fights share under every rule set: state, orders, turns, history and the captain.

There is one transition, `play.orders.apply`. A person, the computer captain, a test and the
simulator all go through it.
"""
