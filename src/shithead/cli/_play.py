"""``shithead play``."""

import argparse
import contextlib
import difflib
import itertools
import os
import random
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

import attrs

import shithead as sh
from shithead.bots import SearchBot
from shithead.cli._console import printable, say
from shithead.cli._errors import InputError, Terminated
from shithead.cli._inputs import BOTS, add_rules_and_seed, bot_names, positive_number, rules_named
from shithead.cli._replay import narrate
from shithead.cli._saving import SaveFile
from shithead.text import describe

SUMMARY = "Play against bots."

_YOU = 0
_MOST_BOT_MOVES = 5_000  # in a row: a game need not end
_MOVES_SHOWN = 20

_HELP = """\
k k 2          before play: the cards to lie face-up, from hand and table
7h 7s, 77, k   play cards; a bare rank stands for one card of it
pickup         take the pile (pickup 4c also takes a face-up card)
0, 1, 2        flip a face-down card, once you have no others
gamble         try the stock's top card, where the rules allow it
moves          list what you can do
hint           ask a strong bot
undo           take back your last move
table          show the table again
rules          show this table's rules
save [FILE]    save now, and from then on after every move
resign         give up
quit           leave"""


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Declare the options."""
    parser.add_argument(
        "--players", type=positive_number, help="you included (default: one more than --bots)"
    )
    parser.add_argument(
        "--bots", type=bot_names, nargs="+", default=[["greedy"]], metavar="BOT",
        help=f"your opponents, out of {', '.join(BOTS)}, repeated as needed (default: greedy)",
    )  # fmt: skip
    add_rules_and_seed(parser)
    files = parser.add_mutually_exclusive_group()
    files.add_argument("--save", type=Path, metavar="FILE", help="save here after every move")
    files.add_argument("--resume", type=Path, metavar="FILE", help="go on with a saved game")


def run(options: argparse.Namespace) -> None:
    """Play until the game ends or the player leaves."""
    if sys.stdin is None:
        raise InputError("Standard input is closed.")
    file = SaveFile(options.resume) if options.resume else None
    bots = [name for names in options.bots for name in names]
    if file is None:
        players = options.players or len(bots) + 1
        record = sh.Record(sh.deal(players, rules_named(options.rules), seed=options.seed))
    elif options.rules or options.players:
        raise InputError("A saved game has its rules and players: leave out --rules and --players.")
    else:
        record = file.load()
    opponents = len(record.state.players) - 1
    if len(bots) > opponents:
        raise InputError(f"--bots names {len(bots)} bots, but the table has room for {opponents}.")
    seated = dict(zip(range(1, opponents + 1), itertools.cycle(bots)))
    rng = random.Random(options.seed and os.fsencode(options.seed))
    game = _Game(record, seated, rng, file)
    if options.save:
        game.save_as(options.save)
    say(", ".join(f"Bot {seat} is {name}" for seat, name in seated.items()) + ".")
    say("Type help for the commands, or rules for the rules.")
    try:
        game.play()
    except (Terminated, OSError):  # nobody is left to ask
        game.save()
        raise
    except (KeyboardInterrupt, EOFError):
        pass
    game.leave()


@attrs.define
class _Game:
    record: sh.Record
    bots: dict[int, str]
    rng: random.Random
    file: SaveFile | None

    @property
    def names(self) -> list[str]:
        return ["You", *(f"Bot {seat}" for seat in self.bots)]

    @property
    def view(self) -> sh.View:
        return sh.view_for(self.record.state, _YOU)

    def play(self) -> None:
        with contextlib.suppress(ImportError):
            import readline  # noqa: F401  (gives input() line editing and history)
        while self.let_bots_move():
            fault = self.save_fault()
            self.show_table()
            if fault:
                say(printable(f"{fault} Type save to try again, or save FILE to save elsewhere."))
            before = self.record
            while self.record is before:
                try:
                    self.obey(input("> "))
                except (sh.ShitheadError, InputError) as error:
                    say(printable(str(error)))
            self.save_fault()  # the bots may think for long; a fault is told at the next prompt
        say("\n" + describe(self.view, self.names))

    def let_bots_move(self) -> bool:
        """Return whether the player is then to move."""
        for _ in range(_MOST_BOT_MOVES):
            state = self.record.state
            if state.is_over or _YOU in state.awaiting:
                return not state.is_over
            move = BOTS[self.bots[state.turn]](sh.view_for(state, state.turn), self.rng)
            self.advance(*self.record.step(move, seat=state.turn))
        say(f"The bots made {_MOST_BOT_MOVES:,} moves without an end, so the game stops here.")
        return False

    def obey(self, line: str) -> None:
        word, _, rest = line.strip().partition(" ")
        commands: dict[str, Callable[[], None]] = {
            "": self.show_table,
            "table": self.show_table,
            "help": lambda: say(_HELP),
            "?": lambda: say(_HELP),
            "rules": lambda: say(describe(self.view.rules)),
            "moves": self.show_moves,
            "hint": self.hint,
            "undo": self.undo,
            "resign": lambda: self.advance(*self.record.resign(seat=_YOU)),
        }
        if word.lower() in ("quit", "exit"):
            raise EOFError
        if word.lower() == "save":
            self.save_to(rest)
        elif word.lower() not in commands:
            self.move(line, [*commands, "save", "quit", "pickup", "gamble"])
        elif rest:
            say(f"Type {word} by itself.")
        else:
            commands[word.lower()]()

    def move(self, line: str, other_words: list[str]) -> None:
        try:
            move = sh.resolve_move(self.view, line)
        except sh.ParseError as error:
            nearest = difflib.get_close_matches(line[:20].lower(), other_words, n=1, cutoff=0.7)
            advice = f"Did you mean {nearest[0]}?" if nearest else "Type help for the commands."
            raise InputError(f"{error} {advice}") from None
        self.advance(*self.record.step(move, seat=_YOU))

    def advance(self, record: sh.Record, events: tuple[sh.Event, ...] = ()) -> None:
        self.record = record
        narrate(events, self.names)

    def show_table(self) -> None:
        view = self.view
        say("\n" + describe(view, self.names))
        moves = sh.legal_moves(view, distinct=True)
        if view.phase is sh.Phase.SETUP:
            example = str(moves[-1]).removeprefix("choose ").lower()
            say(f"Choose what to lay face-up, from hand and table together, such as: {example}")
        elif not any(isinstance(move, sh.Play) for move in moves):
            self.show_moves()

    def show_moves(self) -> None:
        moves = sh.legal_moves(self.view, distinct=True)
        more = ", ..." if moves[_MOVES_SHOWN:] else ""
        say(f"You can: {', '.join(map(str, moves[:_MOVES_SHOWN]))}{more}")

    def hint(self) -> None:
        # Its own generator: the hint stays the same, and does not change what the bots do.
        move = SearchBot()(self.view, random.Random(0))
        say(f"Hint: {describe(move)} Type: {move}")

    def undo(self) -> None:
        for count, entry in enumerate(reversed(self.record.entries), 1):
            if not isinstance(entry, sh.Edited) and entry.seat == _YOU:
                say("Your last move is taken back.")
                self.advance(self.record.undo(count))
                return
        say("You have made no move to take back.")

    def save(self) -> None:
        if self.file:
            self.file.save(self.record)

    def save_fault(self) -> str | None:
        try:
            self.save()
        except InputError as error:
            return str(error)
        return None

    def save_to(self, typed: str) -> None:
        name = os.path.expanduser(typed.strip().strip("\"'"))  # noqa: PTH111  (never raises)
        self.save_as(Path(name or (self.file.path if self.file else "shithead.json")))

    def save_as(self, path: Path) -> None:
        file = self.file if self.file and self.file.is_at(path) else SaveFile(path)
        file.save(self.record)
        self.file = file
        say(printable(f"Saved to {path}, and from now on after every move."))

    def leave(self) -> None:
        while fault := self.save_fault():
            say(printable(f"{fault} Type save FILE to save elsewhere, or quit to leave unsaved."))
            try:
                word, _, rest = input("> ").strip().partition(" ")
                if word.lower() in ("quit", "exit"):
                    raise EOFError
                if word.lower() == "save":
                    self.save_to(rest)
            except InputError as error:
                say(printable(str(error)))
            except (KeyboardInterrupt, EOFError):
                raise InputError(f"The game is not saved. {fault}") from None
        if self.record.state.is_over:
            say("The game is over.")
        elif self.file:
            options = ["--resume", str(self.file.path), "--bots", ",".join(self.bots.values())]
            quoted = subprocess.list2cmdline(options) if os.name == "nt" else shlex.join(options)
            say("\n" + printable(f"To go on: shithead play {quoted}"))
        else:
            say("\nGoodbye. The game was not saved.")
