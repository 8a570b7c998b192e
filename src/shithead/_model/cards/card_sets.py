"""Arithmetic on sorted tuples of cards, which may hold equal copies, and on rows of slots."""

import functools
from collections.abc import Iterable
from typing import TypeAlias

from shithead._model.cards.card import Card, card_order

Cards: TypeAlias = tuple[Card, ...]
Slots: TypeAlias = tuple[Card | None, ...]


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort cards."""
    ordered = [*cards]
    ordered.sort(key=card_order)
    return tuple(ordered)


def without(cards: Cards, leaving: Iterable[Card]) -> Cards:
    """Remove one copy of each leaving card. A card that is not there is ignored."""
    rest = [*cards]
    for card in leaving:
        for index, held in enumerate(rest):
            if held is card:  # list.remove would compare cards far more slowly
                del rest[index]
                break
    return tuple(rest)


def holds(cards: Cards, wanted: Cards) -> bool:
    """Tell whether sorted ``cards`` include all the sorted ``wanted``, counting copies."""
    unseen = iter(cards)
    for card in wanted:
        for held in unseen:
            if held is card:
                break
        else:
            return False
    return True


def filled(slots: Slots) -> Cards:
    """Return the cards that lie in the slots, in slot order."""
    return tuple(filter(None, slots))


@functools.lru_cache(maxsize=1024)
def filled_slots(slots: Slots) -> tuple[int, ...]:
    """Return the numbers of the slots that hold a card. Cached, since rows seldom change."""
    return tuple([slot for slot, card in enumerate(slots) if card])


def codes(cards: Iterable[Card | None]) -> str:
    """Write cards as their codes, and an empty slot as a dash."""
    return " ".join(str(card or "-") for card in cards)
