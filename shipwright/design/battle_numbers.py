"""The catalog's numbers for a fight under any rule set."""

from typing import Annotated

from shipwright.core.figure import Number
from shipwright.design.table import AtLeastOne, Between, Percent, Table, about


class Battles(Table):
    round_limit: Annotated[Number, Between(1, 1000)] = about("Rounds until a fight is a draw")
    escape_turns: AtLeastOne = about("Turns of running away that make an escape")
    boarding_success_percent: Percent = about("Boarding success fells this % of one's strength")
    boarding_failure_percent: Percent = about("Boarding failure fells this % of one's strength")
    boarding_strike_percent: Percent = about("The weaker side strikes at this % of its strength")
