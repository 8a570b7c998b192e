"""Lists the legal moves."""

import itertools

from shithead._engine.allowed.asker import DEFAULT_SEAT, Default, seat_and_hand
from shithead._engine.allowed.checks import choosable_cards, decisions, gamble_fault, pickup_fault
from shithead._engine.allowed.plays import open_cards, plays_on_turn, plays_out_of_turn
from shithead._model.card_sets import Cards
from shithead._model.cards import rank_of
from shithead._model.moves import ChooseFaceUp, Flip, Gamble, Move, PickUp, Wait
from shithead._model.state import PLAY, GameState, Table, View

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
    if mover is None:
        return ()
    if table.phase is not PLAY:
        return _choices(table, mover, hand, distinct) if mover in table.awaiting else ()
    if mover != table.turn:
        plays = plays_out_of_turn(table, mover, hand, distinct)
        return (*plays, Wait()) if plays else ()
    return decisions(table) if table.decision else _turn_moves(table, mover, hand, distinct)


def _choices(table: Table, seat: int, hand: Cards, distinct: bool) -> tuple[Move, ...]:
    pool = choosable_cards(table.players[seat], hand)
    return tuple(map(ChooseFaceUp, _combinations(pool, table.rules.table_size, distinct)))


def _turn_moves(table: Table, seat: int, hand: Cards, distinct: bool) -> tuple[Move, ...]:
    player = table.players[seat]
    pickups: tuple[PickUp, ...] = _BARE_PICKUP
    if not hand:
        if not (face_up := open_cards(player, hand)):
            return tuple(map(Flip, player.face_down_slots))
        pickups += tuple(map(PickUp, _combinations(face_up, 1, distinct)))
    plays = plays_on_turn(table, seat, hand, distinct)
    moves: tuple[Move, ...] = tuple(plays)
    for pickup in pickups:
        if pickup_fault(table, player, hand, pickup.card, bool(plays)) is None:
            moves += (pickup,)
    return moves if gamble_fault(table, player) else (*moves, Gamble())


def _combinations(cards: Cards, size: int, distinct: bool) -> list[Cards]:
    """List the ways to take ``size`` of the sorted cards, in card order, without repeats."""
    first_of_kind: dict[object, Cards] = {}
    for subset in itertools.combinations(cards, size):
        first_of_kind.setdefault(tuple(map(rank_of, subset)) if distinct else subset, subset)
    return list(first_of_kind.values())
