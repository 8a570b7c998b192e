import pickle
import random

import pytest
from hypothesis import given, settings

import shithead as sh
from shithead import Power
from shithead.arena import simulate
from shithead.bots import SearchBot, greedy_bot, random_bot
from tests.helpers import legal_steps, rigged, table

BOTS = [random_bot, greedy_bot, SearchBot(playouts=6)]


@pytest.mark.parametrize("bot", BOTS)
@settings(max_examples=settings().max_examples // 3)
@given(legal_steps())
def test_a_bot_moves_legally_under_any_rules_and_uses_only_its_generator(bot, step):
    state, seat, _ = step
    view = sh.view_for(state, seat)
    shared = random.getstate()
    move = bot(view, random.Random(1))
    assert sh.check_move(state, move, seat=seat) is None
    assert pickle.loads(pickle.dumps(bot))(view, random.Random(1)) == move
    assert random.getstate() == shared


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("seat", [1, None])
def test_a_seat_that_may_not_move(bot, seat):
    with pytest.raises(sh.TableError, match="may not move"):
        bot(sh.view_for(table("5C", "6C"), seat), random.Random())


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (rigged("3C 3D 3H 4C 5C AC 2C 10C KC", "6C 6D 6H 7C 7D 7H 8C 8D 8H"), "choose 2C 10C AC"),
        (table("2C 5C 5D KC", "6C"), "play 5C 5D"),
        (table("2C 10C AC", "6C", pile="KD"), "play AC"),
        (table("2C 2D 10C", "6C", pile="KD"), "play 2C"),
        (table("4C KC", "6C", powers={4: Power.ANYTIME}), "play KC"),
        (table("2C KC", "6C", powers={2: Power.NONE}), "play 2C"),
        (table("KC", "6C", pile="5D", voluntary_pickup=True), "play KC"),
        (table("4C", "6C", pile="5D", stock="AC", stock_gamble=True), "gamble"),
        (table("", "6C", face_up=["KC 4C", ""], pile="AD"), "pickup 4C"),
    ],
)
def test_the_greedy_bots_habits(state, move):
    assert str(greedy_bot(sh.view_for(state, 0), random.Random(0))) == move


def test_the_greedy_bot_beats_the_random_one():
    results = simulate([greedy_bot, random_bot], 300, seed=1)
    assert results.unfinished == 0
    assert results.loss_rates[0] <= 0.05


@pytest.mark.parametrize("preset", sh.PRESETS)
@pytest.mark.parametrize("players", [2, 3, 5])
def test_greedy_games_end(preset, players):
    assert simulate([greedy_bot] * players, 20, sh.PRESETS[preset], seed=1).unfinished == 0


def test_the_search_bot_sees_what_the_greedy_one_misses():
    view = sh.view_for(table("4C AC", "KD"), 0)
    assert greedy_bot(view, random.Random(0)) == sh.Play("4C")
    assert SearchBot()(view, random.Random(0)) == sh.Play("AC")
    assert SearchBot(playouts=1)(view, random.Random(0)) == sh.Play("4C")


def test_playouts_must_be_a_positive_number():
    with pytest.raises(ValueError, match="at least 1"):
        SearchBot(playouts=0)
    with pytest.raises(TypeError):
        SearchBot(playouts=True)
