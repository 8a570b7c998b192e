"""A face-up row in which a slot may hold several cards of one rank."""

import functools
from collections.abc import Sequence
from typing import TypeAlias

from shithead._model.cards.card import Card, Rank
from shithead._model.cards.card_sets import Cards, Slots, in_order

Stacks: TypeAlias = tuple[Cards, ...]


@functools.lru_cache(maxsize=8)
def no_stacks(slots: int) -> Stacks:
    """Return the ``stacked`` of a row with no stacks, which all such players share."""
    return ((),) * slots


def by_slot(face_up: Slots, stacked: Stacks) -> list[list[Card]]:
    """Return each slot's cards: the one that ``face_up`` shows, and then those stacked with it."""
    return [[card, *more] if card else [] for card, more in zip(face_up, stacked, strict=True)]


def as_row(slots: Sequence[Sequence[Card]]) -> tuple[Slots, Stacks]:
    """Return ``face_up`` and ``stacked``: the inverse of ``by_slot``."""
    face_up = tuple([cards[0] if cards else None for cards in slots])
    if max(map(len, slots)) < 2:
        return face_up, no_stacks(len(slots))
    return face_up, tuple([in_order(cards[1:]) for cards in slots])


def take_out(slots: list[list[Card]], leaving: Cards) -> tuple[int, ...]:
    """Remove cards from their slots, and return each card's slot.

    Of equal copies, the one in the lowest slot goes first.
    """
    left = []
    for card in leaving:
        slot = [card in cards for cards in slots].index(True)
        slots[slot].remove(card)
        left.append(slot)
    return tuple(left)


def slot_of_rank(face_up: Slots, rank: Rank) -> int | None:
    """Return the lowest slot that holds this rank, which is where a stacked card lands."""
    return next((slot for slot, card in enumerate(face_up) if card and card.rank is rank), None)
