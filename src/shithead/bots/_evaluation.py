"""What a search has found out about a move."""

import math
from collections.abc import Sequence

import attrs

from shithead import Move


@attrs.frozen
class Evaluation:
    """A move that :meth:`SearchBot.evaluate` weighed."""

    move: Move
    """The move."""
    chance: float
    """The chance, from 0 to 1, of not being the loser after it, among players like our bots.

    A long playout is cut short and judged by the cards left, so early in a game it is rough.
    """
    error: float
    """That estimate's standard error."""


@attrs.define
class Trial:
    """A move's playouts so far."""

    move: Move
    handicap: float
    """How many more playouts it must win than the counter's favourite, to be preferred."""
    played: int = 0
    won: float = 0.0


def evaluations(trials: Sequence[Trial]) -> tuple[Evaluation, ...]:
    """Estimate the chances of moves that are in order of merit.

    That order rests on more than these counts. Where a move's count contradicts it, the move
    shares one estimate with the one before (isotonic regression).
    """
    groups: list[list[Trial]] = []
    for trial in trials:
        groups.append([trial])
        while len(groups) > 1 and _mean(groups[-1]) > _mean(groups[-2]):
            groups[-2:] = [groups[-2] + groups[-1]]
    return tuple(
        Evaluation(trial.move, _mean(group), _error(trial)) for group in groups for trial in group
    )


def _mean(trials: Sequence[Trial]) -> float:
    return math.fsum(trial.won for trial in trials) / sum(trial.played for trial in trials)


def _error(trial: Trial) -> float:
    # One more win and one more loss, so that a few equal results do not pass for certainty.
    rate = (trial.won + 1) / (trial.played + 2)
    return math.sqrt(rate * (1 - rate) / trial.played)
