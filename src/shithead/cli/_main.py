"""Chooses the subcommand, and turns every failure into one line."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

import shithead as sh
from shithead.cli import _play, _replay, _simulate
from shithead.cli._console import complain
from shithead.cli._inputs import InputError, explained

_BAD_INPUT, _INTERRUPTED, _BROKEN_PIPE = 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message} (see {self.prog} --help)")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, by default on ``sys.argv``, and return its exit status."""
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != "replace":
            stream.reconfigure(errors="replace")
    parser = _Parser(prog="shithead", description="The card game Shithead (Palace, Karma).")
    parser.add_argument("--version", action="version", version=f"shithead {sh.__version__}")
    parser.set_defaults(run=lambda _: parser.print_help())
    commands = parser.add_subparsers()
    for name, module in {"play": _play, "simulate": _simulate, "replay": _replay}.items():
        command = commands.add_parser(name, help=module.SUMMARY, description=module.SUMMARY)
        module.add_arguments(command)
        command.set_defaults(run=module.run)
    try:
        options = parser.parse_args(arguments)
        options.run(options)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except (InputError, sh.ShitheadError, OSError) as error:
        complain(explained(error))
        return _BAD_INPUT
    return 0
