"""A fight told in a few sentences that are fit to read aloud.

`blows` finds who did what to whom, `claims` chooses what to tell, as data that can be checked
against the events, and `sentences` puts it in the words of `resources/story.toml`.
"""

from collections.abc import Collection, Sequence
from typing import Any

from shipwright.battle.log.events import Event
from shipwright.battle.state.fight import Fight
from shipwright.battle.story.account import Account
from shipwright.battle.story.claims import claims_of
from shipwright.battle.story.sentences import tell


def story(fight: Fight, events: Sequence[Event], side: int | None = None) -> str:
    """Tell a fight. For one side's players, give the fight and the events of its `Viewpoint`."""
    account = Account(fight, events, side)
    return tell(account, claims_of(account))


def ship_fates(fight: Fight, seen: Collection[int] | None = None) -> list[dict[str, Any]]:
    """The `ships` of a battle's JSON."""
    ships = (each for each in fight.vessels if seen is None or each.index in seen)
    return [{"name": each.name, "side": each.side, "fate": each.fate} for each in ships]
