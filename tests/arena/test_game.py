import itertools
import pickle
import random
import sys

import pytest

import shithead as sh
from shithead.arena import BotError, play_out, simulate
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


def seed_behind(rng):
    """Undo the Mersenne Twister's seeding, for a key of up to 256 bytes that is not too short."""
    words = list(rng.getstate()[1][:624])
    start = [19650218]
    for i in range(1, 624):
        start.append((1812433253 * (start[-1] ^ start[-1] >> 30) + i) % 2**32)
    mixed = {
        i: ((words[i] + i) ^ (words[i - 1] ^ words[i - 1] >> 30) * 1566083941) % 2**32
        for i in range(3, 624)
    }
    added = {
        i - 1: mixed[i] - (start[i] ^ (mixed[i - 1] ^ mixed[i - 1] >> 30) * 1664525)
        for i in range(4, 624)
    }
    for size in range(1, 65):
        key = b"".join(((added[3 * size + j] - j) % 2**32).to_bytes(4) for j in range(size)[::-1])
        if random.Random(int.from_bytes(key)).getstate() == rng.getstate():
            return key
    raise AssertionError("The seed was not found.")


def test_a_bots_generator_does_not_lead_back_to_the_deal():
    keys = []

    def spy(view, rng):
        keys.append(seed_behind(rng))
        return greedy_bot(view, rng)

    assert b"secret" in seed_behind(random.Random("secret"))
    play_out(START, [spy, spy], seed="secret", max_moves=2)
    simulate([spy, spy], 1, seed="secret", max_moves=2)
    assert len(set(keys)) == 4
    assert not any(b"secret" in key for key in keys)


def test_ctrl_c_is_no_bots_fault():
    def interrupted(view, rng):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        play_out(START, [interrupted] * 2)


def cheat(view, rng):
    return sh.Gamble()


def forgetful(view, rng):
    pass


def broken(view, rng):
    raise KeyError("oops")


def quitter(view, rng):
    sys.exit()


class MuteError(Exception):
    __str__ = None


def mute(view, rng):
    raise MuteError


@pytest.mark.parametrize(
    ("bot", "words"),
    [
        (cheat, "illegal move"),
        (forgetful, "must be a Move"),
        (broken, "raised KeyError: 'oops'"),
        (quitter, "raised SystemExit"),
        (mute, "raised MuteError"),
    ],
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
