"""Changes that a host or a custom rule makes to a game. They are checked when they are applied."""

from collections.abc import Iterable, Mapping, Set
from typing import SupportsIndex

import attrs

from shithead._model.actions.notes import Note, checked_notes
from shithead._model.actions.question import Question
from shithead._model.actions.spots import Spot
from shithead._model.cards.card import Card, CardsLike, as_cards
from shithead._model.messages.arguments import (
    LARGEST_NUMBER,
    all_of_type,
    check_type,
    whole_number,
    wrong_type,
)


def _what_to_take(cards: CardsLike | int | None) -> tuple[Card, ...] | int | None:
    if cards is None:
        return None
    if isinstance(cards, SupportsIndex):
        return min(whole_number("cards", cards), LARGEST_NUMBER)  # any more takes the same cards
    if not isinstance(cards, Card | Iterable):
        raise wrong_type("cards", "None, a count or cards", cards)
    return as_cards(cards)


@attrs.frozen
class Transfer:
    """Cards that an edit takes from one spot and puts down on another.

    :raises ParseError: if ``cards`` is text that cannot be read as cards.
    """

    source: Spot
    """Where they are taken from."""
    target: Spot
    """Where they are put down."""
    cards: tuple[Card, ...] | int | None = attrs.field(default=None, converter=_what_to_take)
    """Which cards to take.

    Name the cards, or give ``None`` for all of them. A number takes up to that many from the top of
    the stock or the pile.
    """

    def __attrs_post_init__(self) -> None:
        check_type("source", self.source, Spot)
        check_type("target", self.target, Spot)


def _transfers(transfers: Iterable[Transfer]) -> tuple[Transfer, ...]:
    return all_of_type("transfers", transfers, Transfer)


def _ranking(seats: Iterable[int] | None) -> tuple[int, ...] | None:
    if seats is None:
        return None
    if isinstance(seats, str | Set) or not isinstance(seats, Iterable):
        raise wrong_type("ranking", "a list of seats", seats)
    return tuple([whole_number("A seat in ranking", seat) for seat in seats])


def _note_changes(notes: Mapping[str, Note | None] | None) -> Mapping[str, Note | None] | None:
    return None if notes is None else checked_notes(notes)


@attrs.frozen
class Edit:
    """A change to a game that is not a player's move, such as a tribute, a penalty or a spell.

    The cards that it moves use no powers. All its transfers take their cards, in order, before any
    puts them down. So this swaps two hands:

    >>> mine, yours = sh.Spot.hand(0), sh.Spot.hand(1)
    >>> swap = sh.Edit([sh.Transfer(mine, yours), sh.Transfer(yours, mine)])
    >>> state, events = sh.apply_edit(sh.position(hands=["5C", "KD"]), swap)
    >>> state.players[0].hand
    (<Card KD>,)

    :raises TableError: if a note could not be stored, such as a number beyond ``2**53``.
    """

    transfers: tuple[Transfer, ...] = attrs.field(default=(), converter=_transfers)
    """The cards to move."""
    turn: int | None = attrs.field(default=None, kw_only=True)
    """The seat that gets the turn, or ``None`` to leave it."""
    direction: int | None = attrs.field(default=None, kw_only=True)
    """1 for clockwise, -1 for anticlockwise, or ``None`` to leave it."""
    ranking: tuple[int, ...] | None = attrs.field(
        default=None, kw_only=True, converter=_ranking, metadata={"since": "0.3.0"}
    )
    """Ends the game. These seats take the best free places, the rest are ranked by cards."""
    notes: Mapping[str, Note | None] | None = attrs.field(
        default=None, kw_only=True, converter=_note_changes, metadata={"since": "0.3.0"}
    )
    """Notes to set, by name: whole numbers, flags or texts. A value of ``None`` removes a note."""
    ask: Question | None = attrs.field(default=None, kw_only=True, metadata={"since": "0.3.0"})
    """A question to put to a player."""

    def __attrs_post_init__(self) -> None:
        for name in ("turn", "direction"):
            if (number := getattr(self, name)) is not None:
                object.__setattr__(self, name, whole_number(name, number))
        if self.ask is not None:
            check_type("ask", self.ask, Question)


def is_silent(edit: Edit) -> bool:
    """Tell whether an edit only sets notes. It then changes nothing else, and is not announced."""
    others = (edit.turn, edit.direction, edit.ranking, edit.ask)
    return edit.notes is not None and not edit.transfers and others == (None,) * len(others)
