"""What the engine costs besides speed: memory, import time, big tables and long records."""

import itertools
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
import tracemalloc

import shithead as sh
from shithead import codec


def random_states(
    players: int, rules: sh.RuleSet, count: int, distinct: bool
) -> list[sh.GameState]:
    rng = random.Random(0)
    states = [sh.deal(players, rules, seed=0)]
    while len(states) < count:
        state = states[-1]
        if state.is_over or len(states) % 2000 == 0:
            states.append(sh.deal(players, rules, seed=len(states)))
        else:
            move = rng.choice(sh.legal_moves(state, distinct=distinct))
            states.append(sh.apply_move(state, move))
    return states


def bytes_a_state() -> float:
    random_states(4, sh.RuleSet(), 20_000, False)  # fills the caches
    tracemalloc.start()
    states = random_states(4, sh.RuleSet(), 20_000, False)
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return (used - sys.getsizeof(states)) / len(states)


def import_milliseconds() -> float:
    code = (
        "import time, attrs; start = time.perf_counter(); import shithead; "
        "print(1000 * (time.perf_counter() - start))"
    )
    with tempfile.TemporaryDirectory() as cache:
        # An installed package has its bytecode, whatever this shell is set to.
        env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
        runs = [subprocess.check_output([sys.executable, "-c", code], env=env) for _ in range(21)]
    return statistics.median(map(float, runs))


def big_table_ratio() -> float:
    def seconds(players: int, rules: sh.RuleSet, distinct: bool) -> float:
        start = time.process_time()
        random_states(players, rules, 20_000, distinct)
        return time.process_time() - start

    return statistics.median(
        seconds(20, sh.RuleSet(decks=4), True) / seconds(4, sh.RuleSet(), False) for _ in range(7)
    )


def endless_entries(count: int) -> tuple[sh.GameState, list[sh.Moved]]:
    """Play at random, but never a move that ends the game."""
    rng = random.Random(0)
    start = state = sh.deal(4, sh.RuleSet(voluntary_pickup=True), seed=0)
    entries: list[sh.Moved] = []
    while len(entries) < count:
        move = rng.choice(sh.legal_moves(state))
        after = sh.apply_move(state, move)
        if after.players[state.turn].hand or move == sh.PickUp() or len(state.pile) == 0:
            entries.append(sh.Moved(state.turn, move))
            state = after
    return start, entries


def record_costs(start: sh.GameState, entries: list[sh.Moved]) -> list[float]:
    """Return the seconds to build, dump and load a record."""
    marks = [time.process_time()]
    record = sh.Record(start, entries)
    marks.append(time.process_time())
    document = codec.dumps(record)
    marks.append(time.process_time())
    loaded = codec.loads(document, sh.Record)
    marks.append(time.process_time())
    assert loaded.entry_count == len(entries)
    return [after - before for before, after in itertools.pairwise(marks)]


def report_records() -> None:
    start, entries = endless_entries(100_000)
    rounds = [
        (record_costs(start, entries[:10_000]), record_costs(start, entries)) for _ in range(5)
    ]
    for index, action in enumerate(["build", "dump", "load"]):
        short, long = (statistics.median(pair[size][index] for pair in rounds) for size in (0, 1))
        times = f"{short:.2f} s and {long:.2f} s, {long / short:.1f}x"
        print(f"{action} records of 10,000 and 100,000 entries: {times}")
    unit = 2**20 if sys.platform == "darwin" else 2**10
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit
    print(f"peak memory of this process: {peak:.0f} MB")


if __name__ == "__main__":
    print(f"a retained state: {bytes_a_state():.0f} bytes")
    print(f"import shithead, after import attrs: {import_milliseconds():.1f} ms")
    print(f"a step with 4 decks and 20 players: {big_table_ratio():.2f}x a standard step")
    report_records()
