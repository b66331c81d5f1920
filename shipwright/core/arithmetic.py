"""Rounding as the rulebooks do it, in whole numbers so that no float can be off by one."""


def divided_up(amount: int, size: int) -> int:
    return -(-amount // size)


def percent_down(amount: int, percent: int) -> int:
    return amount * percent // 100


def percent_up(amount: int, percent: int) -> int:
    return divided_up(amount * percent, 100)
