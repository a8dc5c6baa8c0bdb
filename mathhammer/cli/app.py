"""The commands, and the one place where errors become exit codes."""

import os
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from mathhammer import __version__
from mathhammer.cli import as_typed
from mathhammer.cli.output import abandon, is_closed_pipe, tell
from mathhammer.engines import native
from mathhammer.errors import InputError, MachineError

BAD_INPUT, INTERRUPTED = 2, 130

# Each command's module and function, which is imported only if it is wanted.
_COMMANDS = {
    "attack": ("attack", "attack"),
    "compare": ("compare", "compare"),
    "fight": ("decide", "fight"),
    "loadouts": ("decide", "loadouts"),
    "commit": ("decide", "commit"),
    "allocate": ("allocate", "allocate"),
    "matchup": ("matchup", "matchup"),
    "play": ("play", "play"),
    "rules": ("rules", "rules"),
    "check": ("check", "check"),
    "diff": ("diff", "diff"),
    "import": ("importing", "import_list"),
    "update": ("update", "update"),
    "list": ("catalogue", "list_profiles"),
    "show": ("catalogue", "show"),
    "abilities": ("catalogue", "abilities"),
    "validate": ("catalogue", "validate"),
    "schema": ("catalogue", "schema"),
}


def _print_version(wanted: bool) -> None:
    if wanted:
        print(f"mathhammer {__version__}")
        raise typer.Exit


def mathhammer(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """\b
    Examples:
      mathhammer attack eradicators "land raider" --half-range
      mathhammer attack "3x A2 BS3+ S8 AP-3 D=D6 [melta 2]" "T11 Sv2+ W13"
      mathhammer update
      mathhammer compare mine.txt --vs theirs.txt
      mathhammer matchup mine.txt --vs theirs.txt --improve
      mathhammer play mine.txt --vs theirs.txt
      mathhammer check odds.yaml

    \b
    Name a unit in plain words, or as datasheet:NAME, FILE:NAME or faction:NAME.
    A list is the text that the official app exports, or a builder's roster.
    `mathhammer COMMAND --help` has examples of each command.

    An unofficial damage calculator for Warhammer 40,000.
    """


def app_for(arguments: Sequence[str] = ()) -> typer.Typer:
    """Returns the app. If a command is named it has only that, as Typer is slow to build all."""
    names = [name for name in arguments[:1] if name in _COMMANDS] or _COMMANDS
    commands = {name: _function(*_COMMANDS[name]) for name in names}
    if os.environ.get("_MATHHAMMER_COMPLETE"):  # a shell is asking what could come next
        from mathhammer.cli.completion import add_completions

        add_completions(commands.values())
    app = typer.Typer(
        cls=as_typed.Group,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,  # brackets in the help are abilities, not styles
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(mathhammer)
    for name, command in commands.items():
        app.command(name, cls=as_typed.Command)(command)
    return app


def _function(module: str, name: str) -> Callable[..., None]:
    function: Callable[..., None] = getattr(import_module(f"mathhammer.cli.{module}"), name)
    return function


def _tell_of_compiling() -> None:
    tell(["Compiling the kernel. This takes a few seconds, until it is cached."], "")


def run(arguments: Sequence[str]) -> int:
    """Run a command, and return its exit status."""
    native.LISTENERS.add(_tell_of_compiling)
    if sys.platform == "win32":
        from mathhammer.cli.wildcards import expanded

        arguments = expanded(arguments)
    # A unit of the list on standard input, as in -:farsight, is not an option.
    arguments = [f" {each}" if each.startswith("-:") else each for each in arguments]
    try:
        app_for(arguments)(list(arguments), prog_name="mathhammer")
    except SystemExit as exit:
        return 0 if is_closed_pipe(exit.__context__) else int(exit.code or 0)
    except (InputError, MachineError) as error:
        tell([str(error)], "Error: ")
        return BAD_INPUT
    except OSError as error:  # files that are named give an InputError
        abandon(sys.stdout)
        if is_closed_pipe(error):
            return 0
        tell([f"{error.strerror or error}, so the result could not be written."], "Error: ")
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0
