"""A quick opponent that plays by rules of thumb."""

import functools
import random
from collections.abc import Callable, Mapping
from typing import TypeAlias

from shithead import ChooseFaceUp, Gamble, Move, PickUp, Play, Power, Rank, RuleSet, View
from shithead.bots._bot import moves_open_to, once_per_rules

Cost: TypeAlias = Callable[[Move], float]

# Players who never vary can pass the same cards round for ever.
_WHIM = 0.01

_POWER_WORTH = {Power.IGNORES_HIGHER: 20, Power.IGNORES_LOWER: 1, Power.BURN: 10}
_GAMBLE_COST = 100
_PICKUP_COST = 200


def greedy_bot(view: View, rng: random.Random) -> Move:
    """Lay the best cards face-up, shed low sets first, and save the power cards.

    Once in a hundred plays it picks one at random, which breaks endless cycles.

    :raises shithead.TableError: if the view's seat may not move.
    """
    return pick_greedily(moves_open_to(view, distinct=True), cost_under(view.rules), rng)


def pick_greedily(moves: tuple[Move, ...], cost: Cost, rng: random.Random) -> Move:
    """Return the cheapest move, or on a whim any play."""
    if len(moves) == 1:
        return moves[0]
    if rng.random() < _WHIM and (plays := [move for move in moves if isinstance(move, Play)]):
        return rng.choice(plays)
    return min(moves, key=cost)


@once_per_rules
def cost_under(rules: RuleSet) -> Cost:
    """Return the function that says how reluctantly a move is made under these rules."""
    worth = {
        rank: rank
        + sum(more for power, more in _POWER_WORTH.items() if power in rules.powers_of(rank))
        for rank in Rank
    }
    return functools.partial(_cost, worth)


def _cost(worth: Mapping[Rank, int], move: Move) -> float:
    if isinstance(move, Play):
        value = worth[move.cards[0].rank]
        # An ordinary set goes all at once; power cards go one at a time.
        return value + len(move.cards) / (20 if value > Rank.JOKER else -20)
    if isinstance(move, PickUp):
        return _PICKUP_COST + (worth[move.card.rank] if move.card else 0)
    if isinstance(move, ChooseFaceUp):
        return -sum(worth[card.rank] for card in move.cards)
    return _GAMBLE_COST if isinstance(move, Gamble) else 0
