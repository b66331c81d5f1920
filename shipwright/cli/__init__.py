"""The `shipwright` command."""

import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from shipwright.core.errors import ShipwrightError

BAD_INPUT = 2
# Each is a module of this package with a `command`, imported only when it is asked for.
COMMANDS = ("open", "check", "sheet", "odds", "battle", "replay", "simulate", "optimize", "repair")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in (*COMMANDS, *ctx.help_option_names, "--version"):
            args = ["open", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(100_000)  # at Python's default, collections are a fifth of start-up
        try:
            return super().invoke(ctx)
        except ShipwrightError as error:
            click.echo(error, err=True)
            ctx.exit(BAD_INPUT)


@click.group(
    "shipwright",
    cls=Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    subcommand_metavar="[FILE]... | COMMAND [ARGS]...",
)
@click.version_option(package_name="shipwright-designer")
def main() -> None:
    """Design, price, print and fight ships. With no command, opens the window.

    SHIP is a file, or the name of a ready-made ship such as gull.
    """
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console may lack † or a ship's letters
