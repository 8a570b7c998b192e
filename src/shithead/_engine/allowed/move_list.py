"""Lists the legal moves."""

from shithead._engine.allowed.before_play import choosable_cards, stack_fault
from shithead._engine.allowed.decisions import decisions
from shithead._engine.allowed.faults import gamble_fault, pickup_fault
from shithead._engine.allowed.plays import plays_on_turn, plays_out_of_turn
from shithead._engine.allowed.seat_argument import DEFAULT_SEAT, Default, seat_and_hand
from shithead._engine.shortcuts.move_cache import (
    choice_of,
    combinations,
    flip_of,
    pickup_of,
    plays_of,
)
from shithead._model.actions.moves import EndStacking, Gamble, Move, Stack, Wait
from shithead._model.cards.card_sets import Cards, in_order
from shithead._model.table.players import Player, PlayerView
from shithead._model.table.state import PLAY, STACKING, GameState, Table, View


def legal_moves(
    state_or_view: GameState | View, *, seat: int | Default = DEFAULT_SEAT, distinct: bool = False
) -> tuple[Move, ...]:
    """List every move that :func:`apply_move` would accept, each once.

    A seat that may not move gets ``()``. The order is fixed:

    - On a turn: plays (by rank, count and cards) or flips (by slot), then pickups, then
      :class:`Gamble`.
    - Out of turn: plays, then :class:`Wait`.
    - For a decision: "higher" before "lower", aims by seat, or answers in the question's order.
    - In the stacking round: stacks (by card and target), then :class:`EndStacking`.

    >>> state = sh.position(hands=["4C 9H 9S", "5D"], pile="6D")
    >>> sh.legal_moves(state)
    (Play('9H'), Play('9S'), Play('9H 9S'))
    >>> sh.legal_moves(state, distinct=True)
    (Play('9H'), Play('9H 9S'))

    :param seat: by default a state's ``turn``, or a view's own seat.
    :param distinct: where legal moves differ only in suits, list just the first.
    :raises TableError: if the table has no such seat, the view is another seat's, or a custom
        rule gives a bad result.
    """
    table = state_or_view
    mover, hand = seat_and_hand(table, seat)
    if table.phase is not PLAY or mover != table.turn or table._extras.decision:
        return () if mover is None else _moves_outside_a_turn(table, mover, hand, distinct)
    player = table.players[mover]
    plays = plays_on_turn(table, mover, hand, distinct)
    moves: tuple[Move, ...] = plays
    if not hand and not any(player.face_up):
        moves = tuple(map(flip_of, player.face_down_slots))
    for along in ((),) if hand else _cards_to_take_along(table, player, distinct):
        if pickup_fault(table, player, hand, along, plays) is None:
            moves += (pickup_of(along),)
    if table.rules.stock_gamble and gamble_fault(table, mover, hand) is None:
        moves += (Gamble(),)
    return moves


def _cards_to_take_along(table: Table, player: Player | PlayerView, distinct: bool) -> list[Cards]:
    """List what a pickup might take along: nothing, or any face-up cards of one rank."""
    sets = plays_of(in_order(player.face_up_cards), table.rules._chart.ranks, distinct)
    return [(), *[each.cards for each in sets]]


def _moves_outside_a_turn(table: Table, seat: int, hand: Cards, distinct: bool) -> tuple[Move, ...]:
    """List the moves before or after play, out of turn, or while a decision is owed."""
    if table.phase is PLAY and seat != table.turn:
        plays = plays_out_of_turn(table, seat, hand, distinct)
        return (*plays, Wait()) if plays else ()
    if seat not in table.awaiting:
        return ()
    if table.decision:
        return decisions(table, table.decision)
    if table.phase is STACKING:
        return *_stacks(table, hand, distinct), EndStacking()
    pool = choosable_cards(table.players[seat], hand)
    return tuple(map(choice_of, combinations(pool, table.rules.table_size, distinct)))


def _stacks(table: Table, hand: Cards, distinct: bool) -> list[Stack]:
    return [
        Stack(card, target)
        for (card,) in combinations(hand, 1, distinct)
        for target in range(len(table.players))
        if stack_fault(table, hand, card, target) is None
    ]
