"""The catalog's numbers for the time between fights."""

from shipwright.design.table import Percent, Table, about


class Campaign(Table):
    sale_percent: Percent = about("A ship sells for this % of her price less her repair bill")
