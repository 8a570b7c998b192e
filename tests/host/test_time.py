import pickle
from fractions import Fraction

import pytest

import shithead as sh
from shithead.bots import counting_bot, random_bot
from shithead.host import Pace
from tests.host.helpers import JUMP_IN, choice_of, moved, playing, room_of, statuses


def three_fives(*hands, **keywords):
    return sh.position(hands=hands, pile="5C 5D 5H", rules=JUMP_IN, **keywords)


def first_move(view, rng):
    return sh.legal_moves(view)[0]


def last_move(view, rng):
    return sh.legal_moves(view)[-1]


def test_the_usual_pace():
    assert Pace() == Pace(bot=1.0, cut_in=Fraction(3), turn=None, grace=15)


@pytest.mark.parametrize("name", ["bot", "cut_in", "turn", "grace"])
def test_a_bad_pace(name):
    assert getattr(Pace(**{name: 0}), name) == 0
    for value in (-0.1, float("nan"), float("inf"), 10**400):
        with pytest.raises(sh.TableError, match=f"{name} must be"):
            Pace(**{name: value})
    for value in ("1", True, *[None] * (name != "turn")):
        with pytest.raises(TypeError, match=f"{name} must be a number"):
            Pace(**{name: value})


def test_nothing_is_due_before_a_deal_or_while_a_person_thinks():
    for room in (room_of(2, "Ann"), playing("Ann")):
        assert room.wake_at is None
        assert room.wake(now=1e9) is room


def test_a_bot_pauses_from_the_last_entry():
    room = moved(playing("Ann", bot=2), "ann", "play 4C", now=10)
    assert room.wake_at == 12
    assert room.wake(now=11.999) is room
    assert room.wake(now=12).version == room.version + 1
    assert room.edit(sh.Edit(), now=11).wake_at == 13


def test_waking_never_catches_up():
    room = playing("").wake(now=1000)
    assert (room.record.entry_count, room.wake_at) == (1, 1001)


def test_a_new_pace_applies_at_once():
    assert playing("").configure(pace=Pace(bot=7)).wake_at == 7


def test_away_becomes_absent_after_the_grace_and_a_bot_stands_in():
    room = playing("Ann Bob Cy").away("ann", now=5)
    assert (statuses(room), room.wake_at) == ("away here here", 20)
    assert room.wake(now=19) is room
    room = room.wake(now=20)
    assert (statuses(room), room.record.entries[0].seat) == ("absent here here", 0)


def test_the_grace_runs_outside_a_game_too():
    room = room_of(2, "Ann Bob").away("bob", now=3).away("ann", now=1)
    assert (room.wake_at, statuses(room.wake(now=16))) == (16, "absent away")
    assert room.join("ann").wake_at == 18


def test_the_turn_clock():
    room = moved(playing("Ann Bob Cy", turn=30), "ann", "play 4C", now=10)
    assert room.wake_at == room.update(None).deadline == 40
    room = room.wake(now=40)
    assert (statuses(room), room.record.entries[-1].seat) == ("here absent here", 1)
    assert room.update("cy").deadline == 70


def test_there_is_no_deadline_without_a_clock_or_for_a_bot():
    assert playing("Ann").update("ann").deadline is None
    assert playing("", turn=30).update(None).deadline is None


def test_only_waking_enforces_a_deadline():
    room = playing("Ann Bob", turn=30).away("bob", now=0)
    assert statuses(moved(room, "ann", "play 4C", now=500)) == "here away"


def test_a_stand_in_still_takes_the_bots_pause():
    room = playing("Ann", turn=2, bot=5).wake(now=2)
    assert (statuses(room), room.record.entry_count, room.wake_at) == ("absent", 0, 5)


def test_in_set_up_the_turn_clock_runs_from_the_deal_for_all_who_have_not_chosen():
    room = room_of(3, "Ann Bob Cy", turn=30).deal(now=100)
    room = room.move("bob", choice_of(room, "bob"), version=1, now=125)
    assert room.wake_at == 130
    room = room.wake(now=130)
    assert (statuses(room), room.record.entry_count) == ("absent here absent", 2)


def test_coming_and_going_restart_no_clock():
    room = playing("Ann Bob", turn=10)
    assert room.away("ann", now=9).join("ann").join("cy", "Cy").leave("bob").wake_at == 10
    assert room.leave("ann").wake_at == 1


def test_resuming_restarts_every_clock_in_full():
    assert playing("").resume(now=-50).wake_at == -49
    assert playing("Ann", turn=30).resume(now=500).wake_at == 530
    assert room_of(2, "Ann Bob", turn=30).deal(now=0).resume(now=500).wake_at == 530
    assert room_of(2, "Ann").away("ann", now=0).resume(now=500).wake_at == 515


