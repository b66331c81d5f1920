"""The `shipwright` command."""

import atexit
import gc
import glob
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import click

from shipwright.cli.streams import usable_streams
from shipwright.core.errors import ShipwrightError

BAD_INPUT = 2
# Each is a module of this package with a `command`, imported only when it is asked for.
COMMANDS = (
    "open",
    "check",
    "sheet",
    "odds",
    "battle",
    "host",
    "replay",
    "simulate",
    "encounter",
    "optimize",
    "repair",
)


def expand_wildcards(argument: str) -> list[str]:
    """Expand ~, * and ?, as Windows' shells do not. Brackets, $ and % are part of a name."""
    if argument[:2] in ("~", "~/", "~\\"):
        argument = os.path.expanduser(argument)  # noqa: PTH111 - it keeps slashes
    pattern = argument.replace("[", "[[]")
    is_pattern = "*" in argument or "?" in argument
    return (is_pattern and sorted(glob.glob(pattern, recursive=True))) or [argument]  # noqa: PTH207


class Commands(click.Group):
    """The group of commands. It imports each on demand, and runs `open` by default."""

    def main(self, args: Sequence[str] | None = None, *others: Any, **options: Any) -> Any:
        if args is None and sys.platform == "win32":
            args = [each for argument in sys.argv[1:] for each in expand_wildcards(argument)]
        with usable_streams(BAD_INPUT):
            return super().main(args, *others, **options)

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
        if args[0] == "open":
            gc.disable()  # until the window is up: nearly all that is made till then lasts
            ctx.call_on_close(gc.enable)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        gc.set_threshold(100_000)  # at Python's default, collections are a fifth of start-up
        atexit.register(gc.freeze)  # and the one at exit is a tenth of a short command
        # Otherwise pydantic reads every installed package's metadata.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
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
