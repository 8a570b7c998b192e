"""An opponent that tries its moves out on guessed deals."""

import random
import time

import attrs

from shithead import Move, Phase, View, sample_state
from shithead._model.messages.arguments import whole_number
from shithead.bots._bot import choices, moves_open_to, players_in, real_number
from shithead.bots._counting import counting_bot, scores
from shithead.bots._evaluation import Evaluation, Trial, evaluations
from shithead.bots._playout import is_past, playout

_MOST_CANDIDATES = 6
_PLAYOUTS_A_CANDIDATE = 4
_HANDICAP_A_POINT = 0.25  # of the counter's score
_LARGEST_HANDICAP = 3.75


def _playout_count(playouts: int) -> int:
    if (count := whole_number("playouts", playouts)) < 1:
        raise ValueError(f"playouts must be at least 1, not {count}.")
    return count


def _time_limit(seconds: float | None) -> float | None:
    if seconds is None:
        return None
    if not (limit := real_number("seconds", seconds)) > 0:
        raise ValueError(f"seconds must be more than 0, not {seconds}.")
    return limit


@attrs.frozen(repr=False)
class SearchBot:
    """A Monte Carlo player, stronger and slower than :func:`counting_bot`.

    It plays as that bot does until the stock is gone. From then on it guesses the unseen cards
    with :func:`~shithead.sample_state`, tries its most plausible moves on the same guesses, and
    plays on against greedy and counting opponents by turns. After each round it drops the worse
    half of the moves.

    >>> import random
    >>> from shithead.bots import SearchBot
    >>> view = sh.view_for(sh.position(hands=["4C 10H", "AS"]), 0)
    >>> SearchBot(playouts=20)(view, random.Random(0))
    Play('10H')
    """

    playouts: int = attrs.field(default=80, converter=_playout_count)
    """The most games to play out for a decision, from 1 up. The time taken is in proportion.

    With more than two players still in, games are longer, and it plays out fewer.
    """
    seconds: float | None = attrs.field(default=None, converter=_time_limit)
    """If given, a search also ends after this long. A seed then no longer repeats its moves."""

    def __call__(self, view: View, rng: random.Random) -> Move:
        """Return the move that did best.

        :raises shithead.TableError: if the view's seat may not move.
        """
        moves = choices(moves_open_to(view, distinct=True))
        if len(moves) == 1 or _is_early(view) or self._budget(view) < _PLAYOUTS_A_CANDIDATE:
            return counting_bot(view, rng)
        return self.evaluate(view, rng)[0].move

    def evaluate(self, view: View, rng: random.Random) -> tuple[Evaluation, ...]:
        """Return the moves that it weighed, at most six, best first, with their chances.

        It plays games out in set-up and while there is a stock too. They are then too much a
        matter of luck to rank the moves, so the order is the counter's.

        >>> import random
        >>> from shithead.bots import SearchBot
        >>> view = sh.view_for(sh.position(hands=["4C AC", "KD"]), 0)
        >>> for each in SearchBot().evaluate(view, random.Random(0)):
        ...     print(f"{each.move}: {each.chance:.0%}")
        play AC: 100%
        play 4C: 0%

        :raises shithead.TableError: if the view's seat may not move.
        """
        start = time.perf_counter()
        moves = choices(moves_open_to(view, distinct=True))
        budget = self._budget(view)
        trials = _candidates(view, moves, rng)[: 1 + budget // _PLAYOUTS_A_CANDIDATE]
        rounds = 1 if _is_early(view) else max(1, (len(trials) - 1).bit_length())
        racing = len(trials)
        for number in range(1, rounds + 1):
            deadline = None if self.seconds is None else start + self.seconds * number / rounds
            left = budget - sum(trial.played for trial in trials)
            _try_out(view, trials[:racing], left // (rounds - number + 1), deadline, rng)
            if not _is_early(view):
                trials[:racing] = sorted(trials[:racing], key=lambda it: it.handicap - it.won)
            racing = (racing + 1) // 2
        return evaluations(trials)

    def _budget(self, view: View) -> int:
        return max(1, 2 * self.playouts // max(2, players_in(view)))

    def __repr__(self) -> str:
        limit = "" if self.seconds is None else f", seconds={self.seconds!r}"
        return f"{type(self).__name__}(playouts={self.playouts}{limit})"


def _is_early(view: View) -> bool:
    return view.phase is Phase.SETUP or view.stock_count > 0


def _candidates(view: View, moves: tuple[Move, ...], rng: random.Random) -> list[Trial]:
    """Return the moves that the counter likes best, its favourite first."""
    assert view.seat is not None
    scored = scores(sample_state(view, rng), view.seat, moves)
    best = max(scored)
    ranked = sorted(zip(moves, scored, strict=True), key=lambda pair: -pair[1])
    return [
        Trial(move, min(_HANDICAP_A_POINT * (best - score), _LARGEST_HANDICAP))
        for move, score in ranked[:_MOST_CANDIDATES]
    ]


def _try_out(
    view: View, trials: list[Trial], playouts: int, deadline: float | None, rng: random.Random
) -> None:
    """Share the playouts among the moves. All meet the same guesses, opponents and luck."""
    assert view.seat is not None
    for _ in range(playouts // len(trials)):
        guess, luck = sample_state(view, rng), rng.getrandbits(32)
        for trial in trials:
            trial.won += playout(
                guess,
                view.seat,
                trial.move,
                random.Random(luck),
                others_count=trial.played % 2 == 0,
                deadline=deadline,
            )
            trial.played += 1
        if is_past(deadline):
            return
