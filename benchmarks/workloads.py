"""The work that ``speed.py`` times. Each function plays for a while, and returns its steps.

Run as a script, it answers each line of "workload seed seconds" with the steps a second. Only
names that 0.2.0 has are used on import, so it serves that version too.
"""

import functools
import random
import sys
import time
from collections.abc import Callable
from typing import Any

import chess
import numpy as np
import pyspiel
from pettingzoo.classic import connect_four_v3
from rlcard.games.uno.game import UnoGame

import shithead as sh
from shithead import rl
from shithead.arena import simulate
from shithead.bots import greedy_bot

PLAYERS = 4
LONGEST_GAME = 500  # random play goes on for thousands of moves, which would hide the dealing


def random_playout(rng: random.Random) -> int:
    state = sh.deal(PLAYERS, seed=rng.getrandbits(64))
    steps = 0
    while not state.is_over and steps < LONGEST_GAME:
        state = sh.apply_move(state, rng.choice(sh.legal_moves(state)))
        steps += 1
    return steps


UNO = UnoGame(num_players=PLAYERS)


def rlcard_uno(rng: random.Random) -> int:
    UNO.np_random.seed(rng.getrandbits(32))
    state, _ = UNO.init_game()
    steps = 0
    while not UNO.is_over():
        state, _ = UNO.step(rng.choice(state["legal_actions"]))
        steps += 1
    return steps


CRAZY_EIGHTS = pyspiel.load_game("crazy_eights", {"players": PLAYERS})


def openspiel_crazy_eights(rng: random.Random) -> int:
    state = CRAZY_EIGHTS.new_initial_state()
    steps = 0
    while not state.is_terminal():
        # Chance nodes deal and draw cards. They take time but, as in the others, are not steps.
        steps += not state.is_chance_node()
        state = state.child(rng.choice(state.legal_actions()))
    return steps


def python_chess(rng: random.Random) -> int:
    board = chess.Board()
    steps = 0
    while steps < 200 and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
        steps += 1
    return steps


def greedy_games(rng: random.Random) -> int:
    return simulate([greedy_bot] * PLAYERS, 8, seed=rng.getrandbits(64)).total_length


@functools.cache
def environment(name: str) -> Any:
    if name == "connect_four":
        return connect_four_v3.env()
    return getattr(rl, name).env(max_moves=LONGEST_GAME)


def episode(name: str, rng: random.Random) -> int:
    env = environment(name)
    env.reset(seed=rng.getrandbits(32))
    steps = 0
    for _ in env.agent_iter():
        seen, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(int(rng.choice(np.flatnonzero(seen["action_mask"]))))
            steps += 1
    return steps


WORKLOADS: dict[str, Callable[[random.Random], int]] = {
    "playout": random_playout,
    "rlcard": rlcard_uno,
    "openspiel": openspiel_crazy_eights,
    "chess": python_chess,
    "simulate": greedy_games,
    **{name: functools.partial(episode, name) for name in ("shithead_v1", "connect_four")},
}


def steps_a_second(name: str, seed: int, seconds: float) -> float:
    rng = random.Random(seed)
    steps, start = 0, time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        steps += WORKLOADS[name](rng)
    return steps / elapsed


if __name__ == "__main__":
    for line in sys.stdin:
        name, seed, seconds = line.split()
        print(steps_a_second(name, int(seed), float(seconds)), flush=True)
