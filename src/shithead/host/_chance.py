"""Every deal and every bot's generator, derived one-way from the room's seed."""

import hashlib
import random

from shithead import GameState, RuleSet, deal, next_deal
from shithead.host._game import Game


def shuffled_deal(
    seed: str,
    rules: RuleSet,
    seats: tuple[str, ...],
    last_game: Game | None,
    last_seats: tuple[str, ...],
) -> GameState:
    """Deal the game that follows ``last_game``."""
    if last_game is None:
        return deal(len(seats), rules, seed=_derived(seed, "deal/1"))
    return next_deal(
        last_game.record.state,
        seed=_derived(seed, f"deal/{last_game.number + 1}"),
        seats=[last_seats.index(name) if name in last_seats else None for name in seats],
        rules=rules,
    )


def bot_generator(seed: str, version: int, seat: int) -> random.Random:
    """Return the generator for one decision of a bot."""
    # A bot could work out what its generator was seeded with, so that must not be the room's seed.
    return random.Random(_derived(seed, f"bot/{version}/{seat}"))


def _derived(seed: str, purpose: str) -> int:
    text = f"{seed}/{purpose}"
    return int.from_bytes(hashlib.sha256(text.encode(errors="surrogatepass")).digest())
