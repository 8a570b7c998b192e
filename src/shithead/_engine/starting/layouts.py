"""Reads the arguments that say which cards each seat has."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

from shithead._model.cards.card import Card, as_cards
from shithead._model.cards.card_sets import Slots
from shithead._model.messages.arguments import wrong_type
from shithead._model.messages.errors import TableError

SlotsLike: TypeAlias = str | Card | Iterable[Card | str | None]
"""Cards for a row of slots, in which ``None`` leaves a slot empty."""

_T = TypeVar("_T")


def check_sequence(name: str, entries: object) -> None:
    """Raise a ``TypeError`` unless this is a sequence other than a ``str``."""
    if isinstance(entries, str) or not isinstance(entries, Sequence):
        raise wrong_type(name, "a list with one entry a seat", entries)


def one_a_seat(
    name: str, entries: Sequence[_T] | None, count: int, *, may_be_short: bool = False
) -> list[_T | str]:
    """Return an entry for each seat. One that is left out has no cards."""
    if entries is None:
        return [""] * count
    check_sequence(name, entries)
    if len(entries) > count or (len(entries) < count and not may_be_short):
        raise TableError(f"{name} must have one entry a seat: {count}, not {len(entries)}.")
    return [*entries, *[""] * (count - len(entries))]


def as_slots(cards: SlotsLike) -> Slots:
    """Convert anything that stands for a row of slots. A short row is not padded."""
    row: list[Card | None] = []
    for item in cards if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]:
        row += [None] if item is None else as_cards(item)
    return tuple(row)
