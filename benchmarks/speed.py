"""Random-playout steps a second, beside three peers in the same run.

One step lists the legal moves, picks one at random and applies it. Dealing is included. The
contenders take turns, so that a busy machine slows them all alike, and medians are reported.
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable
from importlib.metadata import version

import chess
import pyspiel
from rlcard.games.uno.game import UnoGame

import shithead as sh

PLAYERS = 4
LONGEST_GAME = 10_000  # random play need not end


def shithead_game(rng: random.Random) -> int:
    state = sh.deal(PLAYERS, seed=rng.getrandbits(64))
    steps = 0
    while not state.is_over and steps < LONGEST_GAME:
        state = sh.apply_move(state, rng.choice(sh.legal_moves(state)))
        steps += 1
    return steps


UNO = UnoGame(num_players=PLAYERS)


def rlcard_game(rng: random.Random) -> int:
    UNO.np_random.seed(rng.getrandbits(32))
    UNO.init_game()
    steps = 0
    while not UNO.is_over():
        UNO.step(rng.choice(UNO.get_legal_actions()))
        steps += 1
    return steps


CRAZY_EIGHTS = pyspiel.load_game("crazy_eights", {"players": PLAYERS})


def openspiel_game(rng: random.Random) -> int:
    state = CRAZY_EIGHTS.new_initial_state()
    steps = 0
    while not state.is_terminal():
        # Chance nodes deal and draw cards. They take time but, as in the others, are not steps.
        steps += not state.is_chance_node()
        state = state.child(rng.choice(state.legal_actions()))
    return steps


def chess_game(rng: random.Random) -> int:
    board = chess.Board()
    steps = 0
    while steps < 200 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
        steps += 1
    return steps


CONTENDERS = {
    "shithead": shithead_game,
    f"RLCard {version('rlcard')}, raw UNO game": rlcard_game,
    f"OpenSpiel {version('open-spiel')}, crazy_eights": openspiel_game,
    f"python-chess {version('chess')}": chess_game,
}


def steps_a_second(game: Callable[[random.Random], int], seed: int, seconds: float) -> float:
    rng = random.Random(seed)
    steps, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        steps += game(rng)
    return steps / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each contender and round")
    options = parser.parse_args()
    rates: dict[str, list[float]] = {name: [] for name in CONTENDERS}
    for seed in range(options.rounds):
        for name, game in CONTENDERS.items():
            rates[name].append(steps_a_second(game, seed, options.seconds))

    print(platform.python_implementation(), platform.python_version(), platform.machine())
    print(f"{'':34}{'steps/s':>9}  shithead / it (range over rounds)")
    for name, own in rates.items():
        ratios = [ours / theirs for ours, theirs in zip(rates["shithead"], own, strict=True)]
        spread = f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{name:34}{statistics.median(own):9,.0f}  {spread}")


if __name__ == "__main__":
    main()