def test_resuming_changes_nothing_else():
    room = playing("Ann Bob").away("bob", now=0)
    assert room.resume(now=0) is room
    assert room.resume(now=9).resume(now=0) == room


def test_the_pause_is_longer_while_a_person_might_cut_in():
    start = three_fives("9C KD", "6D 8D", "7C 8C", turn=2)
    assert playing("Ann", start).wake_at == 3
    assert playing("", start).wake_at == 1
    assert playing("Ann", start).leave("ann").wake_at == 1
    assert playing("Ann", three_fives("", "6D 8D", "7C 8C", turn=2)).wake_at == 1
    empty_pile = sh.position(hands=["9C", "6D"], turn=1, rules=JUMP_IN)
    assert playing("Ann", empty_pile).wake_at == 1


@pytest.mark.parametrize("drawn", ["4D", "KS"])
def test_the_pause_is_longer_after_a_play_that_might_be_followed_up(drawn):
    rules = sh.RuleSet(follow_up=True)
    start = sh.position(hands=["4C 9C 9D", "6D 7D 8D"], stock=f"{drawn} AS", rules=rules)
    assert moved(playing("Ann", start), "ann", "play 4C").wake_at == 3


def test_bots_off_turn_are_asked_first_and_in_the_order_of_play():
    rules = sh.RuleSet(four_of_a_kind_burns=True, jump_in=True, decks=2)
    start = sh.position(hands=["5S 9D", "9C KD", "5S 8C"], pile="5C 5D 5H", turn=1, rules=rules)
    room, asked = playing("", start), []

    def patient(view, rng):
        asked.append(view.seat)
        return last_move(view, rng)

    assert room.wake(now=1, bot=first_move).record.entries == (sh.Moved(2, sh.Play("5S")),)
    assert room.wake(now=1, bot=patient).record.entries[0].seat == 1
    assert asked == [2, 0, 1]


def test_a_bot_cuts_in_on_a_person():
    room = playing("Ann", three_fives("9C KD", "5S 6D"))
    assert room.wake(now=3, bot=first_move).record.entries == (sh.Moved(1, sh.Play("5S")),)


def test_no_time_tells_whether_a_bot_holds_a_play_out_of_turn():
    rooms = [playing("Ann", three_fives("9C KD", hand), turn=60) for hand in ("5S 6D", "4S 6D")]
    assert [room.wake_at for room in rooms] == [3, 3]
    rooms = [room.wake(now=3, bot=last_move) for room in rooms]
    assert [(room.wake_at, room.version) for room in rooms] == [(60, 1), (60, 1)]
    assert rooms[0].wake(now=4, bot=first_move) is rooms[0]


def test_bots_that_declined_to_cut_in_are_asked_again_after_the_next_entry():
    room = playing("Ann", three_fives("9C KD", "5S 6D")).wake(now=3, bot=last_move)
    assert room.wake_at is None
    assert room.edit(sh.Edit(), now=10).wake_at == 13


def test_a_bots_errors_pass_through():
    room = playing("")
    with pytest.raises(ZeroDivisionError):
        room.wake(now=1, bot=lambda view, rng: 1 / 0)
    with pytest.raises(StopIteration):
        room.wake(now=1, bot=lambda view, rng: next(iter(())))
    for move in (sh.Flip(0), sh.Wait()):
        with pytest.raises(sh.IllegalMoveError):
            room.wake(now=1, bot=lambda view, rng, move=move: move)


def test_a_slow_bot_can_think_elsewhere():
    room = room_of(3).deal(now=0)
    for _ in range(12):
        asked, rng = pickle.loads(pickle.dumps(room.bot_turn()))
        answer = random_bot(asked, rng)
        handed = room.wake(now=room.wake_at, bot=lambda view, _, a=asked, m=answer: view == a and m)
        room = room.wake(now=room.wake_at, bot=random_bot)
        assert handed == room


def test_the_bots_turn_is_never_a_play_out_of_turn():
    assert room_of(2).bot_turn() is None
    assert playing("Ann", three_fives("9C KD", "5S 6D")).bot_turn() is None
    assert playing("", three_fives("9C KD", "5S 6D")).bot_turn()[0].seat == 0


def test_the_default_bot_counts_cards():
    room = room_of(4).deal(now=0)
    for _ in range(20):
        room, before = room.wake(now=room.wake_at), room
        assert room.record.entries[-1].move == counting_bot(*before.bot_turn())
