"""Lists the legal moves."""

import functools
import itertools

from shithead._engine.legality import (
    choosable_cards,
    gamble_fault,
    may_join_face_up,
    open_cards,
    pickup_fault,
)
from shithead._engine.seats import DEFAULT_SEAT, Default, Table, seat_and_hand
from shithead._model.card_sets import Cards, holds
from shithead._model.cards import Card, Rank, rank_of
from shithead._model.moves import ChooseFaceUp, Flip, Gamble, Move, PickUp, Play
from shithead._model.players import Player, PlayerView
from shithead._model.state import PLAY, GameState, View

# Moves are values, so each is built once. Four decks allow 8,136 plays in all.
_play = functools.lru_cache(maxsize=8192)(Play)
_BARE_PICKUP = (PickUp(),)


def legal_moves(
    state_or_view: GameState | View, *, seat: int | Default = DEFAULT_SEAT, distinct: bool = False
) -> tuple[Move, ...]:
    """List every move that :func:`apply_move` would accept, each once.

    Plays come first, by rank, count and card order; then pickups; then :class:`Gamble`. Flips
    come by slot. A seat that may not move gets ``()``.

    >>> state = sh.position(hands=["4C 9H 9S", "5D"], pile="6D")
    >>> sh.legal_moves(state)
    (Play('9H'), Play('9S'), Play('9H 9S'))
    >>> sh.legal_moves(state, distinct=True)
    (Play('9H'), Play('9H 9S'))

    :param seat: by default a state's ``turn``, or a view's own seat.
    :param distinct: keep only the first of moves that differ in nothing but suits.
    """
    table = state_or_view
    mover, hand = seat_and_hand(table, seat)
    if table.phase is PLAY and mover == table.turn:
        return _turn_moves(table, table.players[table.turn], hand, distinct)
    if mover is not None and mover in table.awaiting:
        pool = choosable_cards(table.players[mover], hand)
        return tuple(map(ChooseFaceUp, _subsets(pool, table.rules.table_size, distinct)))
    return ()


def _turn_moves(
    table: Table, player: Player | PlayerView, hand: Cards, distinct: bool
) -> tuple[Move, ...]:
    held = open_cards(player, hand)
    if not held:
        return tuple(map(Flip, player.face_down_slots))

    moves = _plays(held, table.playable_ranks, distinct)
    if may_join_face_up(table) and hand and moves:
        moves += _plays_joining_face_up(player, hand, distinct)

    can_play = bool(moves)
    for pickup in _BARE_PICKUP if hand else _face_up_pickups(held, distinct):
        if pickup_fault(table, player, hand, pickup.card, can_play) is None:
            moves.append(pickup)
    if gamble_fault(table, player) is None:
        moves.append(Gamble())
    return tuple(moves)


def _plays(held: Cards, playable: frozenset[Rank], distinct: bool) -> list[Move]:
    """Group the playable cards by rank. This loop is quicker than itertools.groupby."""
    plays: list[Move] = []
    group: Cards = ()
    for card in held:
        if card.rank in playable:
            if group and group[0].rank is not card.rank:
                plays += _plays_from(distinct, *group)
                group = ()
            group += (card,)
    if group:
        plays += _plays_from(distinct, *group)
    return plays


@functools.lru_cache(maxsize=4096)
def _plays_from(distinct: bool, *group: Card) -> tuple[Play, ...]:
    """List the plays that cards of one rank allow. Spread out, they make a quicker cache key."""
    counts = range(1, len(group) + 1)
    if distinct:
        return tuple(_play(group[:count]) for count in counts)
    return tuple(_play(cards) for count in counts for cards in _subsets(group, count, distinct))


def _face_up_pickups(face_up: Cards, distinct: bool) -> tuple[PickUp, ...]:
    return (*_BARE_PICKUP, *map(PickUp, _subsets(face_up, 1, distinct)))


def _plays_joining_face_up(player: Player | PlayerView, hand: Cards, distinct: bool) -> list[Play]:
    group = tuple(card for card in choosable_cards(player, hand) if card.rank is hand[0].rank)
    plays = [
        play
        for play in _plays_from(False, *group)
        if len(play.cards) > len(hand) and holds(play.cards, hand)
    ]
    if distinct:
        return [next(same) for _, same in itertools.groupby(plays, lambda play: len(play.cards))]
    return plays


def _subsets(cards: Cards, size: int, distinct: bool) -> list[Cards]:
    """List the ways to take ``size`` of the sorted cards, in card order, without repeats."""
    first_of_kind: dict[object, Cards] = {}
    for subset in itertools.combinations(cards, size):
        first_of_kind.setdefault(tuple(map(rank_of, subset)) if distinct else subset, subset)
    return list(first_of_kind.values())
