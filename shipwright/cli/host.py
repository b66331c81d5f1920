"""`shipwright host`."""

import signal
import threading
from dataclasses import replace
from pathlib import Path

import click

from shipwright.battle.history import Battle
from shipwright.battle.state.dice import secret_seed
from shipwright.cli.fights import read_encounter
from shipwright.cli.options import FILE, house_option, rules_option
from shipwright.core.errors import ShipwrightError
from shipwright.design.catalog.catalog import Catalog
from shipwright.phones.host import host
from shipwright.phones.lobby import Lobby
from shipwright.phones.server import LOOPBACK, USUAL_PORT, Server
from shipwright.rules.registry import start_battle
from shipwright.storage.battles import SUFFIX, load_battle, save_battle
from shipwright.storage.encounters import encounter_path
from shipwright.storage.files import protect_other_files
from shipwright.table.table import Table


@click.command("host")
@click.argument("file")
@click.option("--listen", metavar="ADDRESS", default=LOOPBACK, help="An address of this computer.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=USUAL_PORT,
    help="0 picks a free one.",
)
@click.option("--public", metavar="ADDRESS", default="", help="Your tunnel's address, for links.")
@click.option("--seed", type=int, metavar="N", help="Fix the dice. Players could work them out.")
@click.option("--save", type=FILE, metavar="FILE", help=f"Keep the fight as a {SUFFIX} file.")
@house_option
@rules_option
def command(
    file: str,
    listen: str,
    port: int,
    public: str,
    seed: int | None,
    save: Path | None,
    catalog: Catalog,
    rules: str | None,
) -> None:
    """Serve an encounter or a saved fight to the players' phones, with no GM.

    It prints a link for each side that people run. Ctrl+C stops it.
    """
    battle = _battle(file, seed, catalog, rules)
    table, lobby = Table(battle, has_gm=False, keeps_seed=seed is not None), Lobby()
    if save:
        protect_other_files(save, SUFFIX)
        save_battle(battle, save)  # so that a path that cannot be written is known at once
    stopped = threading.Event()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *_: stopped.set())
    server = Server(lobby, listen, port)
    try:
        server.set_public_address(public)
        lobby.show(table)
        for link in lobby.links:
            click.echo(server.url(link))
        names = (battle.fight.scene.side_name(link.side or 0) for link in lobby.links)
        click.echo(f"Links for: {', '.join(names)}. Press Ctrl+C to stop.", err=True)
        host(table, lobby, server, stopped.is_set, lambda: _keep(battle, save))
    finally:
        server.stop()
    if save:
        save_battle(battle, save)


def _battle(file: str, seed: int | None, catalog: Catalog, rules: str | None) -> Battle:
    """Read the fight, to be played on the board with at least one side run by people."""
    if encounter_path(file):
        encounter = read_encounter([file], [], catalog, rules)
        battle = start_battle(encounter, secret_seed() if seed is None else seed)
    else:
        battle = load_battle(Path(file))
        battle.seed = battle.seed if seed is None else seed
    vessels, computer = battle.fight.vessels, battle.players.computer
    if all(each.index in computer for each in vessels):
        computer = frozenset(each.index for each in vessels if each.side != vessels[0].side)
    battle.players = replace(battle.players, computer=computer, miniatures=False)
    return battle


def _keep(battle: Battle, path: Path | None) -> None:
    """Save after a step, if asked to. A full disk is no reason to stop the game."""
    try:
        if path:
            save_battle(battle, path)
    except ShipwrightError as error:
        click.echo(f"Warning: {error}", err=True)
