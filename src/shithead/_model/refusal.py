"""Why a move is not allowed."""

import enum

import attrs


class Reason(enum.StrEnum):
    """Why a move is refused. Of several that apply, the first in this order is given."""

    GAME_OVER = enum.auto()
    """The game has ended."""
    ALREADY_CHOSEN = enum.auto()
    """The seat has chosen its face-up cards before."""
    WRONG_PHASE = enum.auto()
    """Set-up is not over, so the only move is to choose face-up cards."""
    NOT_YOUR_TURN = enum.auto()
    """Another seat is on turn, or the view is a spectator's."""
    RULE_OFF = enum.auto()
    """The move needs a house rule that this table does not play."""
    WRONG_ZONE = enum.auto()
    """This kind of move cannot be made from the player's zone."""
    WRONG_COUNT = enum.auto()
    """A play names no card, or a choice too many or too few."""
    MIXED_RANKS = enum.auto()
    """A play names cards of more than one rank."""
    NOT_HELD = enum.auto()
    """A named card is not among those that the player may use now."""
    EMPTY_SLOT = enum.auto()
    """The slot has no face-down card."""
    EMPTY_PILE = enum.auto()
    """There is no pile to pick up or to gamble on."""
    EMPTY_STOCK = enum.auto()
    """There is no stock to gamble from."""
    CARD_REQUIRED = enum.auto()
    """The pickup must name a face-up card to take along."""
    TOO_LOW = enum.auto()
    """The pile asks for a higher rank."""
    TOO_HIGH = enum.auto()
    """The pile asks for a lower rank."""
    MUST_PLAY = enum.auto()
    """The player can play, and so may not pick up."""


@attrs.frozen
class Refusal:
    """The answer to an illegal move. It may name a hand's cards: show it to that seat alone."""

    reason: Reason
    """The cause, for programs."""
    message: str
    """The cause, as a sentence for the player."""

    def __str__(self) -> str:
        return self.message
