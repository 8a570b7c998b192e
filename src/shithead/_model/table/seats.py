"""Seat numbers, who is still in, and which seat comes next."""

from collections.abc import Sized
from typing import Protocol

from shithead._model.messages.arguments import whole_number
from shithead._model.messages.errors import TableError


class Seating(Protocol):
    """The fields of a state, a view or a draft that say who is still in."""

    @property
    def players(self) -> Sized:
        """One entry for each seat."""

    @property
    def finish_order(self) -> tuple[int, ...]:
        """The seats that have gone out."""

    @property
    def resigned(self) -> tuple[int, ...]:
        """The seats that have resigned."""


def checked_seat(seat: object, player_count: int, name: str = "seat") -> int:
    """Return the seat as an ``int``, if the table has it."""
    number = seat if type(seat) is int else whole_number(name, seat)
    if not 0 <= number < player_count:
        raise TableError(f"{name} must be from 0 to {player_count - 1}, not {number}.")
    return number


def clockwise_from(seat: int, player_count: int) -> list[int]:
    """Return every seat, clockwise, starting with this one."""
    return [(seat + offset) % player_count for offset in range(player_count)]


def from_dealers_left(dealer: int, player_count: int) -> list[int]:
    """Return every seat, clockwise, with the dealer last."""
    return clockwise_from(dealer + 1, player_count)


def seats_in(table: Seating) -> list[int]:
    """Return the seats that have neither gone out nor resigned, lowest first."""
    return [seat for seat in range(len(table.players)) if is_in(table, seat)]


def players_in(table: Seating) -> int:
    """Count the seats that are still in."""
    return len(table.players) - len(table.finish_order) - len(table.resigned)


def is_in(table: Seating, seat: int) -> bool:
    """Tell whether a seat has neither gone out nor resigned."""
    return seat not in table.finish_order and seat not in table.resigned


def seat_after(table: Seating, seat: int, direction: int) -> int:
    """Return the next seat that is still in."""
    while True:
        seat = (seat + direction) % len(table.players)
        if seat not in table.finish_order and seat not in table.resigned:
            return seat
