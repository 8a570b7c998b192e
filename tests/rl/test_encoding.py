"""What shithead_v1's numbers mean, as the guide states it, and which views can be encoded."""

import attrs
import numpy as np
import pytest
from hypothesis import given, settings

import shithead as sh
from shithead.rl import shithead_v0, shithead_v1
from shithead.testing import game_states, rule_sets
from tests.helpers import legal_steps
from tests.rl.helpers import CUSTOM, EVERYTHING

ALL_RULES = rule_sets(all_rules=True)


def encoded(state, seat=None):
    env = shithead_v1.env(len(state.players), state.rules)
    view = sh.view_for(state, state.turn if seat is None else seat)
    moves = {action: str(move) for action, move in env.legal_actions(view).items()}
    return moves, env.encode(view)["observation"]


def after(move, *hands, rules=EVERYTHING, **position):
    return sh.apply_move(sh.position(hands=hands, rules=rules, **position), sh.Play(move))


@settings(max_examples=settings().max_examples // 2)
@given(game_states(ALL_RULES | ALL_RULES.map(lambda r: attrs.evolve(r, custom=CUSTOM.custom))))
def test_every_seats_moves_have_an_action_each(state):
    answers = len(state.question.options) if state.question else 0
    env = shithead_v1.env(len(state.players), state.rules, max_answers=answers)
    for seat in range(len(state.players)):
        view = sh.view_for(state, seat)
        seen, actions = env.encode(view), env.legal_actions(view)
        assert tuple(actions.values()) == sh.legal_moves(view, distinct=not state.rules.custom)
        assert set(np.flatnonzero(seen["action_mask"])) == set(actions)
        assert env.observation_space("player_0").contains(seen)


@settings(max_examples=settings().max_examples // 3)
@given(legal_steps(game_states().filter(lambda state: not state.is_over)))
def test_version_1_only_appends_to_version_0(step):
    state, seat, _ = step
    view = sh.view_for(state, seat)
    old, new = (each.env(len(state.players), state.rules) for each in (shithead_v0, shithead_v1))
    assert old.legal_actions(view) == new.legal_actions(view)
    for name, values in old.encode(view).items():
        np.testing.assert_equal(new.encode(view)[name][: len(values)], values)


def test_calls_aims_and_waiting_follow_the_other_actions():
    assert encoded(after("7C", "7C 4C", "5C", "6C"))[0] == {95: "call higher", 96: "call lower"}
    aiming = after("X1", "5C", "X1 4C", "6C", turn=1)
    assert encoded(aiming)[0] == {97: "aim 2", 98: "aim 0"}
    assert encoded(after("4C", "4C 4D", "5C", "6C"), seat=0)[0] == {8: "play 4D", 99: "wait"}


HANDS = ("4C 4D 4H 7C X1 2C", "5C", "6C")


@pytest.mark.parametrize(
    ("state", "demand", "decision", "follow_up"),
    [
        (sh.position(hands=HANDS, rules=EVERYTHING), [0, 0, 0], [0, 0], [0, 0, 0]),
        (after("4C 4D", *HANDS), [1, 0, 0], [0, 0], [0, 0, 0.5]),
        (after("2C", *HANDS), [0, 0, 0], [0, 0], [0, 0, 0.25]),
        (after("7C", *HANDS), [1, 0, 0], [1, 0], [0, 0, 0]),
        (sh.apply_move(after("7C", *HANDS), sh.Call("lower")), [0, 1, 0], [0, 0], [0, 0, 0]),
        (after("X1", *HANDS), [0, 0, 1], [0, 1], [0, 0, 0]),
    ],
    ids=["lead", "pair", "reset", "call owed", "called", "attack"],
)
def test_an_observation_ends_with_what_is_pending(state, demand, decision, follow_up):
    _, observation = encoded(state, seat=1)
    assert len(observation) == 129 + 3 * 36 + 8
    assert list(observation[-8:]) == [*demand, *decision, *follow_up]


def test_under_custom_rules_suits_are_seen_and_chosen():
    moves, observation = encoded(sh.position(hands=["QH QS", "5C"], pile="4D", rules=CUSTOM))
    assert moves == {152: "play QH", 153: "play QS", 159: "play QH QS"}
    hand, pile, burned, to_beat, top = observation[: 5 * 54].reshape(5, 54)
    assert (list(np.flatnonzero(hand)), hand.max(), burned.sum()) == ([42, 43], 0.25, 48 / 4)
    assert [list(np.flatnonzero(each)) for each in (pile, to_beat, top)] == [[9]] * 3


@pytest.mark.parametrize(("decks", "plays"), [(1, 198), (2, 1_048), (3, 3_330), (4, 8_136)])
def test_under_custom_rules_every_play_has_an_action(decks, plays):
    env = shithead_v1.env(2, attrs.evolve(CUSTOM, decks=decks))
    assert env.action_space("player_0").n == plays + 55 + 3 + 1 + 20 + 2 + 1 + 1


@pytest.mark.parametrize(("version", "action"), [(shithead_v0, 56), (shithead_v1, 198)])
def test_a_ban_can_leave_only_the_pickup_of_an_empty_pile(version, action):
    view = sh.view_for(sh.position(hands=["5S", "6C"], rules=CUSTOM), 0)
    assert version.env(2, CUSTOM).legal_actions(view) == {action: sh.PickUp()}


def test_version_0_plays_the_first_suit_that_a_custom_rule_allows():
    rule = sh.CustomRule("red", "Play red.", allows=lambda _, cards: cards[0].suit != "clubs")
    view = sh.view_for(sh.position(hands=["5C 5D 5H", "6C"], rules=sh.RuleSet(custom=[rule])), 0)
    actions = shithead_v0.env(2, view.rules).legal_actions(view)
    assert actions == {12: sh.Play("5D"), 13: sh.Play("5D 5H")}


@pytest.mark.parametrize("version", [shithead_v0, shithead_v1])
class TestViewsOfOtherTables:
    @pytest.mark.parametrize(
        ("players", "options", "message"),
        [
            (3, {}, "has 2 players, but the view has 3"),
            (2, {"decks": 2}, "has decks=1, but the view has decks=2"),
            (2, {"hand_size": 4}, "has hand_size=3, but the view has hand_size=4"),
            (2, {"table_size": 2}, "has table_size=3, but the view has table_size=2"),
        ],
    )
    def test_other_sizes_are_refused(self, version, players, options, message):
        env, view = version.env(), sh.view_for(sh.deal(players, sh.RuleSet(**options), seed=1), 0)
        for method in (env.encode, env.legal_actions):
            with pytest.raises(sh.TableError, match=message):
                method(view)

    def test_only_a_seat_has_an_observation(self, version):
        env, state = version.env(), sh.deal(2, seed=1)
        assert env.legal_actions(sh.view_for(state, None)) == {}
        with pytest.raises(sh.TableError, match="spectator"):
            env.encode(sh.view_for(state, None))
        with pytest.raises(TypeError, match="must be a View, not GameState"):
            env.encode(state)

    def test_other_rules_of_the_same_sizes_are_encoded(self, version):
        view = sh.view_for(sh.deal(2, sh.PRESETS["party"], seed=1), 0)
        np.testing.assert_equal(version.env().encode(view), version.env(2, view.rules).encode(view))


def test_what_is_returned_is_the_callers_own():
    env = shithead_v1.env()
    view = env.view("player_0")
    expected = {name: values.copy() for name, values in env.encode(view).items()}
    env.legal_actions(view).clear()
    for values in env.encode(view).values():
        values[:] = 1
    np.testing.assert_equal(env.encode(view), expected)
