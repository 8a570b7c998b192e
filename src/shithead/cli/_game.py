"""A game between the person at the terminal and bots."""

import difflib
import random
import re
from collections.abc import Callable

import attrs

import shithead as sh
from shithead._model.messages.wording import Row, Wording, phrase, plural
from shithead.bots import Bot
from shithead.cli._advice import show_help, show_hint, show_moves, show_question, show_table
from shithead.cli._autosave import Autosave
from shithead.cli._console import QUIT_WORDS, read_command
from shithead.cli._errors import InputError
from shithead.cli._screen import Screen

YOU = 0
_MOST_BOT_MOVES = 5_000  # in a row: a game need not end
_MOVE_WORDS = ("pickup", "gamble", "higher", "lower", "wait")


@attrs.define
class Game:
    """Asks the person and the bots for moves, and tells what they did."""

    record: sh.Record
    bots: dict[int, Bot]
    rng: random.Random
    screen: Screen
    autosave: Autosave

    @property
    def view(self) -> sh.View:
        """What the person sees."""
        return sh.view_for(self.record.state, YOU)

    def play(self) -> None:
        """Play to the end. If the person leaves, raise ``EOFError``."""
        has_waited = False
        while self._let_bots_move(has_waited):
            self._begin_prompt()
            while (move := self._ask()) is None:
                pass
            has_waited = isinstance(move, sh.Wait)
            self.autosave.attempt(self.record)  # bots may think for long; a prompt tells a fault
        self.screen.say()
        self.screen.show(self.view)

    def _let_bots_move(self, has_waited: bool) -> bool:
        """Return whether the person is then to be asked."""
        for _ in range(_MOST_BOT_MOVES):
            if self.record.state.is_over:
                return False
            if (self._person_comes_first() and not has_waited) or not self._let_a_bot_move():
                return True
            has_waited = False
        self.screen.say(
            plural(
                "The bots made {count} move without an end, so the game stops here.",
                "The bots made {count} moves without an end, so the game stops here.",
                _MOST_BOT_MOVES,
            )
        )
        return False

    def _person_comes_first(self) -> bool:
        """Out of turn they beat every bot. On turn, a bot that plays out of turn beats them."""
        state = self.record.state
        if state.phase is sh.Phase.SETUP:
            return YOU in state.awaiting
        return state.turn != YOU and bool(sh.legal_moves(state, seat=YOU, distinct=True))

    def _let_a_bot_move(self) -> bool:
        """Ask the bots off turn, in the direction of play, and then any on turn."""
        state = self.record.state
        still_in = state.places.count(None)  # so many steps lead back to the seat on turn
        steps = range(1, still_in + 1) if state.phase is sh.Phase.PLAY else [0]
        for seat in (state.next_seat(state.turn, each) for each in steps):
            if seat != YOU and sh.legal_moves(state, seat=seat, distinct=True):
                move = self.bots[seat](sh.view_for(state, seat), self.rng)
                if not isinstance(move, sh.Wait):
                    self._advance(*self.record.step(move, seat=seat))
                    return True
        return False

    def _begin_prompt(self) -> None:
        fault = self.autosave.attempt(self.record)
        show_table(self.screen, self.view)
        if fault:
            advice = phrase("Type save to try again, or save FILE to save elsewhere.")
            self.screen.say(fault, advice)

    def _ask(self) -> sh.Move | sh.Resigned | None:
        """Obey one line, and return what the person did, if the game now goes on."""
        try:
            return self._obey(*read_command())
        except sh.IllegalMoveError as error:
            self.screen.say(self.screen.describe(error))
            if error.reason is sh.Reason.NOT_YOUR_TURN:  # then why the prompt?
                show_question(self.screen, self.view)
        except InputError as error:
            self.screen.say(error.text)
        return None

    def _obey(self, word: str, rest: str) -> sh.Move | sh.Resigned | None:
        screen, view = self.screen, self.view
        commands: dict[str, Callable[[], sh.Resigned | None]] = {
            "table": lambda: show_table(screen, view),
            "help": lambda: show_help(screen, view.rules),
            "?": lambda: show_help(screen, view.rules),
            "rules": lambda: screen.show(view.rules),
            "moves": lambda: show_moves(screen, view),
            "hint": lambda: show_hint(screen, view),
            "undo": self._undo,
            "resign": self._resign,
        }
        word = word or ("table" if YOU in view.awaiting else "wait")
        if word in QUIT_WORDS:
            raise EOFError
        if word == "save":
            self.autosave.save_as_typed(rest, self.record)
            return None
        if word not in commands:
            return self._move(f"{word} {rest}".strip(), [*commands, "save", "quit", *_MOVE_WORDS])
        if rest:
            raise InputError(phrase("Type {word} by itself.", word=word))
        return commands[word]()

    def _move(self, line: str, known_words: list[str]) -> sh.Move:
        try:
            move = sh.resolve_move(self.view, self._with_seat_numbers(line))
        except sh.ParseError as error:
            sentences: list[Wording] = [self.screen.describe(error)]
            nearest = difflib.get_close_matches(line[:20], known_words, n=1, cutoff=0.7)
            if nearest:
                sentences.append(phrase("Did you mean {word}?", word=nearest[0]))
            elif error.reason is None:  # else it was understood
                sentences.append(phrase("Type help for the commands."))
            raise InputError(Row(sentences)) from None
        self._advance(*self.record.step(move, seat=YOU))
        return move

    def _with_seat_numbers(self, line: str) -> str:
        """Let ``Bot 2`` and ``aim at bot 2`` mean ``aim 2``."""
        name = re.sub(r"^aim( at)? |\s", "", line.lower())
        for seat, known in enumerate(self.screen.names or ()):
            if name == known.lower().replace(" ", ""):
                return str(sh.Aim(seat))
        return line

    def _advance(self, record: sh.Record, events: tuple[sh.Event, ...]) -> None:
        turn, self.record = self.record.state.turn, record
        self.screen.narrate(events, turn)

    def _resign(self) -> sh.Resigned:
        self._advance(*self.record.resign(seat=YOU))
        return sh.Resigned(YOU)

    def _undo(self) -> None:
        """Go back to the prompt of the person's last move: no bot gets in before it."""
        for count, entry in enumerate(reversed(self.record.entries), 1):
            if isinstance(entry, sh.Moved) and entry.seat == YOU:
                self.record = self.record.undo(count)
                self.screen.say(phrase("Your last move is taken back."))
                self._begin_prompt()
                return
        self.screen.say(phrase("You have made no move to take back."))
