"""The outcome of a tournament."""

import math

import attrs

_Z = 1.959964  # 95% of a normal distribution lies within this many standard deviations


@attrs.frozen(kw_only=True)
class Results:
    """What :func:`simulate` counted. It prints as a table.

    Tuples have one entry for each bot, in the order given. Wins, losses and lengths count only
    finished games. A game is finished under any :class:`~shithead.Ending`, a stalemate included.
    """

    names: tuple[str, ...]
    """The bots' names."""
    seed: str
    """The seed, which gives these results again."""
    games: int
    """How many games were played, finished or not."""
    unfinished: int
    """How many of them were stopped at ``max_moves``."""
    wins: tuple[int, ...]
    """How often each bot took first place."""
    losses: tuple[int, ...]
    """How often each bot took last place."""
    total_length: int
    """The moves of all finished games together, set-up included."""
    shortest: int | None
    """The moves of the shortest game, or ``None`` if no game was finished."""
    longest: int | None
    """The moves of the longest game, or ``None`` if no game was finished."""

    @property
    def finished(self) -> int:
        """How many games were played to their end."""
        return self.games - self.unfinished

    @property
    def mean_length(self) -> float:
        """The mean number of moves, or NaN if no game was finished."""
        return self._per_game(self.total_length)

    @property
    def loss_rates(self) -> tuple[float, ...]:
        """The share of games that each bot lost, or NaN if no game was finished."""
        return tuple(map(self._per_game, self.losses))

    @property
    def loss_intervals(self) -> tuple[tuple[float, float], ...]:
        """Each loss rate's 95% interval, by Wilson's method."""
        return tuple(_wilson_interval(losses, self.finished) for losses in self.losses)

    def _per_game(self, total: int) -> float:
        return total / self.finished if self.finished else math.nan

    def __str__(self) -> str:
        width = max(map(len, ("bot", *self.names)))
        lines = [f"{'bot':{width}}     wins   losses  loss rate    95% interval"]
        rows = self.names, self.wins, self.losses, self.loss_rates, self.loss_intervals
        for name, wins, losses, rate, (low, high) in zip(*rows, strict=True):
            share = f"{rate:.1%}" if self.finished else "-"
            interval = f"{low:.1%} to {high:.1%}"
            lines.append(f"{name:{width}} {wins:8,} {losses:8,} {share:>10} {interval:>15}")
        summary = f"games: {self.games:,}, unfinished: {self.unfinished:,}"
        if self.finished:
            summary += f", moves a game: {self.mean_length:.0f} ({self.shortest} to {self.longest})"
        return "\n".join([*lines, summary])


def _wilson_interval(hits: int, trials: int) -> tuple[float, float]:
    if not trials:
        return 0.0, 1.0
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    margin = _Z * math.sqrt(hits * (trials - hits) / trials + _Z**2 / 4) / (trials + _Z**2)
    return (centre - margin if hits else 0.0), (centre + margin if hits < trials else 1.0)


def combined(first: Results, second: Results) -> Results:
    """Add up two parts of one tournament."""
    return attrs.evolve(
        first,
        games=first.games + second.games,
        unfinished=first.unfinished + second.unfinished,
        wins=tuple(map(sum, zip(first.wins, second.wins, strict=True))),
        losses=tuple(map(sum, zip(first.losses, second.losses, strict=True))),
        total_length=first.total_length + second.total_length,
        shortest=min(filter(None, (first.shortest, second.shortest)), default=None),
        longest=max(filter(None, (first.longest, second.longest)), default=None),
    )
