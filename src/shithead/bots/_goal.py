"""What a bot plays for: not to be the loser."""

import math

from shithead import GameState
from shithead._model.table.players import cards_left


def has_succeeded(state: GameState, seat: int) -> bool:
    """Tell whether the seat already has a place that it plays for.

    Those who resigned are left out of the count, or nobody would have anything to play for.
    """
    place = state.places[seat]
    return place is not None and place < len(state.players) - len(state.resigned)


def chance_of_success(state: GameState, seat: int) -> float:
    """Return 1 or 0 once the seat has a place. Until then, estimate from the cards left."""
    if state.is_over or seat in state.finish_order:
        return float(has_succeeded(state, seat))
    left = [cards_left(player) for player in state.players]
    return 1 - left[seat] / math.fsum(left)
