"""Which seat a call is about."""

import enum

from shithead._model.cards.card_sets import Cards
from shithead._model.messages.arguments import wrong_type
from shithead._model.messages.errors import TableError
from shithead._model.table.seats import checked_seat
from shithead._model.table.state import GameState, Table, View


class Default(enum.Enum):
    """The default of a ``seat`` argument, which stands for the seat on turn or a view's own.

    ``None`` would be a dangerous default. A server that looks a stranger up in its seating gets
    ``None``, and passing that on must fail rather than move for whoever is on turn.
    """

    SEAT = enum.auto()

    def __repr__(self) -> str:
        return "..."


DEFAULT_SEAT = Default.SEAT


def seat_and_hand(table: Table, seat: int | Default) -> tuple[int | None, Cards]:
    """Return the seat that is asking (``None`` for a spectator), and its hand."""
    if isinstance(table, GameState):
        seat = table.turn if seat is DEFAULT_SEAT else checked_seat(seat, len(table.players))
        return seat, table.players[seat].hand
    if not isinstance(table, View):
        raise wrong_type("state_or_view", "a GameState or a View", table)
    if seat is not DEFAULT_SEAT and checked_seat(seat, len(table.players)) != table.seat:
        raise TableError(f"This is not seat {seat}'s view: a view answers only for its own seat.")
    return table.seat, table.hand
