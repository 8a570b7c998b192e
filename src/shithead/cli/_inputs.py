"""Options and files that several subcommands take."""

import argparse
import os
import tempfile
from pathlib import Path

import shithead as sh
from shithead import codec
from shithead.bots import Bot, SearchBot, greedy_bot, random_bot

BOTS: dict[str, Bot] = {"random": random_bot, "greedy": greedy_bot, "search": SearchBot()}

_MOST_BYTES_READ = 2**25  # past the codec's limit, so that it is the codec that refuses


class InputError(Exception):
    """The command cannot do what it was asked, for a reason that the user can mend."""


def explained(error: Exception) -> str:
    """Say what went wrong, without Python's error numbers."""
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return str(error)


def add_rules_and_seed(parser: argparse.ArgumentParser) -> None:
    """Add the options that decide a deal."""
    presets = ", ".join(sh.PRESETS)
    parser.add_argument("--rules", help=f"a preset ({presets}) or a TOML or JSON rules file")
    parser.add_argument("--seed", help="any text: the same seed gives the same games")


def rules_named(name: str | None) -> sh.RuleSet:
    """Return the preset of this name, or else the rules in this file."""
    if name is None:
        return sh.RuleSet()
    if name.lower() in sh.PRESETS:
        return sh.PRESETS[name.lower()]
    try:
        return codec.read_rules(name)
    except FileNotFoundError:
        presets = ", ".join(sh.PRESETS)
        raise InputError(f"{name!r} is neither a preset ({presets}) nor a file.") from None


def bot_names(text: str) -> list[str]:
    """Read names of bots, with commas or spaces between them."""
    names = text.lower().replace(",", " ").split()
    for name in names or [""]:
        if name not in BOTS:
            raise argparse.ArgumentTypeError(f"{name!r} is not a bot: use {', '.join(BOTS)}")
    return names


def positive_number(text: str) -> int:
    """Read a count."""
    if not (text.isdecimal() and len(text) < 19 and int(text)):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def load_game(path: Path) -> sh.Record:
    """Read a saved game."""
    with path.open("rb") as file:
        document = file.read(_MOST_BYTES_READ)
    try:
        return codec.loads(document, sh.Record)
    except sh.ParseError as error:
        raise InputError(f"{path} is not a saved game: {error}") from None


def save_game(path: Path, record: sh.Record) -> None:
    """Write a game so that a crash leaves either the old file or the new one, whole."""
    try:
        target = Path(os.path.realpath(path))  # a link stays a link
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".shithead-") as folder:
            draft = Path(folder, "game")
            with draft.open("w", encoding="utf-8") as file:
                file.write(codec.dumps(record))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot save to {path}: {getattr(error, 'strerror', error)}.") from None
