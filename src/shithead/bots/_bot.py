"""What all bots share."""

import functools
import numbers
import random
from collections.abc import Callable
from typing import TypeAlias, TypeVar

from shithead import Flip, GameState, Move, RuleSet, TableError, View, legal_moves
from shithead._model.messages.arguments import check_type, wrong_type

Bot: TypeAlias = Callable[[View, random.Random], Move]
"""A player: given its view and a generator, it returns its move."""

_T = TypeVar("_T")


def moves_open_to(view: View, *, distinct: bool) -> tuple[Move, ...]:
    """Return the view's legal moves, of which there must be some."""
    check_type("view", view, View)
    moves = legal_moves(view, distinct=distinct)
    if not moves:
        who = "A spectator" if view.seat is None else f"Seat {view.seat}"
        raise TableError(f"{who} may not move now: ask a bot only for a seat in view.awaiting.")
    return moves


def choices(moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """Drop all flips but one: nothing tells one face-down card from another."""
    return moves[:1] if isinstance(moves[0], Flip) else moves


def players_in(table: GameState | View) -> int:
    """Count the players who are neither out nor resigned."""
    return len(table.players) - len(table.finish_order) - len(table.resigned)


def real_number(name: str, value: object) -> float:
    """Return a plain ``float``. Any real number will do; a ``bool`` will not."""
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise wrong_type(name, "a number", value)
    return float(value)


def once_per_rules(build: Callable[[RuleSet], _T]) -> Callable[[RuleSet], _T]:
    """Cache a function of a rule set. The latest rule set is known without hashing or comparing."""
    cached = functools.lru_cache(maxsize=32)(build)
    latest: tuple[RuleSet, _T] | None = None

    def look_up(rules: RuleSet) -> _T:
        nonlocal latest
        entry = latest
        if entry is None or entry[0] is not rules:
            entry = latest = rules, cached(rules)
        return entry[1]

    return look_up
