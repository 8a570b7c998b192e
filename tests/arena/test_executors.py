import contextlib
import functools
import sys
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context

import pytest

import shithead as sh
from shithead.arena import BotError, simulate
from shithead.bots import greedy_bot, random_bot


@contextlib.contextmanager
def dask():
    from distributed import Client, LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as client,
    ):
        yield client.get_executor()


POOLS = {
    "threads": lambda: ThreadPoolExecutor(2),
    "spawn": lambda: ProcessPoolExecutor(2, mp_context=get_context("spawn")),
    "dask": dask,
}


@pytest.fixture(scope="module", params=POOLS)
def executor(request):
    with POOLS[request.param]() as executor:
        yield executor


def tournament(**options):
    return simulate([greedy_bot, random_bot, greedy_bot], 24, sh.PRESETS["pub"], seed=1, **options)


def test_one_seed_gives_the_same_results_everywhere(executor):
    assert tournament(executor=executor) == tournament()


def test_an_interrupted_run_starts_afresh(executor):
    def interrupt(_):
        raise KeyboardInterrupt

    expected = tournament()
    for _ in range(3):
        with pytest.raises(KeyboardInterrupt):
            tournament(executor=executor, progress=interrupt)
        assert tournament(executor=executor) == expected


def needs(path, view, rng):
    path.read_bytes()
    return greedy_bot(view, rng)


def test_a_mended_bot_runs_afresh(executor, tmp_path):
    bots = [functools.partial(needs, tmp_path / "weights"), greedy_bot]
    with pytest.raises(BotError, match="raised FileNotFoundError") as caught:
        simulate(bots, 4, seed=1, executor=executor)
    (tmp_path / "weights").touch()
    assert simulate(bots, 4, seed=1, executor=executor).finished == 4
    assert "weights" in str(caught.value.__cause__)


class FussyError(Exception):
    def __init__(self, *, cannot_be_unpickled):
        super().__init__()


def cheat(view, rng):
    return sh.Gamble()


def quitter(view, rng):
    sys.exit()


def locked(view, rng):
    raise ValueError(threading.Lock())


def locked_beneath(view, rng):
    raise ValueError from ValueError(threading.Lock())


def fussy(view, rng):
    raise FussyError(cannot_be_unpickled=True)


@pytest.mark.parametrize("bot", [cheat, quitter, locked, locked_beneath, fussy])
def test_any_failure_comes_home_as_a_bot_error(executor, bot):
    with pytest.raises(BotError, match=f"^{bot.__name__} in seat") as caught:
        simulate([bot, greedy_bot], 2, seed=1, executor=executor)
    assert (caught.value.seed, caught.value.bot) == ("1/0", bot.__name__)


def no_pairs(view, cards):
    return False if len(cards) == 2 else None


def divides_by_zero(view, cards):
    return 1 / 0


def raises_a_lock(view, cards):
    raise ValueError(threading.Lock())


def under(allows):
    return sh.RuleSet(jump_in=True, custom=[sh.CustomRule("ours", "Ours.", allows=allows)])


def test_a_custom_rule_is_played_by_everywhere(executor):
    play = functools.partial(simulate, [greedy_bot] * 3, 6, seed=1)
    assert play(under(no_pairs), executor=executor) == play(under(no_pairs)) != play(under(None))


@pytest.mark.parametrize(
    ("allows", "error"), [(divides_by_zero, ZeroDivisionError), (raises_a_lock, sh.TableError)]
)
def test_a_custom_rules_failure_comes_home_as_the_rules(executor, allows, error):
    with pytest.raises(error, match=r"The custom rule 'ours' failed at move 3\.\nTo replay"):
        simulate([greedy_bot] * 2, 2, under(allows), seed=1, executor=executor)
