"""How long to leave the last order in view, before the computer gives its next."""

from shipwright.battle.history import Battle
from shipwright.battle.players import party_side
from shipwright.view.viewpoint import is_held_back

WATCHED_SECONDS = 0.8  # after an order that shows on the board, in a duel
WATCHED_SHIPS = 4  # with more in play, each gets less time
SEEN = frozenset(("move", "shot", "damage", "out"))


def pause_seconds(battle: Battle) -> float:
    """Return the pause. A ship hidden from the players gets none, since a wait would tell."""
    if is_held_back(battle, party_side(battle.fight, battle.players)):
        return 0
    seen = any(event.type in SEEN for event in battle.steps[battle.cursor].events)
    share = WATCHED_SHIPS / max(WATCHED_SHIPS, len(battle.fight.in_play))
    return WATCHED_SECONDS * share * (1 if seen else 0.25)
