import random
import sys

import pytest

import shithead as sh
from shithead.arena import BotError, play_out, simulate
from shithead.bots import SearchBot, greedy_bot, random_bot
from tests.helpers import table

JUMP_IN = {"four_of_a_kind_burns": True, "jump_in": True}


def asked_in(state, max_moves=1, eager=()):
    """Return the seats that were asked, in order, and the record. Only the eager do not wait."""
    asked = []

    def bot(view, rng):
        asked.append(view.seat)
        moves = sh.legal_moves(view)
        return moves[0] if view.seat in (*eager, view.turn) else moves[-1]

    return asked, play_out(state, [bot] * len(state.players), max_moves=max_moves)


def three_can_jump_in(direction):
    hands = ["5S 6C", "9C KC", "5C 6D", "7C", "5D 6H"]
    return table(*hands, pile="5C 5D 5H", decks=2, turn=1, direction=direction, **JUMP_IN)


@pytest.mark.parametrize(("direction", "order"), [(1, [2, 4, 0, 1]), (-1, [0, 4, 2, 1])])
def test_seats_with_a_play_are_asked_in_the_direction_of_play_and_may_wait(direction, order):
    asked, record = asked_in(three_can_jump_in(direction))
    assert (asked, record.entries) == (order, (sh.Moved(1, sh.Play("9C")),))


def test_the_first_play_out_of_turn_is_the_move():
    asked, record = asked_in(three_can_jump_in(1), eager=[4, 0])
    assert (asked, record.entries) == ([2, 4], (sh.Moved(4, sh.Play("5D")),))


def test_each_follow_up_is_offered_anew():
    asked, record = asked_in(table("5C 5D 5H KC", "9C 9D", follow_up=True), 4, eager=[0])
    assert asked == [0, 0, 0, 1]
    assert [str(entry.move) for entry in record.entries][1:] == ["play 5D", "play 5H", "play 9C"]


def test_in_set_up_the_seats_choose_in_turn():
    assert asked_in(sh.deal(3, sh.RuleSet(jump_in=True), seed=1, dealer=2), 3)[0] == [0, 1, 2]


@pytest.mark.parametrize(("move", "seat"), [(sh.Wait(), 1), (sh.Play("6D"), 2)])
def test_waiting_on_turn_or_a_wrong_play_out_of_turn_is_that_bots_fault(move, seat):
    with pytest.raises(BotError, match=f"in seat {seat}, at move 1, made an illegal move"):
        play_out(three_can_jump_in(1), [lambda view, rng: move] * 5)


def test_a_tournament_counts_the_moves_that_a_record_holds():
    rules, bots = sh.RuleSet(decks=2, follow_up=True, **JUMP_IN), [greedy_bot] * 6
    record = play_out(sh.deal(6, rules, seed="1/0", dealer=0), bots, seed="1/0")
    turns = zip(record.states(), record.entries, strict=False)
    assert any(state.turn != entry.seat for state, entry in turns)
    assert simulate(bots, 1, rules, seed=1).total_length == record.entry_count


def broken(*_):
    raise KeyError("oops")


def finds_nothing(*_):
    return next(iter([]))


def blind(view, rng):
    return sh.Play(view.hand[:1])


@pytest.mark.parametrize("bot", [blind, greedy_bot, SearchBot(playouts=20)])
@pytest.mark.parametrize(
    ("functions", "error"),
    [
        ({"allows": broken}, KeyError),
        ({"after": broken}, KeyError),
        ({"allows": finds_nothing}, StopIteration),
        ({"after": finds_nothing}, StopIteration),
        ({"allows": lambda *_: "yes"}, sh.TableError),
        ({"after": lambda *_: sh.Edit(turn=9)}, sh.TableError),
        ({"after": lambda *_: "an edit"}, sh.TableError),
        ({"allows": lambda *_: sys.exit()}, sh.TableError),
    ],
)
def test_a_faulty_rule_is_blamed_and_not_the_bot(bot, functions, error):
    state = table("5C KC", "9C 9D", custom=[sh.CustomRule("ours", "Ours.", **functions)])
    words = r"The custom rule 'ours' failed at move 1.\nTo replay the game: play_out\(.*seed='7'"
    with pytest.raises(error, match=words):
        play_out(state, [bot, bot], seed=7)


@pytest.mark.parametrize(("fail", "error"), [(broken, KeyError), (finds_nothing, StopIteration)])
def test_a_rule_is_blamed_when_it_fails_on_a_play_out_of_turn(fail, error):
    rule = sh.CustomRule("ours", "Ours.", allows=lambda view, _: fail() if view.seat else None)
    state = table("9C", "5S 6C", pile="5C 5D 5H", custom=[rule], **JUMP_IN)
    with pytest.raises(error, match="'ours' failed"):
        play_out(state, [greedy_bot] * 2)


def test_a_bots_own_stop_iteration_or_its_own_rule_is_that_bots_fault():
    def imaginative(view, rng):
        return sh.legal_moves(table("5C", "6C", custom=[sh.CustomRule("its", "?", allows=broken)]))

    state = table("5C KC", "9C", custom=[sh.CustomRule("ours", "Ours.")])
    for bot in (finds_nothing, imaginative):
        with pytest.raises(BotError, match=f"^{bot.__name__} in seat 0"):
            play_out(state, [bot, bot])


@pytest.mark.parametrize("seed", range(10))
def test_a_rule_that_changes_its_answer_is_blamed_and_not_the_bot(seed):
    rng = random.Random(seed)
    rule = sh.CustomRule("ours", "Ours.", allows=lambda *_: rng.random() < 0.5)
    with pytest.raises(sh.TableError, match=r"(?s)'ours' gave different answers.*To replay"):
        play_out(sh.deal(3, sh.RuleSet(custom=[rule], **JUMP_IN), seed=1), [random_bot] * 3, seed=1)


def test_a_bot_is_still_blamed_under_a_sound_rule():
    rule = sh.CustomRule("ours", "No fives.", allows=lambda _, cards: cards[0].rank != 5)
    with pytest.raises(BotError, match=r"^blind in seat 0.*No fives"):
        play_out(table("5C KC", "9C", custom=[rule]), [blind, blind])
