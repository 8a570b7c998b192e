"""A quick opponent that plays by rules of thumb."""

import functools
import random
from collections.abc import Mapping
from typing import assert_never

from shithead import (
    Aim,
    Call,
    ChooseFaceUp,
    Flip,
    Gamble,
    GameState,
    Move,
    PickUp,
    Play,
    Power,
    Rank,
    RuleSet,
    View,
    Wait,
    Way,
)
from shithead._model.table.players import cards_left
from shithead.bots._bot import once_per_rules
from shithead.bots._choices import moves_open_to
from shithead.bots._finish import finishing_move

# Players who never vary can pass the same cards round for ever.
_WHIM = 0.01

_POWER_WORTH = {Power.IGNORES_HIGHER: 20, Power.IGNORES_LOWER: 1, Power.BURN: 10, Power.ATTACK: 10}
_DEAREST_ORDINARY = int(Rank.JOKER)
_MIDDLE_RANK = Rank.EIGHT
_BLIND_COST = 100
_PICKUP_COST = 200


def greedy_bot(view: View, rng: random.Random) -> Move:
    """Lay the best cards face-up, shed low sets first, and save the power cards.

    Out of turn it sheds what it can, and power cards only to go out. Once in a hundred plays it
    picks one at random, which breaks endless cycles.

    :raises shithead.TableError: if the view's seat may not move.
    """
    moves = moves_open_to(view, distinct=True)
    assert view.seat is not None
    return finishing_move(view, view.seat, moves) or pick_greedily(view, view.seat, moves, rng)


def pick_greedily(
    table: GameState | View, seat: int, moves: tuple[Move, ...], rng: random.Random
) -> Move:
    """Return the cheapest move, or on a whim any play."""
    if len(moves) == 1:
        return moves[0]
    if rng.random() < _WHIM and (plays := [move for move in moves if isinstance(move, Play)]):
        return rng.choice(plays)
    if seat != table.turn and (last := _last_cards(table, seat, moves)):
        return last
    return min(moves, key=functools.partial(_cost, _worth_under(table.rules), table))


def _last_cards(table: GameState | View, seat: int, moves: tuple[Move, ...]) -> Play | None:
    left = cards_left(table.players[seat]) + table.stock_count
    return next((it for it in moves if isinstance(it, Play) and len(it.cards) == left), None)


@once_per_rules
def _worth_under(rules: RuleSet) -> Mapping[Rank, int]:
    return {
        rank: rank
        + sum(more for power, more in _POWER_WORTH.items() if power in rules.powers_of(rank))
        for rank in Rank
    }


def _cost(worth: Mapping[Rank, int], table: GameState | View, move: Move) -> float:
    """Say how reluctantly a move is made."""
    if isinstance(move, Play):
        value = worth[move.cards[0].rank]
        # An ordinary set goes all at once; power cards go one at a time.
        return value + len(move.cards) / (20 if value > _DEAREST_ORDINARY else -20)
    if isinstance(move, ChooseFaceUp):
        return -sum([worth[card.rank] for card in move.cards])
    if isinstance(move, PickUp):
        return _PICKUP_COST + (worth[move.card.rank] if move.card else 0)
    if isinstance(move, (Flip, Gamble)):
        return _BLIND_COST
    if isinstance(move, Wait):
        return _DEAREST_ORDINARY + 0.5
    if isinstance(move, Call):
        harder = Way.LOWER if table.pile[-1].rank < _MIDDLE_RANK else Way.HIGHER
        return move.way is not harder
    if isinstance(move, Aim):
        # A pile that is hard to follow goes to whoever is nearly out, an easy one far from them.
        is_hard = 2 * len(table.playable_ranks) < len(Rank)
        return cards_left(table.players[move.target]) * (1 if is_hard else -1)
    assert_never(move)
