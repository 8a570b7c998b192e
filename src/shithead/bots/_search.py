"""An opponent that tries its moves out on guessed deals."""

import math
import random

import attrs

from shithead import Flip, GameState, Move, View, apply_move, legal_moves, sample_state
from shithead._model.arguments import whole_number
from shithead._model.players import cards_left
from shithead._model.state import expected_place
from shithead.bots._bot import moves_open_to
from shithead.bots._greedy import Cost, cost_under, pick_greedily

_MOST_CANDIDATES = 8
_LONGEST_PLAYOUT = 300
_WIDEST_MARGIN = 12


def _playout_count(playouts: int) -> int:
    if (count := whole_number("playouts", playouts)) < 1:
        raise ValueError(f"playouts must be at least 1, not {count}.")
    return count


@attrs.frozen
class SearchBot:
    """A Monte Carlo player, stronger and slower than :func:`greedy_bot`.

    It guesses the unseen cards with :func:`~shithead.sample_state`, tries its most plausible
    moves on the same guesses, and plays each game out greedily. After each round it drops the
    worse half of the moves.

    >>> import random
    >>> from shithead.bots import SearchBot
    >>> view = sh.view_for(sh.position(hands=["4C 10H", "AS"]), 0)
    >>> SearchBot(playouts=20)(view, random.Random(0))
    Play('10H')
    """

    playouts: int = attrs.field(default=150, converter=_playout_count)
    """The most games to play out for each decision. The time taken is in proportion."""

    def __call__(self, view: View, rng: random.Random) -> Move:
        """Return the move that did best.

        :raises shithead.TableError: if the view's seat may not move.
        """
        moves = moves_open_to(view, distinct=True)
        if isinstance(moves[0], Flip):
            return moves[0]  # nothing tells one face-down card from another
        assert view.seat is not None
        cost = cost_under(view.rules)
        candidates = sorted(moves, key=cost)[: min(_MOST_CANDIDATES, 1 + self.playouts // 6)]
        scores = dict.fromkeys(candidates, 0.0)
        rounds = math.ceil(math.log2(len(candidates)))
        for _ in range(rounds):
            for _ in range(self.playouts // (rounds * len(candidates))):
                guess = sample_state(view, rng)
                for move in candidates:
                    after = apply_move(guess, move, seat=view.seat)
                    scores[move] += _play_out(after, view.seat, cost, rng)
            candidates.sort(key=lambda move: (-scores[move], cost(move)))
            del candidates[math.ceil(len(candidates) / 2) :]
        return candidates[0]


def _play_out(state: GameState, seat: int, cost: Cost, rng: random.Random) -> float:
    """Score a greedy playout: the share of players whom the seat beats, and by how many cards."""
    for _ in range(_LONGEST_PLAYOUT):
        if state.is_over or seat in state.finish_order:
            break
        state = apply_move(state, pick_greedily(legal_moves(state, distinct=True), cost, rng))
    count = len(state.players)
    place = expected_place(state, seat)
    # The margin tells a near thing from a rout, so that fewer playouts separate two moves.
    left = [min(cards_left(player), _WIDEST_MARGIN) for player in state.players]
    margin = (sum(left) - left[seat]) / (count - 1) - left[seat]
    return (count - place) / (count - 1) + margin / (2 * _WIDEST_MARGIN)
