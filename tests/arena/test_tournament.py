import functools
import math
from collections import Counter
from concurrent.futures import Executor, Future

import attrs
import pytest

import shithead as sh
from shithead.arena import BotError, play_out, simulate
from shithead.bots import SearchBot, greedy_bot, random_bot

BOTS = [greedy_bot, random_bot, greedy_bot]


def tournament(executor=None):
    return simulate(BOTS, 24, sh.PRESETS["pub"], seed="cup", executor=executor)


def test_results_add_up():
    results = tournament()
    assert (results.games, results.seed) == (24, "cup")
    assert sum(results.wins) == sum(results.losses) == results.finished == 24
    assert results.losses[1] > 16 > 4 > results.wins[1]
    assert results.shortest < results.mean_length < results.longest


def test_seats_dealers_and_neighbours_are_shared_fairly():
    seen = []

    def watcher(name, view, rng):
        if view.phase is sh.Phase.SETUP:
            seen.append((name, view.seat, view.dealer))
        return greedy_bot(view, rng)

    simulate([functools.partial(watcher, name) for name in "abc"], 90, seed=1, max_moves=3)
    assert set(Counter(seen).values()) == {10}
    assert len({seen[n][0] + seen[n + 1][0] for n in range(0, len(seen), 3)}) == 6


def test_a_failure_can_be_replayed_from_its_error():
    def allergic(view, rng):
        if len(view.hand) > 15:
            raise ValueError(f"too many: {view.hand}")
        return random_bot(view, rng)

    bots = [greedy_bot, allergic, greedy_bot]
    with pytest.raises(BotError, match=r"^allergic") as caught:
        simulate(bots, 50)
    error = caught.value
    start = sh.deal(3, seed=error.seed, dealer=error.dealer)
    with pytest.raises(BotError) as again:
        play_out(start, [bots[index] for index in error.seating], seed=error.seed)
    assert str(again.value).splitlines()[0] == str(error).splitlines()[0]
    assert f"seed={error.seed!r}, dealer={error.dealer}" in str(error)


def test_the_call_in_the_message_replays_a_late_failure():
    def tired(view, rng):
        rng.calls = getattr(rng, "calls", 0) + 1
        if rng.calls > 5250:
            raise ValueError("enough")
        moves = sh.legal_moves(view)
        return moves[-1] if len(view.hand) < 3 or len(view.pile) > 1 else moves[0]

    bots, rules = [tired, tired], sh.RuleSet(voluntary_pickup=True)
    names = {"play_out": play_out, "deal": sh.deal, "bots": bots, "rules": rules}
    with pytest.raises(BotError, match="at move 105") as caught:
        simulate(bots, 1, rules, seed=1, max_moves=20_000)
    fault, call = str(caught.value).split("\nTo replay the game: ")
    with pytest.raises(BotError) as again:
        eval(call, names)
    assert str(again.value).startswith(fault)
    assert str(again.value).endswith("max_moves=20000)")


def test_a_huge_tournament_is_sent_out_a_part_at_a_time():
    class Failing(Executor):
        futures = []  # noqa: RUF012

        def submit(self, function, *arguments):
            self.futures.append(Future())
            if len(self.futures) == 1:
                self.futures[0].set_exception(ConnectionError())
            return self.futures[-1]

    with pytest.raises(ConnectionError):
        simulate(BOTS, 10**12, executor=Failing())
    assert 1 < len(Failing.futures) < 1000
    assert all(future.cancelled() for future in Failing.futures[1:])


def test_unfinished_games_are_reported_as_unfinished():
    done = []
    results = simulate([random_bot] * 2, 3, max_moves=5, progress=done.append)
    assert (results.unfinished, results.wins, results.losses) == (3, (0, 0), (0, 0))
    assert (done, results.longest, results.loss_intervals[0]) == ([1, 2, 3], None, (0, 1))
    assert math.isnan(results.mean_length)
    assert "unfinished: 3" in str(results)
    assert "nan" not in str(results)


def test_results_print_as_a_table_with_wilson_intervals():
    empty = simulate([greedy_bot, SearchBot(playouts=5)], 0)
    counts = {"wins": (80, 20), "losses": (20, 80), "total_length": 7000}
    results = attrs.evolve(empty, games=101, unfinished=1, shortest=40, longest=99, **counts)
    assert str(results).splitlines() == [
        "bot                       wins   losses  loss rate    95% interval",
        "greedy_bot                  80       20      20.0%  13.3% to 28.9%",
        "SearchBot(playouts=5)       20       80      80.0%  71.1% to 86.7%",
        "games: 101, unfinished: 1, moves a game: 70 (40 to 99)",
    ]


@pytest.mark.parametrize(("bots", "games"), [([greedy_bot], 1), (BOTS * 2, 1), (BOTS, -1)])
def test_a_bad_tournament(bots, games):
    with pytest.raises(sh.TableError):
        simulate(bots, games)
