"""What the pile asks of the next cards, and what a card can ask of its player."""

import enum

import attrs

from shithead._model.cards.card import Rank


class Way(enum.StrEnum):
    """How the next cards must compare with a rank. An equal rank is always allowed."""

    HIGHER = enum.auto()
    LOWER = enum.auto()
    SAME = enum.auto()


@attrs.frozen
class Demand:
    """What the pile asks for, such as "7 or lower". Powers and custom rules can make exceptions.

    >>> sh.position(hands=["5C", "6C"], pile="7D").demand
    Demand(rank=Rank.SEVEN, way=<Way.LOWER: 'lower'>)
    """

    rank: Rank
    """The rank of the card to beat."""
    way: Way
    """Whether the next cards must be that or higher, that or lower, or the same."""


class Decision(enum.StrEnum):
    """What the seat on turn must decide before the game goes on."""

    CALL = enum.auto()
    """Higher or lower, after a card with the power ``CALL``."""
    AIM = enum.auto()
    """Who moves next, after a card with the power ``AIM``."""
    ANSWER = enum.auto()
    """The answer to the open :class:`Question`."""
