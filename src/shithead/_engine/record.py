"""A game's history."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import attrs

from shithead._engine.reducer import apply_move, step
from shithead._engine.resigning import resign
from shithead._model.arguments import check_type, whole_number, wrong_type
from shithead._model.errors import TableError
from shithead._model.events import Event
from shithead._model.moves import Move
from shithead._model.state import GameState
from shithead._model.wording import counted


def _seat_number(seat: int) -> int:
    return whole_number("seat", seat)


@attrs.frozen
class Moved:
    """A record's entry: a seat made a move."""

    seat: int = attrs.field(converter=_seat_number)
    """Who moved."""
    move: Move
    """The move."""

    def __attrs_post_init__(self) -> None:
        if not isinstance(self.move, Move):
            raise wrong_type("move", "a Move", self.move)


@attrs.frozen
class Resigned:
    """A record's entry: a seat resigned."""

    seat: int = attrs.field(converter=_seat_number)
    """Who resigned."""


Entry: TypeAlias = Moved | Resigned
"""Any entry of a :class:`Record`."""


@attrs.frozen(eq=False, repr=False)
class _Link:
    """One entry and the state after it. Records share their past through a chain of these."""

    previous: "_Link | None"
    entry: Entry
    state: GameState
    number: int


@attrs.frozen(init=False, eq=False, repr=False)
class Record:
    """An immutable history: a start, and all that was done since. It holds every secret.

    Adding or undoing one entry takes the same time however long the game. Records are equal when
    their starts and entries are.

    >>> record = sh.Record(sh.position(hands=["5C KD", "9H 9S"]))
    >>> record = record.apply(sh.Play("5C"), seat=0).apply(sh.Play("9H"), seat=1)
    >>> record.entry_count, record.undo().state.pile
    (2, (<Card 5C>,))

    :raises IllegalMoveError: if one of ``entries`` is an illegal move.
    :raises TableError: if one names a seat that is not there, or resigns when it cannot.
    """

    start: GameState
    """The state before the first entry."""
    _last: _Link | None

    def __init__(self, start: GameState, entries: Iterable[Entry] = ()) -> None:
        check_type("start", start, GameState)
        last, state = None, start
        for number, entry in enumerate(entries, 1):
            if isinstance(entry, Moved):
                state = apply_move(state, entry.move, seat=entry.seat)
            elif isinstance(entry, Resigned):
                state, _ = resign(state, seat=entry.seat)
            else:
                raise wrong_type("An entry", "Moved or Resigned", entry)
            last = _Link(last, entry, state, number)
        object.__setattr__(self, "start", start)
        object.__setattr__(self, "_last", last)

    @property
    def state(self) -> GameState:
        """The state now."""
        return self._last.state if self._last else self.start

    @property
    def entry_count(self) -> int:
        """How many entries there are. A server compares it to drop a repeated move."""
        return self._last.number if self._last else 0

    @property
    def entries(self) -> tuple[Entry, ...]:
        """Every entry, oldest first."""
        return tuple([link.entry for link in self._links()])

    def apply(self, move: Move, *, seat: int) -> "Record":
        """Return the record with one more move, as :func:`apply_move` makes it."""
        return self._adding(Moved(seat, move), apply_move(self.state, move, seat=seat))

    def step(self, move: Move, *, seat: int) -> tuple["Record", tuple[Event, ...]]:
        """Return the record with one more move, and the move's events."""
        state, events = step(self.state, move, seat=seat)
        return self._adding(Moved(seat, move), state), events

    def resign(self, *, seat: int) -> tuple["Record", tuple[Event, ...]]:
        """Return the record after a seat resigns, and the events."""
        state, events = resign(self.state, seat=seat)
        return self._adding(Resigned(seat), state), events

    def undo(self, n: int = 1) -> "Record":
        """Return the record without its last ``n`` entries.

        :raises TableError: if there are not that many.
        """
        if not 0 <= whole_number("n", n) <= self.entry_count:
            raise TableError(f"This record can undo 0 to {self.entry_count} entries, not {n}.")
        last = self._last
        for _ in range(n):
            assert last is not None
            last = last.previous
        return self._ending_at(last)

    def states(self) -> Iterator[GameState]:
        """Iterate over :attr:`start` and the state after each entry."""
        yield self.start
        for link in self._links():
            yield link.state

    def events(self) -> Iterator[Event]:
        """Iterate over every event since the start."""
        for state, entry in zip(self.states(), self.entries, strict=False):
            if isinstance(entry, Moved):
                yield from step(state, entry.move, seat=entry.seat)[1]
            else:
                yield from resign(state, seat=entry.seat)[1]

    def _links(self) -> list[_Link]:
        links = []
        link = self._last
        while link:
            links.append(link)
            link = link.previous
        return links[::-1]

    def _adding(self, entry: Entry, state: GameState) -> "Record":
        return self._ending_at(_Link(self._last, entry, state, self.entry_count + 1))

    def _ending_at(self, last: _Link | None) -> "Record":
        record = Record(self.start)
        object.__setattr__(record, "_last", last)
        return record

    # These go through the flat entries: following the chain would overflow the stack.
    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Record):
            return NotImplemented
        return (self.start, self.entries) == (other.start, other.entries)

    def __hash__(self) -> int:
        return hash((self.start, self.entries))

    def __reduce__(self) -> tuple[object, ...]:
        return Record, (self.start, self.entries)

    def __repr__(self) -> str:
        return f"Record({self.start!r}, {self.entries!r})"

    def __str__(self) -> str:
        return f"after {counted(self.entry_count, 'action')}: {self.state}"
