"""``shithead replay``."""

import argparse
from pathlib import Path

import shithead as sh
from shithead._languages import catalogue_for
from shithead._model.messages.wording import phrase
from shithead.cli._inputs import add_language
from shithead.cli._saving import SaveFile
from shithead.cli._screen import Screen

SUMMARY = "Tell a saved game move by move, as a spectator saw it."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options."""
    parser.add_argument("file", type=Path, metavar="FILE", help="a saved game")
    add_language(parser)


def run(options: argparse.Namespace) -> None:
    """Print the rules, the deal, each move and the table at the end."""
    screen = Screen(catalogue_for(options.language))
    record = SaveFile(options.file).load()
    for opening in (record.start.rules, sh.view_for(record.start, None)):
        screen.show(opening)
        screen.say()
    screen.narrate(record.events(), record.start.turn)
    screen.say()
    screen.show(sh.view_for(record.state, None))
    if not record.state.is_over:
        screen.say(phrase("The game is unfinished."))
