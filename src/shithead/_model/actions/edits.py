"""What a host, not a player, does to a game. A senseless edit can be built, and is refused."""

from collections.abc import Iterable
from typing import SupportsIndex

import attrs

from shithead._model.actions.spots import Spot
from shithead._model.cards.card import Card, CardsLike, as_cards
from shithead._model.messages.arguments import all_of_type, check_type, whole_number, wrong_type

_LARGEST_COUNT = 2**53  # JSON holds no more, and a larger count would take the same cards


def _what_to_take(cards: CardsLike | int | None) -> tuple[Card, ...] | int | None:
    if cards is None:
        return None
    if isinstance(cards, SupportsIndex):
        return min(whole_number("cards", cards), _LARGEST_COUNT)
    if not isinstance(cards, Card | Iterable):
        raise wrong_type("cards", "None, a count or cards", cards)
    return as_cards(cards)


@attrs.frozen
class Transfer:
    """Cards that an edit takes from one spot and puts down on another."""

    source: Spot
    """Where they are taken from."""
    target: Spot
    """Where they are put down."""
    cards: tuple[Card, ...] | int | None = attrs.field(default=None, converter=_what_to_take)
    """``None`` for all, at most so many from the top of the stock or the pile, or named cards."""

    def __attrs_post_init__(self) -> None:
        check_type("source", self.source, Spot)
        check_type("target", self.target, Spot)


def _transfers(transfers: Iterable[Transfer]) -> tuple[Transfer, ...]:
    return all_of_type("transfers", transfers, Transfer)


@attrs.frozen
class Edit:
    """A change that no player makes: a tribute, a penalty, a spell. No power acts.

    All its transfers first take, in order, and then put down, so this swaps two hands:

    >>> mine, yours = sh.Spot.hand(0), sh.Spot.hand(1)
    >>> swap = sh.Edit([sh.Transfer(mine, yours), sh.Transfer(yours, mine)])
    >>> state, events = sh.apply_edit(sh.position(hands=["5C", "KD"]), swap)
    >>> state.players[0].hand
    (<Card KD>,)
    """

    transfers: tuple[Transfer, ...] = attrs.field(default=(), converter=_transfers)
    """The cards to move."""
    turn: int | None = attrs.field(default=None, kw_only=True)
    """The seat that gets the turn, or ``None`` to leave it."""
    direction: int | None = attrs.field(default=None, kw_only=True)
    """1 for clockwise, -1 for anticlockwise, or ``None`` to leave it."""

    def __attrs_post_init__(self) -> None:
        for name in ("turn", "direction"):
            if (number := getattr(self, name)) is not None:
                object.__setattr__(self, name, whole_number(name, number))
