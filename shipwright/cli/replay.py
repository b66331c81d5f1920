"""`shipwright replay`."""

from dataclasses import replace
from pathlib import Path

import click

from shipwright.battle.history import Battle
from shipwright.battle.players import party_side
from shipwright.battle.story import ship_fates
from shipwright.cli.fights import print_battle
from shipwright.cli.options import FILE, json_option, print_json
from shipwright.core.errors import ShipwrightError
from shipwright.core.words import listed, quoted
from shipwright.storage.battles import load_battle
from shipwright.view.side import view_of
from shipwright.view.viewpoint import viewpoint

LEFT_OUT = (
    "Events that were saved in battle format 1 are left out: they are finished sentences, from"
    " which nothing can be hidden."
)


@click.command("replay")
@click.argument("file", type=FILE)
@click.option("--players", is_flag=True, help="Only what the players' screen showed.")
@click.option(
    "--side",
    metavar="SIDE",
    help="Only what this side may know: its name, or its number counted from 0.",
)
@json_option
def command(file: Path, players: bool, side: str | None, as_json: bool) -> None:
    """Print the log of a saved fight."""
    if players and side is not None:
        raise click.UsageError("Give either --players or --side.")
    battle = load_battle(file)
    if side is None and not players:
        print_battle(battle, as_json)
        return
    number = party_side(battle.fight, battle.players) if side is None else _find_side(battle, side)
    ships = {vessel.index for vessel in battle.fight.vessels if vessel.side == number}
    if side is not None and ships <= battle.players.computer:
        click.echo(
            f"Warning: the computer ran {battle.fight.scene.side_in_a_sentence(number)}, so this"
            " shows its secrets. For the players' view, use --players.",
            err=True,
        )
    if any(event.is_stored for event in battle.events):
        click.echo(LEFT_OUT, err=True)
    (_print_json if as_json else _print_text)(battle, number)


def _find_side(battle: Battle, wanted: str) -> int:
    fight = battle.fight
    names = {each.side: fight.scene.side_name(each.side) for each in fight.vessels}
    found = [side for side in names if str(side) == wanted.strip()] or [
        side for side, name in names.items() if name.casefold() == wanted.strip().casefold()
    ]
    if len(found) == 1:
        return found[0]
    problem = "More than one side is called" if found else "There is no side"
    sides = listed(f"{side} ({names[side]})" for side in sorted(names))
    raise ShipwrightError(f"{problem} {quoted(wanted)}: this fight has {sides}.")


def _print_json(battle: Battle, side: int) -> None:
    known = viewpoint(battle, side)
    fight, events, seen = known.remembered, known.events, known.names
    print_json(
        {
            "finished": fight.finished,
            "winner": fight.winner,
            "rounds": fight.round,
            "seed": battle.seed,
            "story": known.story,
            "ships": ship_fates(fight, seen),
            "events": [{"type": event.type, "text": event.text} for event in events],
        }
    )


def _print_text(battle: Battle, side: int) -> None:
    known = viewpoint(battle, side)
    as_seen = Battle(0, [replace(battle.steps[0], events=tuple(known.events))])
    click.echo(f"As {known.fight.scene.side_name(side)} saw it.\n{as_seen.log_text()}")
    if not known.verdict:
        click.echo("\nThe fight is not over.")
    for ship in view_of(battle, side).ships:
        state = (ship.out, ship.card.summary) if ship.card else (ship.condition,)
        click.echo(f"  {ship.name}: {'; '.join(filter(None, state))}")
