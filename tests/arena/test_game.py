import itertools
import pickle

import pytest

import shithead as sh
from shithead.arena import BotError, play_out
from shithead.bots import SearchBot, greedy_bot, random_bot
from tests.helpers import table

START = sh.deal(2, seed=1, dealer=1)


def test_a_seed_fixes_the_game():
    first, again, other = (play_out(START, [greedy_bot, random_bot], seed=n) for n in (1, 1, 2))
    assert (first.start, first.state.is_over) == (START, True)
    assert first == again != other


def test_an_endless_game_stops_at_the_limit():
    cycle = itertools.cycle(["play 4C", "play 9D", "pickup", "play 6D", "play 9D", "pickup"])

    def stubborn(view, rng):
        return sh.parse_move(next(cycle))

    record = play_out(table("4C 5C", "5D 6D 9D"), [stubborn] * 2, max_moves=50)
    assert (record.entry_count, record.state.is_over) == (50, False)


def cheat(view, rng):
    return sh.Gamble()


def forgetful(view, rng):
    pass


def broken(view, rng):
    raise KeyError("oops")


@pytest.mark.parametrize(
    ("bot", "words"),
    [(cheat, "illegal move"), (forgetful, "must be a Move"), (broken, "raised KeyError: 'oops'")],
)
def test_a_faulty_bot_is_named(bot, words):
    with pytest.raises(
        BotError, match=f"^{bot.__name__} in seat 1, at move 2, .*{words}"
    ) as caught:
        play_out(START, [greedy_bot, bot], seed=7)
    error = caught.value
    assert "seed='7'" in str(error)
    assert (error.bot, error.seat, error.seed) == (bot.__name__, 1, "7")
    twin = pickle.loads(pickle.dumps(error))
    assert (str(twin), vars(twin)) == (str(error), vars(error))


@pytest.mark.parametrize(
    ("bots", "keywords", "error", "message"),
    [
        ([greedy_bot], {}, sh.TableError, "one bot a seat: 2, not 1"),
        (greedy_bot, {}, TypeError, "a list with one bot a seat"),
        ([greedy_bot, SearchBot], {}, TypeError, r"SearchBot\(\)"),
        ([greedy_bot] * 2, {"max_moves": -1}, sh.TableError, "max_moves must be 0 or more"),
    ],
)
def test_bad_arguments(bots, keywords, error, message):
    with pytest.raises(error, match=message):
        play_out(START, bots, **keywords)
