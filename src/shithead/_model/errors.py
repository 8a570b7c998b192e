"""The library's exceptions. None of them quotes or chains a state or a document."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from shithead._model.refusal import Reason

if TYPE_CHECKING:
    from shithead._model.moves import Move


class ShitheadError(Exception):
    """The base of every error that this library defines."""


class TableError(ShitheadError, ValueError):
    """A bad deal, position, seat or undo."""


class ParseError(ShitheadError, ValueError):
    """Text or JSON that cannot be read."""


class RuleSetError(ShitheadError, ValueError):
    """House rules that are out of range or contradict each other."""

    options: tuple[str, ...]
    """The :class:`RuleSet` keywords at fault."""

    def __init__(self, message: str, options: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.options = tuple(options)


class IllegalMoveError(ShitheadError, ValueError):
    """A refused move. Its text is a sentence that a UI can show to the player as it is."""

    reason: Reason
    """Why the move was refused."""
    move: "Move"
    """The move."""
    seat: int
    """The seat that tried it."""

    def __init__(self, message: str, reason: Reason, move: "Move", seat: int) -> None:
        super().__init__(message)
        self.reason = reason
        self.move = move
        self.seat = seat

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason, self.move, self.seat), vars(self)
