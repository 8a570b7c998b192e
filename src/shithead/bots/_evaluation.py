"""What a search has found out about a move."""

import math
from collections.abc import Sequence

import attrs

from shithead import Move
from shithead.bots._trials import Trial


@attrs.frozen
class Evaluation:
    """A move that :meth:`SearchBot.evaluate` weighed."""

    move: Move
    """The move."""
    chance: float
    """The chance, from 0 to 1, of not being the loser after it, among players like our bots.

    Under ``first_out_wins`` it is the chance of winning. Players who have resigned are not counted.
    A long playout is cut short and judged by the cards left, so early in a game it is rough.
    """
    error: float
    """That estimate's standard error."""
    forced: bool | None = attrs.field(default=None, kw_only=True)
    """What is proven about the move, or ``None`` if nothing is.

    ``True``: the player can go out, whatever the hidden cards are and whatever moves the others
    make. The chance is then 1 and the error 0. ``False``: two players are left, and the other
    one can win whatever this one does. They may not see how, so the chance is still an estimate.
    """


def certain_win(move: Move) -> Evaluation:
    """Return the evaluation of a move that is proven to win."""
    return Evaluation(move, 1.0, 0.0, forced=True)


def separate_estimates(trials: Sequence[Trial]) -> list[Evaluation]:
    """Estimate each move's chance from its own playouts alone."""
    return [_estimate(trial, [trial]) for trial in trials]


def pooled_estimates(trials: Sequence[Trial]) -> list[Evaluation]:
    """Estimate the chances of moves that are in order of merit, so that the chances never rise.

    The order also rests on proofs and on the counter's opinion. Where a move did better in its
    playouts than the move before it, the two share one estimate (isotonic regression).
    """
    groups: list[list[Trial]] = []
    for trial in trials:
        groups.append([trial])
        while len(groups) > 1 and _mean(groups[-1]) > _mean(groups[-2]):
            groups[-2:] = [groups[-2] + groups[-1]]
    return [_estimate(trial, group) for group in groups for trial in group]


def _estimate(trial: Trial, group: Sequence[Trial]) -> Evaluation:
    played = len(trial.results)
    # One more win and one more loss, so that a few equal results do not pass for certainty.
    rate = (trial.won + 1) / (played + 2)
    error = math.sqrt(rate * (1 - rate) / played)
    return Evaluation(trial.move, _mean(group), error, forced=trial.forced)


def _mean(trials: Sequence[Trial]) -> float:
    return math.fsum(trial.won for trial in trials) / sum(len(trial.results) for trial in trials)
