"""Lists the legal moves."""

import functools
import itertools
from collections.abc import Iterable

from shithead._engine.allowed.faults import choosable_cards, decisions, gamble_fault, pickup_fault
from shithead._engine.allowed.plays import plays_on_turn, plays_out_of_turn
from shithead._engine.allowed.seat_argument import DEFAULT_SEAT, Default, seat_and_hand
from shithead._model.actions.moves import ChooseFaceUp, Flip, Gamble, Move, PickUp, Wait
from shithead._model.cards.card import rank_of
from shithead._model.cards.card_sets import Cards, Slots, filled, in_order
from shithead._model.table.state import PLAY, GameState, Table, View

# Moves are values, so each is built once. There are only so many cards and slots.
_flip, _pickup = functools.cache(Flip), functools.cache(PickUp)
_BARE_PICKUP = (PickUp(),)


def legal_moves(
    state_or_view: GameState | View, *, seat: int | Default = DEFAULT_SEAT, distinct: bool = False
) -> tuple[Move, ...]:
    """List every move that :func:`apply_move` would accept, each once.

    Plays come first, by rank, count and card order; then pickups; then :class:`Gamble`. Flips
    come by slot, calls higher first, and aims by seat. A seat with plays out of turn gets those
    and then :class:`Wait`. A seat that may not move gets ``()``.

    >>> state = sh.position(hands=["4C 9H 9S", "5D"], pile="6D")
    >>> sh.legal_moves(state)
    (Play('9H'), Play('9S'), Play('9H 9S'))
    >>> sh.legal_moves(state, distinct=True)
    (Play('9H'), Play('9H 9S'))

    :param seat: by default a state's ``turn``, or a view's own seat.
    :param distinct: keep only the first allowed of moves that differ in nothing but suits.
    """
    table = state_or_view
    mover, hand = seat_and_hand(table, seat)
    if table.phase is not PLAY or mover != table.turn or table.decision:
        return () if mover is None else _moves_outside_a_turn(table, mover, hand, distinct)
    player = table.players[mover]
    if not hand and not any(player.face_up):
        return tuple(map(_flip, player.face_down_slots))
    plays = plays_on_turn(table, mover, hand, distinct)
    moves: tuple[Move, ...] = plays
    for pickup in _BARE_PICKUP if hand else _pickups_from(player.face_up, distinct):
        if pickup_fault(table, player, hand, pickup.card, plays) is None:
            moves += (pickup,)
    if table.rules.stock_gamble and gamble_fault(table, player) is None:
        moves += (Gamble(),)
    return moves


def _moves_outside_a_turn(table: Table, seat: int, hand: Cards, distinct: bool) -> tuple[Move, ...]:
    if table.phase is PLAY and seat == table.turn:
        return decisions(table)
    if table.phase is PLAY:
        plays = plays_out_of_turn(table, seat, hand, distinct)
        return (*plays, Wait()) if plays else ()
    if seat not in table.awaiting:
        return ()
    pool = choosable_cards(table.players[seat], hand)
    return tuple(map(_choice, _combinations(pool, table.rules.table_size, distinct)))


def _choice(cards: Cards) -> ChooseFaceUp:
    """Build the move from sorted cards. Its constructor would check and sort them again."""
    choice = object.__new__(ChooseFaceUp)
    object.__setattr__(choice, "cards", cards)
    return choice


def _pickups_from(face_up: Slots, distinct: bool) -> tuple[PickUp, ...]:
    return *_BARE_PICKUP, *map(_pickup, _combinations(in_order(filled(face_up)), 1, distinct))


def _combinations(cards: Cards, size: int, distinct: bool) -> Iterable[Cards]:
    """List the ways to take ``size`` of the sorted cards, in card order, without repeats."""
    kinds = itertools.combinations(map(rank_of, cards) if distinct else cards, size)
    first_of_kind: dict[object, Cards] = {}
    for kind, subset in zip(kinds, itertools.combinations(cards, size), strict=True):
        if kind not in first_of_kind:
            first_of_kind[kind] = subset
    return first_of_kind.values()
