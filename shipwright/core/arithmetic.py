"""Rounding as the rulebooks do it, in whole numbers so that no float can be off by one."""


def divided_up(amount: int, size: int) -> int:
    """Divide, and round up."""
    return -(-amount // size)


def percent_down(amount: int, percent: int) -> int:
    """Take a percentage of an amount, and round down."""
    return amount * percent // 100


def percent_up(amount: int, percent: int) -> int:
    """Take a percentage of an amount, and round up."""
    return divided_up(amount * percent, 100)
