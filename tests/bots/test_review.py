import itertools
import random
import time

import pytest

import shithead as sh
from shithead.bots import Review, SearchBot
from tests.helpers import table


def review(state, move, bot=None):
    view = sh.view_for(state, state.turn)
    return (bot or SearchBot()).review(view, sh.parse_move(move), random.Random(0))


def test_throwing_a_proven_win_away_is_a_blunder():
    found = review(table("4C AC", "KD"), "play 4C")
    assert (found.better, found.loss, found.proven) == (sh.Play("AC"), 1, True)
    assert found.is_blunder


def test_it_is_one_even_if_the_bots_would_not_punish_it():
    assert Review(sh.Play("AC"), 0.05, 0.1, proven=True).is_blunder


@pytest.mark.parametrize("move", ["play AC AD", "play AC", "play AD"])
def test_a_certain_win_is_no_mistake_however_slow(move):
    found = review(table("AC AD", "KD 4C"), move)
    assert found == Review(None, 0, 0, proven=True)
    assert not found.is_blunder


@pytest.mark.parametrize(
    ("loss", "error", "is_blunder"), [(0.31, 0.1, True), (0.29, 0.1, False), (0.1, 0, False)]
)
def test_otherwise_a_blunder_surely_loses_a_tenth(loss, error, is_blunder):
    assert Review(sh.Play("AC"), loss, error, proven=False).is_blunder is is_blunder


# Two face-down cards rule proofs of a win out. Only an ace stops the king from going out.
NO_PROOF = table("4C AC AD", "KD", known=["", "KD"], face_down=["2C 10C", ""])


def test_playouts_find_a_blunder_that_no_proof_does():
    found = review(NO_PROOF, "play 4C")
    assert (found.is_blunder, found.proven) == (True, False)
    assert found.better.cards[0].rank is sh.Rank.ACE
    assert 0 < found.error < found.loss <= 1


def test_the_best_move_loses_nothing():
    found = review(NO_PROOF, "play AC AD")
    assert (found.better, found.loss, found.is_blunder) == (None, 0, False)


def test_the_same_play_in_another_suit_is_no_rival():
    assert review(NO_PROOF, "play AD") == review(NO_PROOF, "play AC")


@pytest.mark.parametrize(
    ("state", "move"),
    [
        (table("4C", "KD 5C", pile="9D"), "pickup"),
        (table("", "KD", face_down=["4C 5C", ""]), "flip 1"),
    ],
)
def test_a_move_without_an_alternative_loses_nothing(state, move):
    assert review(state, move) == Review(None, 0, 0, proven=False)


def test_it_reviews_a_move_that_no_bot_would_make():
    state = table("AC", "KD", pile="3C", voluntary_pickup=True)
    assert review(state, "pickup").better == sh.Play("AC")


def test_while_there_is_a_stock_there_is_no_review():
    assert review(table("4C AC", "KD", stock="5C"), "play 4C") is None


@pytest.mark.parametrize("stock", ["", "5C"])
def test_an_illegal_move_is_refused(stock):
    with pytest.raises(sh.IllegalMoveError, match="too low"):
        review(table("4C AC", "KD", pile="9D", stock=stock), "play 4C")


def test_bad_arguments():
    state, rng = table("4C AC", "KD"), random.Random(0)
    with pytest.raises(sh.TableError, match="may not move"):
        SearchBot().review(sh.view_for(state, 1), sh.Play("KD"), rng)
    with pytest.raises(TypeError, match="view must be a View"):
        SearchBot().review(state, sh.Play("4C"), rng)
    with pytest.raises(TypeError, match="move"):
        SearchBot().review(sh.view_for(state, 0), "play 4C", rng)
    with pytest.raises(TypeError, match="rng must be a Random"):
        SearchBot().review(sh.view_for(state, 0), sh.Play("AC"), 7)


def test_seconds_end_a_review(monkeypatch):
    ticks = itertools.count()
    monkeypatch.setattr(time, "perf_counter", lambda: next(ticks) / 1000)
    state = table("4C 5C 6C", "8D 9D JD", face_down=["QC KC", "QD KD"])
    assert review(state, "play 5C", SearchBot(10**12, seconds=0.2)).error > 0
    assert time.perf_counter() == pytest.approx(0.2, abs=0.03)
