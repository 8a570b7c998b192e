"""A quick opponent that keeps track of the cards."""

import math
import operator
import random
from collections.abc import Sequence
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
    Rank,
    View,
    Wait,
    apply_move,
    legal_moves,
    sample_state,
)
from shithead.bots._choices import moves_to_weigh
from shithead.bots._features import Features, Outlook
from shithead.bots._finish import finishing_move
from shithead.bots._ranks import guide_to
from shithead.bots._weights import WITH_STOCK, WITHOUT_STOCK

# Players who never vary can pass the same cards round for ever.
_WHIM = 0.04

# Forcing a pickup with a card that goes on anything hands that card over. The victim then does the
# same, and the game goes in circles. This penalty is multiplied by the chance of that pickup.
_HANDING_OVER = 16
_STUCK = Features._fields.index("stuck")

# No weighed score comes near these.
_GOING_OUT = 1e6
_BLIND = -1e6
_PICKUP = -2e6
_LOSING = -3e6


def counting_bot(view: View, rng: random.Random) -> Move:
    """Weigh what a play costs against what the next player is known or likely to hold.

    It remembers the cards that were picked up, and works out the odds for the rest. Now and then
    it picks a play at random, which breaks endless cycles.

    >>> import random
    >>> from shithead.bots import counting_bot
    >>> state = sh.position(hands=["4C KC", "9D"], known=["", "9D"], pile="3S 3H")
    >>> counting_bot(sh.view_for(state, 0), random.Random(0))
    Play('KC')

    :raises shithead.TableError: if the view's seat may not move.
    """
    moves = moves_to_weigh(view)
    if len(moves) == 1:
        return moves[0]
    assert view.seat is not None
    guess = sample_state(view, rng)
    return finishing_move(guess, view.seat, moves) or pick_by_counting(guess, view.seat, moves, rng)


def pick_by_counting(
    state: GameState, seat: int, moves: Sequence[Move], rng: random.Random
) -> Move:
    """Return the move with the best score, or on a whim any play."""
    if len(moves) == 1:
        return moves[0]
    scored = scores(state, seat, moves)
    best = max(scored)
    # A play that is followed by a draw moves the game on by itself.
    will_draw = state.stock and state.players[seat].hand_count <= state.rules.hand_size
    if best < _GOING_OUT and not will_draw and rng.random() < _WHIM:
        plays = [move for move in moves if isinstance(move, Play)]
        if plays:
            return rng.choice(plays)
    return moves[scored.index(best)]


def scores(state: GameState, seat: int, moves: Sequence[Move]) -> list[float]:
    """Say how good each of the seat's moves looks, by nothing that the seat cannot see."""
    outlook = Outlook(state, seat)
    worth = guide_to(state.rules).worth

    def score(move: Move) -> float:
        if isinstance(move, Play):
            after = apply_move(state, move, seat=seat)
            return _weigh(outlook, move.cards[0].rank, len(move.cards), after)
        if isinstance(move, PickUp):
            return _PICKUP - (worth[move.card.rank] if move.card else 0)
        if isinstance(move, ChooseFaceUp):
            return math.fsum([worth[card.rank] for card in move.cards])
        if isinstance(move, Flip | Gamble):
            return _BLIND
        if isinstance(move, Call | Aim | Wait):
            # These count as a play of no cards.
            return _weigh(outlook, state.pile[-1].rank, 0, apply_move(state, move, seat=seat))
        assert_never(move)

    return [score(move) for move in moves]


def _weigh(outlook: Outlook, rank: Rank, count: int, after: GameState) -> float:
    """Score the state that follows a play of so many cards of a rank."""
    before, seat = outlook.state, outlook.seat
    if seat in after.finish_order:
        return _GOING_OUT
    if after.is_over:
        return _LOSING
    if after.decision is not None:
        decided = [apply_move(after, move) for move in legal_moves(after)]
        return max([_weigh(outlook, rank, count, state) for state in decided])
    weights = WITH_STOCK if before.stock else WITHOUT_STOCK
    features = outlook.features(rank, count, after)
    # The built-in sum of floats differs between versions of Python.
    score = math.fsum(map(operator.mul, weights, features))
    if not before.stock and rank in outlook.guide.gifts:
        score -= _HANDING_OVER * features[_STUCK]
    if before.rules.custom:
        # Such a rule may hand the player cards, or take some away.
        refilled = before.rules.hand_size if before.stock else 0
        usual = max(before.players[seat].hand_count - count, refilled)
        score += weights.cards * (usual - after.players[seat].hand_count)
    return score
