"""Serving a fight with no window and no GM."""

import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty

from shipwright.phones.lobby import Lobby
from shipwright.phones.server import Server
from shipwright.table.pacing import pause_seconds
from shipwright.table.stand_in import stand_in
from shipwright.table.table import Table

PATIENCE_SECONDS = 60  # for a player who has lost their connection, before the computer stands in
LONGEST_WAIT = 0.2  # seconds between two looks at whether to stop


def host(
    table: Table,
    lobby: Lobby,
    server: Server,
    is_stopped: Callable[[], bool],
    on_change: Callable[[], object] = lambda: None,
) -> None:
    """Play the fight from the phones, with the computer in the empty seats, until stopped."""
    lobby.show(table)
    next_step = 0.0
    while not is_stopped():
        has_changed, wait = False, next_step - time.monotonic()
        with suppress(Empty):
            event = server.events.get(timeout=min(wait, LONGEST_WAIT) if wait > 0 else LONGEST_WAIT)
            has_changed = lobby.handle(event)
        # With nobody here the fight waits, or it would play itself out while the phones sleep.
        seated = lobby.seated(PATIENCE_SECONDS)
        is_new_company, table.seated = seated != table.seated, seated
        if not has_changed and time.monotonic() >= next_step and lobby.is_anyone_seated:
            has_changed = stand_in(table)
        if has_changed or is_new_company:
            lobby.show(table)
        if has_changed:
            next_step = time.monotonic() + pause_seconds(table.battle)
            on_change()
