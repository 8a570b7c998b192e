"""Why a move is illegal, as a value and as an error."""

import attrs

from shithead._model.actions.moves import Move
from shithead._model.cards.card import Card
from shithead._model.cards.demand import Demand
from shithead._model.messages.errors import ShitheadError
from shithead._model.messages.reasons import Reason
from shithead._model.messages.wording import Text


@attrs.frozen
class Refusal:
    """Why a move is illegal. It may name cards in the player's hand, so show it to nobody else.

    ``cards`` and ``demand`` help a UI to show the cause. They are neither compared nor stored.
    """

    reason: Reason
    """The cause, for programs."""
    message: str
    """The cause, as a sentence for the player."""
    cards: tuple[Card, ...] = attrs.field(default=(), eq=False)
    """The cards at issue: those that are missing, do not fit, or must be played or named."""
    demand: Demand | None = attrs.field(default=None, eq=False)
    """What the pile asks for, if the cards do not meet it."""
    _text: Text | None = attrs.field(default=None, eq=False, repr=False, init=False)

    def __str__(self) -> str:
        return self.message


class IllegalMoveError(ShitheadError, ValueError):
    """A refused move. Its text is a sentence that a UI can show to the player as it is."""

    reason: Reason
    """Why the move was refused."""
    move: Move
    """The move."""
    seat: int
    """The seat that tried it."""

    def __init__(self, message: str, reason: Reason, move: Move, seat: int) -> None:
        super().__init__(message)
        self.reason = reason
        self.move = move
        self.seat = seat

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason, self.move, self.seat), vars(self)
