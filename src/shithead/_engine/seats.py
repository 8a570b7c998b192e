"""Which seat a call is about, and which seat comes next."""

import enum
from typing import TypeAlias

from shithead._model.arguments import whole_number, wrong_type
from shithead._model.card_sets import Cards
from shithead._model.errors import TableError
from shithead._model.state import GameState, View

Table: TypeAlias = GameState | View


class Default(enum.Enum):
    """Marks a seat that was left out. ``None`` cannot: it is what a failed look-up gives."""

    SEAT = enum.auto()

    def __repr__(self) -> str:
        return "..."


DEFAULT_SEAT = Default.SEAT


def checked_seat(seat: object, player_count: int, name: str = "seat") -> int:
    """Return the seat as an ``int``, if the table has it."""
    number = whole_number(name, seat)
    if not 0 <= number < player_count:
        raise TableError(f"{name} must be from 0 to {player_count - 1}, not {number}.")
    return number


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


def from_dealers_left(dealer: int, player_count: int) -> list[int]:
    """Return every seat, clockwise, with the dealer last."""
    return [(dealer + offset) % player_count for offset in range(1, player_count + 1)]


def next_seat(seat: int, direction: int, player_count: int, out: tuple[int, ...]) -> int:
    """Return the next seat that is still in the game."""
    while True:
        seat = (seat + direction) % player_count
        if seat not in out:
            return seat
