"""Plays a guessed game on, for the search."""

import random
import time

from shithead import GameState, Move, apply_move, legal_moves
from shithead._model.players import cards_left
from shithead.bots._bot import choices, players_in
from shithead.bots._counting import pick_by_counting
from shithead.bots._greedy import cost_under, pick_greedily

_MOVES_FOR_THE_END = 40
_MOVES_A_PLAYER = 20
_MOVES_A_STOCK_CARD = 2


def playout(
    state: GameState,
    seat: int,
    move: Move,
    rng: random.Random,
    *,
    others_count: bool,
    deadline: float | None,
) -> float:
    """Make the move, play on, and return the seat's chance of not being the loser.

    The seat plays as the counter does. The others do too, or are greedy.
    """
    length = (
        _MOVES_FOR_THE_END
        + _MOVES_A_PLAYER * players_in(state)
        + _MOVES_A_STOCK_CARD * state.stock_count
    )
    state = apply_move(state, move, seat=seat)
    for _ in range(length):
        if state.is_over or seat in state.finish_order or is_past(deadline):
            break
        mover = state.turn
        moves = choices(legal_moves(state, distinct=True))
        if len(moves) == 1:
            move = moves[0]
        elif others_count or mover == seat:
            move = pick_by_counting(state, mover, moves, rng)
        else:
            move = pick_greedily(moves, cost_under(state.rules), rng)
        state = apply_move(state, move)
    return _chance(state, seat)


def _chance(state: GameState, seat: int) -> float:
    """In a game that is not over, take the risk of losing to be the seat's share of the cards."""
    if seat in state.finish_order:
        return 1.0
    if state.is_over:
        return float(seat != state.loser)
    left = [cards_left(player) for player in state.players]
    return 1 - left[seat] / sum(left)


def is_past(deadline: float | None) -> bool:
    """Tell whether a time on the ``perf_counter`` clock, if there is one, has come."""
    return deadline is not None and time.perf_counter() >= deadline
