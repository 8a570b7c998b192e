"""A view as a vector of numbers from 0 to 1."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from shithead import Card, Phase, Rank, View

_RANKS = len(Rank)
_TOP_CARDS = 4  # enough to see a run of four coming


def observation(view: View) -> NDArray[np.float32]:
    """Encode a seat's view. Players are listed clockwise, starting with that seat."""
    assert view.seat is not None
    rules = view.rules
    deck_size = len(rules.deck)

    def share(cards: Iterable[Card]) -> list[float]:
        counts = [0.0] * _RANKS
        for card in cards:
            counts[card.rank - Rank.TWO] += 1 / (4 * rules.decks)
        return counts

    def one_hot(card: Card | None) -> list[float]:
        return [card is not None and card.rank is rank for rank in Rank]

    values = [*share(view.hand), *share(view.pile), *share(view.burned), *one_hot(view.to_beat)]
    for depth in range(1, _TOP_CARDS + 1):
        values += one_hot(view.pile[-depth] if depth <= len(view.pile) else None)
    playable = view.playable_ranks
    values += [rank in playable for rank in Rank]
    values += [view.stock_count / deck_size, view.phase is Phase.SETUP, view.direction == 1]
    for offset in range(len(view.players)):
        seat = (view.seat + offset) % len(view.players)
        player = view.players[seat]
        values += [*share(player.known), *share(player.face_up_cards)]
        values += [slot in player.face_down_slots for slot in range(rules.table_size)]
        values += [player.hand_count / deck_size, player.zone is None, player.ready]
        values += [seat == view.turn, seat == view.dealer]
    return np.array(values, dtype=np.float32)
