"""The moves that some cards make. No rule is in here, only arithmetic and caches."""

import collections
import functools
import itertools
from collections.abc import Iterable
from typing import TypeAlias

from shithead._model.actions.moves import ChooseFaceUp, Flip, PickUp, Play
from shithead._model.cards.card import Card, Rank, card_order, rank_of
from shithead._model.cards.card_sets import Cards, in_order

Plays: TypeAlias = tuple[Play, ...]

# Moves are values, so each is built once. Four decks allow 8,136 plays, and as many pickups.
_play, flip_of = functools.cache(Play), functools.cache(Flip)


@functools.cache
def pickup_of(along: Cards) -> PickUp:
    """Return the pickup that takes these face-up cards along."""
    return PickUp(also=along)


def choice_of(cards: Cards) -> ChooseFaceUp:
    """Return the choice of these sorted cards. Its constructor would check and sort them again."""
    choice = object.__new__(ChooseFaceUp)
    object.__setattr__(choice, "cards", cards)
    return choice


class _Group:
    """Sorted cards of one rank and their plays. Like plays, there are at most 8,136 groups."""

    __slots__ = ("cards", "distinct", "larger", "plays", "rank")

    def __init__(self, cards: Cards, distinct: bool) -> None:
        self.cards, self.distinct = cards, distinct
        self.rank = cards[0].rank if cards else None
        self.plays = sorted_plays(
            [cards[: count + 1] for count in range(len(cards))] if distinct else subsets(cards)
        )
        self.larger: dict[Card, _Group] = {}

    def grown(self, card: Card) -> "_Group":
        """Return the group with one more card, and cache it on this group."""
        return self.larger.setdefault(card, _Group((*self.cards, card), self.distinct))


def plays_of(held: Cards, ranks: frozenset[Rank], distinct: bool) -> Plays:
    """List the plays of these ranks that sorted cards make. This is the engine's hottest loop."""
    plays: Plays = ()
    group = empty = _NO_CARDS_DISTINCT if distinct else _NO_CARDS
    for card in held:
        if card.rank in ranks:
            if card.rank is not group.rank:
                plays += group.plays
                group = empty
            try:
                group = group.larger[card]
            except KeyError:
                group = group.grown(card)
    return plays + group.plays


def subsets(cards: Iterable[Card]) -> list[Cards]:
    """List each way to take one or more of the cards. Equal copies are not told apart."""
    found: list[Cards] = [()]
    for card, copies in collections.Counter(in_order(cards)).items():
        found = [each + (card,) * count for each in found for count in range(copies + 1)]
    return found[1:]


def combinations(cards: Cards, size: int, distinct: bool) -> Iterable[Cards]:
    """List the ways to take ``size`` of the sorted cards, in card order, without repeats."""
    kinds = itertools.combinations(map(rank_of, cards) if distinct else cards, size)
    first_of_kind: dict[object, Cards] = {}
    for kind, subset in zip(kinds, itertools.combinations(cards, size), strict=True):
        if kind not in first_of_kind:
            first_of_kind[kind] = subset
    return first_of_kind.values()


def sorted_plays(sets: Iterable[Cards]) -> Plays:
    """Return the plays of sorted sets, by count and then card order."""
    return tuple(map(_play, sorted(sets, key=lambda cards: (len(cards), *map(card_order, cards)))))


_NO_CARDS, _NO_CARDS_DISTINCT = _Group((), distinct=False), _Group((), distinct=True)
