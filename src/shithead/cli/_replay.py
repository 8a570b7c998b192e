"""``shithead replay``."""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path

import shithead as sh
from shithead.cli._console import say
from shithead.cli._saving import SaveFile
from shithead.text import describe

SUMMARY = "Tell a saved game move by move, as a spectator saw it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")


def run(options: argparse.Namespace) -> None:
    """Print the rules, the deal, each move and the table at the end."""
    record = SaveFile(options.file).load()
    say(describe(record.start.rules) + "\n")
    say(describe(sh.view_for(record.start, None)) + "\n")
    narrate(record.events())
    say("\n" + describe(sh.view_for(record.state, None)))
    if not record.state.is_over:
        say("The game is unfinished.")


def narrate(events: Iterable[sh.Event], names: Sequence[str] | None = None) -> None:
    """Print a line for each move."""
    sentences: list[str] = []
    for event in events:
        if isinstance(event, sh.TurnPassed | sh.GameOver):
            say(" ".join(sentences))
            sentences = []
        else:
            sentences.append(describe(event, names))
        if isinstance(event, sh.GameOver):
            say(describe(event, names))
