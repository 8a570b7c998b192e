import copy
import pickle

import attrs
import pytest
from hypothesis import given

import shithead as sh
from tests.helpers import after, cards, legal_steps, table


def test_what_a_player_derives():
    state = table(
        "5C 4C", "", "", "",
        face_up=["", ["KC", None, "9C"], "", ""],
        face_down=["", "", [None, "2C", "3C"], ""],
    )  # fmt: skip
    for players in (state.players, sh.view_for(state, None).players):
        assert [player.zone for player in players] == [*sh.Zone, None]
        assert players[0].hand_count == 2
        assert players[1].face_up_cards == cards("KC 9C")
        assert players[2].face_down_slots == (1, 2)


def test_places_are_known_as_soon_as_they_are_taken():
    state = table("5C", "6C", "7C 7D")
    assert (state.places, state.winner, state.loser) == ((None, None, None), None, None)
    state = after(state, "play 5C")
    assert (state.places, state.winner, state.loser) == ((1, None, None), 0, None)
    assert (state.is_over, state.awaiting) == (False, (1,))
    state = after(state, "play 6C")
    assert (state.places, state.winner, state.loser) == ((1, 2, 3), 0, 2)
    assert (state.is_over, state.awaiting, state.finish_order) == (True, (), (0, 1))


def test_str_hides_secrets():
    state = table("5C", "6C", face_up=["AS", ""], face_down=["KD", ""], stock="QH", pile="4D 4H")
    assert str(state) == (
        "play, turn 0, pile 4D 4H\n"
        "seat 0: 1 in hand, face-up AS - -, 1 face-down\n"
        "seat 1: 1 in hand, face-up - - -, 0 face-down"
    )
    assert str(sh.view_for(state, None)) == str(state)
    assert str(sh.Record(state)) == f"after 0 actions: {state}"
    assert str(table("5C", "6C")).startswith("play, turn 0, pile empty\n")
    assert all(secret in repr(sh.Record(state)) for secret in ["5C", "KD", "QH"])


@given(legal_steps())
def test_every_value_is_frozen_hashable_and_picklable(step):
    state, seat, move = step
    view = sh.view_for(state, seat)
    record, events = sh.Record(state).step(move, seat=seat)
    refusal = sh.check_move(state, sh.Play(""))
    values = [state, state.players[0], state.rules, state.rules.deck[0], view, view.players[0]]
    for value in [*values, move, refusal, record, *record.entries, *events]:
        for twin in (pickle.loads(pickle.dumps(value)), copy.deepcopy(value)):
            assert twin == value
            assert hash(twin) == hash(value)
        assert not hasattr(value, "__dict__")
        with pytest.raises(attrs.exceptions.FrozenInstanceError):
            value.seat = 0
    assert sh.apply_move(copy.deepcopy(state), move, seat=seat) == record.state


@pytest.mark.parametrize(
    ("seat", "steps", "clockwise", "anticlockwise"),
    [
        *[(0, 1, 2, 4), (0, 2, 4, 2), (0, 3, 0, 0), (0, 4, 2, 4), (0, -1, 4, 2), (0, -2, 2, 4)],
        *[(0, 0, 0, 0), (1, 0, 1, 1), (1, 1, 2, 0), (1, 3, 0, 2), (3, -1, 2, 4), (0, 10**12, 2, 4)],
    ],
)
def test_next_seat_counts_those_still_in(seat, steps, clockwise, anticlockwise):
    for direction, expected in [(1, clockwise), (-1, anticlockwise)]:
        state, _ = sh.resign(table("5C", "", "6C", "7C", "8C", direction=direction), seat=3)
        assert state.next_seat(seat, steps) == expected
        assert sh.view_for(state, None).next_seat(seat) == state.next_seat(seat, 1)


@pytest.mark.parametrize(
    ("pile", "demand"),
    [
        *[("", None), ("KD 2C", None), ("3C", None)],
        ("KD 3C", sh.Demand(sh.Rank.KING, sh.Way.HIGHER)),
        ("7D", sh.Demand(sh.Rank.SEVEN, sh.Way.LOWER)),
    ],
)
def test_what_the_pile_demands(pile, demand):
    assert table("5C", "6C", pile=pile, invisible_threes=True).demand == demand
