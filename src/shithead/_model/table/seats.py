"""Seat numbers, and which seat comes next."""

from shithead._model.messages.arguments import whole_number
from shithead._model.messages.errors import TableError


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


def seat_after(seat: int, direction: int, player_count: int, out: tuple[int, ...]) -> int:
    """Return the next seat that is still in the game."""
    while True:
        seat = (seat + direction) % player_count
        if seat not in out:
            return seat
