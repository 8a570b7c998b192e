"""Tells a game in the player's language."""

from collections.abc import Iterable, Sequence
from gettext import NullTranslations

import attrs

import shithead as sh
from shithead._model.messages.wording import Row, Wording, phrase, rendered
from shithead.cli._console import printable, say
from shithead.text import describe


@attrs.frozen
class Screen:
    """What one player reads, or with no seat and no names a spectator."""

    catalogue: NullTranslations
    seat: int | None = None
    names: Sequence[str] | None = None

    def text(self, *sentences: Wording) -> str:
        """Return the sentences as one line."""
        return printable(rendered(Row(sentences), self.catalogue))

    def say(self, *sentences: Wording) -> None:
        """Print the sentences as one line."""
        say(self.text(*sentences))

    def describe(self, value: sh.Move | sh.Event | sh.IllegalMoveError | sh.ParseError) -> str:
        """Return the library's sentence for a value."""
        return describe(value, self.names, language=self.catalogue)

    def show(self, value: sh.RuleSet | sh.View) -> None:
        """Print the library's lines for rules or a table."""
        say(describe(value, self.names, language=self.catalogue))

    def narrate(self, events: Iterable[sh.Event], turn: int) -> None:
        """Print a line for each move. ``turn`` is the seat that was on turn before the first."""
        told: list[sh.Event] = []
        for event in events:
            if not isinstance(event, sh.TurnPassed | sh.GameOver):
                told.append(event)
                continue
            if told:
                self._tell_move(told, turn)
            if isinstance(event, sh.GameOver) or not told:  # an edit may do no more than this
                self.say(self.describe(event))
            told, turn = [], getattr(event, "seat", turn)

    def _tell_move(self, events: list[sh.Event], turn: int) -> None:
        line: Wording = Row([self._sentence(event) for event in events])
        if isinstance(events[0], sh.CardsPlayed) and events[0].seat != turn:
            line = phrase("Out of turn: {sentences}", sentences=line)
        self.say(line)

    def _sentence(self, event: sh.Event) -> Wording:
        if self.names and isinstance(event, sh.Aimed) and event.target == self.seat:
            return phrase("{name} aimed at you.", name=self.names[event.seat])
        return self.describe(event)
