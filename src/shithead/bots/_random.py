"""The weakest opponent, and the baseline for any other."""

import random

from shithead import Move, View
from shithead.bots._choices import moves_open_to


def random_bot(view: View, rng: random.Random) -> Move:
    """Pick any legal move, each as likely as the next.

    Games among random bots take thousands of moves, and need not end.

    :raises shithead.TableError: if the view's seat may not move.
    """
    return rng.choice(moves_open_to(view, distinct=False))
