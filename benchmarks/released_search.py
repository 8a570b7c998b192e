"""Today's SearchBot against that of version 0.2.0, which is taken from git.

Two versions cannot be imported into one process, so the old one runs this file as a worker.
"""

import contextlib
import io
import os
import random
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeAlias

from rates import CIRCLING, SEED, rate, timing

import shithead as sh
from shithead import codec
from shithead.arena import play_out
from shithead.bots import Bot, SearchBot, counting_bot, greedy_bot

RELEASE = "dd4718f"

# From a view and a seed to the move, and the milliseconds of CPU time that it took.
Decider: TypeAlias = Callable[[sh.View, int], tuple[sh.Move, float]]


def decide(view: sh.View, seed: int) -> tuple[sh.Move, float]:
    start = time.process_time()
    move = SearchBot()(view, random.Random(seed))
    return move, 1000 * (time.process_time() - start)


def serve() -> None:
    for line in sys.stdin:
        seed, text = line.split(maxsplit=1)
        move, taken = decide(codec.loads(text, sh.View), int(seed))
        print(taken, move, flush=True)


@contextlib.contextmanager
def released() -> Iterator[Decider]:
    """Unpack the release, and start a worker that imports it."""
    root, pipe = Path(__file__).parent.parent, subprocess.PIPE
    archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=root)
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        tar.extractall(folder, filter="data")
        command, env = [sys.executable, __file__], os.environ | {"PYTHONPATH": f"{folder}/src"}
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env) as worker:

            def ask(view: sh.View, seed: int) -> tuple[sh.Move, float]:
                assert worker.stdin
                assert worker.stdout
                print(seed, codec.dumps(view), file=worker.stdin, flush=True)
                taken, move = worker.stdout.readline().split(maxsplit=1)
                return sh.parse_move(move), float(taken)

            yield ask


def as_bot(decider: Decider) -> Bot:
    return lambda view, rng: decider(view, rng.getrandbits(32))[0]


def print_match(scale: float) -> None:
    """Play each deal twice, with the seats swapped, so that the luck of the cards cancels."""
    losses = []
    with released() as decide_as_released:
        new, old = as_bot(decide), as_bot(decide_as_released)
        for number in range(round(16 * scale)):
            seed = f"{SEED}/released/{number}"
            for bots in [new, old], [old, new]:
                end = play_out(sh.deal(2, seed=seed), bots, seed=seed, max_moves=CIRCLING).state
                losses.append(end.loser == bots.index(new) if end.is_over else None)
    lost, stopped = losses.count(True), losses.count(None)
    print(f"SearchBot() loses to 0.2.0's: {rate(lost, len(losses) - stopped)}; {stopped} stopped\n")


def print_times(scale: float) -> None:
    """Time both versions by turns on the same decisions, drawn from games of the counter."""
    for players, count in (2, 200), (4, 60):
        views: list[sh.View] = []
        for number in range(round(60 * scale)):
            seed, others = f"{SEED}/decisions/{number}", (greedy_bot, counting_bot)[number % 2]
            bots = [counting_bot] + [others] * (players - 1)
            for state in play_out(sh.deal(players, seed=seed), bots, seed=seed).states():
                moves = sh.legal_moves(state, seat=0, distinct=True)
                if len(moves) > 1 and not isinstance(moves[0], sh.Flip):
                    views.append(sh.view_for(state, 0))
        views = random.Random(SEED).sample(views, round(count * scale))
        with released() as decide_as_released:
            pairs = [(decide(view, 0)[1], decide_as_released(view, 0)[1]) for view in views]
        new, old = zip(*pairs, strict=True)
        print(f"{players} players\nToday: {timing(new)}\n0.2.0: {timing(old)}\n", flush=True)


if __name__ == "__main__":
    serve()
