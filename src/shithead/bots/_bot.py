"""What all bots share."""

import random
from collections.abc import Callable
from typing import TypeAlias

from shithead import Move, TableError, View, legal_moves
from shithead._model.arguments import check_type

Bot: TypeAlias = Callable[[View, random.Random], Move]
"""A player: given its view and a generator, it returns its move."""


def moves_open_to(view: View, *, distinct: bool) -> tuple[Move, ...]:
    """Return the view's legal moves, of which there must be some."""
    check_type("view", view, View)
    moves = legal_moves(view, distinct=distinct)
    if not moves:
        who = "A spectator" if view.seat is None else f"Seat {view.seat}"
        raise TableError(f"{who} may not move now: ask a bot only for a seat in view.awaiting.")
    return moves
