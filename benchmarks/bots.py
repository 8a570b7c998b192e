"""How strong the bots are, how long they think, and whether their games end."""

import argparse
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor

import shithead as sh
from shithead.arena import play_out, simulate
from shithead.bots import SearchBot, greedy_bot, random_bot


def thinking_milliseconds(games: int) -> list[float]:
    """Time SearchBot over the decisions in which it has a choice."""
    times = []

    def timed(view: sh.View, rng: random.Random) -> sh.Move:
        start = time.process_time()
        move = SearchBot()(view, rng)
        if len(sh.legal_moves(view, distinct=True)) > 1 and not isinstance(move, sh.Flip):
            times.append(1000 * (time.process_time() - start))
        return move

    for seed in range(games):
        play_out(sh.deal(2, seed=seed), [timed, greedy_bot], seed=seed)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    with ProcessPoolExecutor(parser.parse_args().jobs) as pool:
        for bots, games in [
            ([greedy_bot, random_bot], 2000),
            ([SearchBot(), greedy_bot], 400),
            ([SearchBot(), greedy_bot, random_bot], 90),
        ]:
            print(simulate(bots, games, seed=1, executor=pool), end="\n\n", flush=True)
        for name, rules in sh.PRESETS.items():
            for players in (2, 3, 5):
                results = simulate([greedy_bot] * players, 1000, rules, seed=1, executor=pool)
                print(f"{name}, {players} greedy bots: {str(results).splitlines()[-1]}")
    times = thinking_milliseconds(10)
    slow = statistics.quantiles(times, n=20)[-1]
    print(f"\nSearchBot: {statistics.mean(times):.0f} ms a decision, 95% within {slow:.0f} ms")


if __name__ == "__main__":
    main()
