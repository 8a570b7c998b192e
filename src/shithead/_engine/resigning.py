"""Leaving a game before its end."""

import attrs

from shithead._engine.reducer import closing_event
from shithead._engine.seats import checked_seat, next_seat
from shithead._engine.setup import continue_setup, with_player
from shithead._model.arguments import check_type
from shithead._model.card_sets import in_order
from shithead._model.errors import TableError
from shithead._model.events import Event, PlayerResigned
from shithead._model.players import Player, all_cards_of
from shithead._model.state import GameState, Phase


def resign(state: GameState, *, seat: int) -> tuple[GameState, tuple[Event, ...]]:
    """Take a seat out of the game, at any time, and return the new state with what happened.

    The seat's cards are burned and it takes the worst free place. Resigning is not a
    :obj:`Move`, so it is never listed and no bot picks it.

    >>> state, events = sh.resign(sh.deal(3, seed=1), seat=2)
    >>> state.loser, state.is_over
    (2, False)

    :raises TableError: if the seat is out, or the game is over.
    """
    check_type("state", state, GameState)
    count = len(state.players)
    seat = checked_seat(seat, count)
    player = state.players[seat]
    if state.is_over:
        raise TableError("The game is over, so nobody can resign.")
    if player.zone is None:
        raise TableError(f"Seat {seat} is out already, so it cannot resign.")

    cards = in_order(all_cards_of(player))
    log: list[Event] = [PlayerResigned(seat, count - len(state.resigned), cards)]
    empty = (None,) * state.rules.table_size
    state = attrs.evolve(
        with_player(state, seat, Player((), (), empty, empty, ready=True)),
        burned=in_order(state.burned + cards),
        resigned=(*state.resigned, seat),
    )

    out = state.finish_order + state.resigned
    successor = next_seat(seat, state.direction, count, out)
    if len(out) == count - 1:
        state = attrs.evolve(state, phase=Phase.OVER, turn=successor)
    elif state.phase is Phase.SETUP:
        state = continue_setup(state, log)
    elif state.turn == seat:
        state = attrs.evolve(state, turn=successor)
    return state, (*log, closing_event(state))
