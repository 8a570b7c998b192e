"""What the measurements of the bots share."""

import statistics
from collections.abc import Sequence

from shithead.arena._results import _wilson_interval

SEED = "strength/0.3"  # nothing is tuned on seeds that begin like this
CIRCLING = 600  # moves; a game that gets this far is stopped, and counted as unfinished


def rate(hits: int, trials: int) -> str:
    """Write a share with its 95% interval."""
    low, high = _wilson_interval(hits, trials)
    return f"{hits} of {trials}, {hits / max(1, trials):.1%} ({low:.1%} to {high:.1%})"


def timing(milliseconds: Sequence[float]) -> str:
    mean, slow = statistics.mean(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
    return f"{mean:.3g} ms a decision, 95% within {slow:.3g} ms, of {len(milliseconds)}"
