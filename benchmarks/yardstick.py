"""The SearchBot of version 0.1.0, kept as an opponent that no change to our bots can move.

It knows 0.1.0's rules only.
"""

import functools
import math
import random
from collections.abc import Callable

import shithead as sh
from shithead import Power

PLAYOUTS = 150
MOST_CANDIDATES = 8
LONGEST_PLAYOUT = 300
WIDEST_MARGIN = 12
WHIM = 0.01
POWER_WORTH = {Power.IGNORES_HIGHER: 20, Power.IGNORES_LOWER: 1, Power.BURN: 10}

Cost = Callable[[sh.Move], float]


def yardstick(view: sh.View, rng: random.Random) -> sh.Move:
    """Try the cheapest moves on guessed deals, with greedy players all round."""
    moves = sh.legal_moves(view, distinct=True)
    if isinstance(moves[0], sh.Flip):
        return moves[0]
    assert view.seat is not None
    cost = cost_under(view.rules)
    candidates = sorted(moves, key=cost)[:MOST_CANDIDATES]
    scores = dict.fromkeys(candidates, 0.0)
    rounds = math.ceil(math.log2(len(candidates)))
    for _ in range(rounds):
        for _ in range(PLAYOUTS // (rounds * len(candidates))):
            guess = sh.sample_state(view, rng)
            for move in candidates:
                after = sh.apply_move(guess, move, seat=view.seat)
                scores[move] += play_out(after, view.seat, cost, rng)
        candidates.sort(key=lambda move: (-scores[move], cost(move)))
        del candidates[math.ceil(len(candidates) / 2) :]
    return candidates[0]


def play_out(state: sh.GameState, seat: int, cost: Cost, rng: random.Random) -> float:
    """Score a greedy playout: the share of players whom the seat beats, and by how many cards."""
    for _ in range(LONGEST_PLAYOUT):
        if state.is_over or seat in state.finish_order:
            break
        state = sh.apply_move(state, pick_greedily(sh.legal_moves(state, distinct=True), cost, rng))
    count = len(state.players)
    place = state.places[seat] or (len(state.finish_order) + 1 + count - len(state.resigned)) / 2
    left = [
        min(each.hand_count + len(each.face_up_cards) + len(each.face_down_slots), WIDEST_MARGIN)
        for each in state.players
    ]
    margin = (sum(left) - left[seat]) / (count - 1) - left[seat]
    return (count - place) / (count - 1) + margin / (2 * WIDEST_MARGIN)


def pick_greedily(moves: tuple[sh.Move, ...], cost: Cost, rng: random.Random) -> sh.Move:
    if len(moves) == 1:
        return moves[0]
    if rng.random() < WHIM and (plays := [move for move in moves if isinstance(move, sh.Play)]):
        return rng.choice(plays)
    return min(moves, key=cost)


@functools.lru_cache(maxsize=32)
def cost_under(rules: sh.RuleSet) -> Cost:
    worth = {
        rank: rank
        + sum(more for power, more in POWER_WORTH.items() if power in rules.powers_of(rank))
        for rank in sh.Rank
    }

    def cost(move: sh.Move) -> float:
        if isinstance(move, sh.Play):
            value = worth[move.cards[0].rank]
            return value + len(move.cards) / (20 if value > sh.Rank.JOKER else -20)
        if isinstance(move, sh.PickUp):
            return 200 + (worth[move.card.rank] if move.card else 0)
        if isinstance(move, sh.ChooseFaceUp):
            return -sum(worth[card.rank] for card in move.cards)
        return 100 if isinstance(move, sh.Gamble) else 0

    return cost
