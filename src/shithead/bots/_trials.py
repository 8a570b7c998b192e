"""Tries moves out side by side, on the same guesses and with the same luck."""

import math
import random
from collections.abc import Sequence

import attrs

from shithead import Move, View, sample_state
from shithead.bots._bot import is_past
from shithead.bots._counting import scores
from shithead.bots._playout import playout

_HANDICAP_A_POINT = 0.25  # of the counter's score
_LARGEST_HANDICAP = 3.75


@attrs.define
class Trial:
    """A move, and how its playouts went."""

    move: Move
    forced: bool | None = None
    """Whether the move is proven to win, or to lose. A proven win needs no playouts."""
    handicap: float = 0
    """How many more playouts it must win than the counter's favourite, to be preferred."""
    results: list[float] = attrs.Factory(list)

    @property
    def won(self) -> float:
        """The sum of the results."""
        return math.fsum(self.results)


def candidates(
    view: View, moves: Sequence[Move], losing: Sequence[Move], rng: random.Random
) -> list[Trial]:
    """Return a trial for each move, in the counter's order of liking, but proven losses last."""
    assert view.seat is not None
    scored = scores(sample_state(view, rng), view.seat, moves)
    ranked = sorted(zip(moves, scored, strict=True), key=lambda it: (it[0] in losing, -it[1]))
    return [
        Trial(
            move,
            forced=False if move in losing else None,
            handicap=min(_HANDICAP_A_POINT * abs(ranked[0][1] - score), _LARGEST_HANDICAP),
        )
        for move, score in ranked
    ]


def try_out(
    view: View, trials: Sequence[Trial], times: int, deadline: float | None, rng: random.Random
) -> None:
    """Play each move out so many times. Past the deadline, that is once."""
    assert view.seat is not None
    for _ in range(times if trials else 0):
        guess, luck = sample_state(view, rng), rng.getrandbits(32)
        for trial in trials:
            result = trial.forced or playout(
                guess,
                view.seat,
                trial.move,
                random.Random(luck),
                others_count=len(trial.results) % 2 == 0,
                deadline=deadline,
            )
            trial.results.append(float(result))
        if is_past(deadline):
            return
