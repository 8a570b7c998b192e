"""How strong the bots are, whether their games end, and how long they think."""

import argparse
import contextlib
import random
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor

from yardstick import yardstick

import shithead as sh
from shithead import Power, Rank
from shithead.arena import play_out, simulate
from shithead.bots import Bot, SearchBot, counting_bot, greedy_bot, random_bot, with_mistakes

SEED = "strength"  # the tuner's deals have seeds of another form
CIRCLING = 600  # moves; a game that gets this far is stopped, and counted as unfinished

STANDARD = sh.RuleSet()
LIVELY = sh.RuleSet(
    jokers=True,
    four_of_a_kind_burns=True,
    jump_in=True,
    follow_up=True,
    powers={Rank.JOKER: Power.ANYTIME | Power.ATTACK | Power.AIM, Rank.SEVEN: Power.CALL},
)
RULES = {**sh.PRESETS, "lively": LIVELY}
LARGEST = sh.RuleSet(decks=4, jokers=True, hand_size=8, table_size=6)
SEARCH = SearchBot()

# The bots, the number of games, and the rules.
Match = tuple[Sequence[Bot], int, str]
MATCHES: dict[str, list[Match]] = {
    "quick": [
        ([counting_bot, greedy_bot], 3000, "standard"),
        ([counting_bot, random_bot], 500, "standard"),
        ([greedy_bot, random_bot], 2000, "standard"),
        ([with_mistakes(greedy_bot, 0.3), greedy_bot], 2000, "standard"),
        *[([bot] * 2, 2000, "standard") for bot in (greedy_bot, counting_bot)],
        ([counting_bot] * 4, 500, "standard"),
    ],
    "rules": [
        ([counting_bot, greedy_bot] * pairs, 800, name) for name in RULES for pairs in (1, 2)
    ],
    "search": [
        ([SEARCH, greedy_bot], 202, "standard"),
        ([SEARCH, counting_bot], 102, "standard"),
        ([SEARCH, yardstick], 120, "standard"),
        ([SEARCH, random_bot], 40, "standard"),
        ([SEARCH, SEARCH], 100, "standard"),
        ([SEARCH, counting_bot, greedy_bot, counting_bot], 52, "standard"),
    ],
    "dial": [
        ([SearchBot(4), counting_bot], 200, "standard"),
        ([SearchBot(20), counting_bot], 120, "standard"),
        ([SearchBot(4), SearchBot(4)], 150, "standard"),
    ],
    "yardstick": [
        ([yardstick, greedy_bot], 100, "standard"),
        ([yardstick, counting_bot], 100, "standard"),
        ([yardstick, random_bot], 20, "standard"),
    ],
}


def milliseconds(call: Callable[[], object]) -> float:
    start = time.process_time()
    call()
    return 1000 * (time.process_time() - start)


def thinking_times(bot: Bot, players: int, games: int) -> list[float]:
    """Time a bot over the decisions in which it has a choice, against both quick bots by turns."""
    times = []

    def timed(view: sh.View, rng: random.Random) -> sh.Move:
        start = time.process_time()
        move = bot(view, rng)
        taken = 1000 * (time.process_time() - start)
        if len(sh.legal_moves(view, distinct=True)) > 1 and not isinstance(move, sh.Flip):
            times.append(taken)
        return move

    for number in range(games):
        others = [(greedy_bot, counting_bot)[number % 2]] * (players - 1)
        play_out(sh.deal(players, seed=f"{SEED}/{number}"), [timed, *others], seed=number)
    return times


def print_times() -> None:
    timed: list[tuple[str, Bot, int]] = [
        ("greedy_bot", greedy_bot, 100),
        ("counting_bot", counting_bot, 100),
        (str(SEARCH), SEARCH, 16),
    ]
    for name, bot, games in timed:
        for players in (2, 4):
            times = thinking_times(bot, players, games)
            mean, slow = statistics.mean(times), statistics.quantiles(times, n=20)[-1]
            print(f"{name}, {players} players: {mean:.3g} ms a decision, 95% within {slow:.3g} ms")
    view = sh.view_for(sh.deal(LARGEST.max_players, LARGEST, seed=SEED), 0)
    rng = random.Random(SEED)
    print(f"Set-up at the largest table: {milliseconds(lambda: SEARCH(view, rng)):.0f} ms")
    print(f"With evaluate: {milliseconds(lambda: SEARCH.evaluate(view, rng)):.0f} ms", flush=True)


def main() -> None:
    parts = [*MATCHES, "times"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the games")
    parser.add_argument("--jobs", type=int, help="processes; by default one a core")
    options = parser.parse_args()
    pool = contextlib.nullcontext() if options.jobs == 1 else ProcessPoolExecutor(options.jobs)
    with pool as executor:
        for part in options.only:
            if part == "times":
                print_times()
            for bots, games, name in MATCHES.get(part, []):
                limit = 10_000 if random_bot in bots else CIRCLING
                count = round(games * options.scale)
                results = simulate(
                    bots, count, RULES[name], seed=SEED, max_moves=limit, executor=executor
                )
                print(f"{name} rules\n{results}\n", flush=True)


if __name__ == "__main__":
    main()
