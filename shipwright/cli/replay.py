"""`shipwright replay`."""

from dataclasses import replace
from pathlib import Path

import click

from shipwright.battle.history import Battle
from shipwright.battle.story import ship_fates, story
from shipwright.battle.viewer import viewpoint
from shipwright.cli.fights import print_battle
from shipwright.cli.options import FILE, json_option, print_json
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed
from shipwright.storage.battles import load_battle
from shipwright.view.side import view_of

LEFT_OUT = (
    "Events that were saved in battle format 1 are left out: they are finished sentences, from"
    " which nothing can be hidden."
)


@click.command("replay")
@click.argument("file", type=FILE)
@click.option(
    "--side", type=int, metavar="N", help="Only what this side may know. The first side is 0."
)
@json_option
def command(file: Path, side: int | None, as_json: bool) -> None:
    """Print the log of a saved fight."""
    battle = load_battle(file)
    if side is None:
        print_battle(battle, as_json)
        return
    sides = sorted({vessel.side for vessel in battle.fight.vessels})
    if side not in sides:
        raise ShipwrightError(f"There is no side {side}: this fight has {listed(map(str, sides))}.")
    if any(event.is_stored for event in battle.events):
        click.echo(LEFT_OUT, err=True)
    (_print_json if as_json else _print_text)(battle, side)


def _print_json(battle: Battle, side: int) -> None:
    known = viewpoint(battle, side)
    fight, events, seen = known.remembered, known.events, known.names
    print_json(
        {
            "finished": fight.finished,
            "winner": fight.winner,
            "rounds": fight.round,
            "seed": battle.seed,
            "story": story(fight, events, seen, side),
            "ships": ship_fates(fight, seen),
            "events": [{"type": event.type, "text": event.text} for event in events],
        }
    )


def _print_text(battle: Battle, side: int) -> None:
    fight = battle.fight
    as_seen = replace(battle.steps[battle.cursor], events=tuple(viewpoint(battle, side).events))
    click.echo(f"As {fight.scene.side_name(side)} saw it.\n{Battle(0, [as_seen]).log_text()}")
    if not fight.finished:
        click.echo("\nThe fight is not over.")
    for ship in view_of(battle, side).ships:
        state = (ship.out, ship.card.summary) if ship.card else (ship.condition,)
        click.echo(f"  {ship.name}: {'; '.join(filter(None, state))}")
