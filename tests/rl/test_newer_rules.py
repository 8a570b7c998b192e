"""The environments under other endings, the small options, stacking and questions."""

import random

import attrs
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test

import shithead as sh
from shithead.arena import play_out
from shithead.bots import greedy_bot, random_bot
from shithead.rl import gym_env, shithead_v1
from tests.helpers import after, keep_face_up, rigged, table
from tests.rl.helpers import (
    ASKING,
    CUSTOM,
    EVERYTHING_NEWER,
    env_at,
    finish,
    lowest,
    make,
    moves_of,
)

FACE_UP_COUNTS = slice(129 + 14, 129 + 28)  # the agent's own


def sizes(rules, **options):
    env = shithead_v1.env(3, rules, **options)
    seen = env.observation_space("player_0")["observation"]
    return np.array([env.action_space("player_0").n, *seen.shape])


def observation(env, agent=None):
    return env.observe(agent or env.agent_selection)["observation"]


def rewards(env):
    return [reward for _, (reward, _, _) in sorted(finish(env, lowest).items())]


@pytest.mark.parametrize(
    ("options", "more_by_rank", "more_by_suit"),
    [
        ({"first_out_wins": True, "pickup_before_flip": True}, [0, 0], [0, 0]),
        ({"gamble_only_when_stuck": True, "look_before_flip": True}, [0, 0], [0, 0]),
        ({"pickup_takes_set": True, "pickup_takes_face_up": False}, [0, 0], [0, 0]),
        ({"pickup_takes_set": True}, [56 - 14, 0], [198 - 54, 0]),
        ({"stacking": "own"}, [14 + 1, 1], [54 + 1, 1]),
        ({"stacking": "anyones"}, [3 * 14 + 1, 1], [3 * 54 + 1, 1]),
        ({"stalemate_pickups": 1000}, [0, 1], [0, 1]),
    ],
)
def test_a_rule_adds_only_the_numbers_that_it_needs(options, more_by_rank, more_by_suit):
    for rules, more in [(sh.RuleSet(), more_by_rank), (CUSTOM, more_by_suit)]:
        assert list(sizes(attrs.evolve(rules, **options)) - sizes(rules)) == more


def test_only_the_keyword_makes_room_for_answers():
    assert list(sizes(ASKING)) == list(sizes(CUSTOM)) == [282, 805]
    assert list(sizes(ASKING, max_answers=4) - sizes(ASKING)) == [4, 4]


def test_the_newer_numbers_are_appended():
    rules = sh.RuleSet(stacking="anyones", pickup_takes_set=True, stalemate_pickups=9)
    view = sh.view_for(sh.deal(3, seed=1), 0)
    old, new = (
        shithead_v1.env(3).encode(view),
        shithead_v1.env(3, rules, max_answers=2).encode(view),
    )
    for name, values in old.items():
        np.testing.assert_equal(new[name], np.pad(values, (0, len(new[name]) - len(values))))


@pytest.mark.filterwarnings("ignore:Observation.* (not a NumPy array|probably should be)")
@pytest.mark.filterwarnings("ignore:reset ignores the option", "ignore:.*not having a spec")
@pytest.mark.parametrize("rules", [sh.PRESETS["vandtia"], EVERYTHING_NEWER], ids=["vandtia", "all"])
def test_pettingzoos_and_gymnasiums_own_checks(rules):
    api_test(shithead_v1.env(3, rules, max_moves=200, max_answers=3), num_cycles=200)
    check_env(gym_env([greedy_bot, random_bot], rules, max_answers=3))


@pytest.mark.parametrize("seed", range(3))
def test_a_game_goes_as_it_would_in_the_arena(seed):
    def bot(view, rng=None):
        return random.Random(f"{view} {view.hand}").choice(sh.legal_moves(view))

    env = shithead_v1.env(4, EVERYTHING_NEWER, max_moves=150, max_answers=3)
    env.reset(seed=seed)
    assert sum(reward for reward, _, _ in finish(env, bot).values()) == pytest.approx(0)
    assert env.record == play_out(env.record.start, [bot] * 4, max_moves=150)


class TestEndings:
    def test_under_first_out_wins_only_winning_pays(self):
        env = env_at(table("5C", "6C KD", "7D", first_out_wins=True))
        make(env, "play 5C")
        assert all(env.terminations.values())
        assert rewards(env) == [1, -0.5, -0.5]

    def test_at_a_truncation_those_still_in_share_the_chance_of_winning(self):
        state = table("5C 6C", "6D KD", "7D", first_out_wins=True)
        assert rewards(env_at(state, max_moves=1)) == [0, 0, 0]
        assert rewards(env_at(sh.resign(state, seat=2)[0], max_moves=1)) == [0.25, 0.25]

    @pytest.mark.parametrize(("action", "reward"), [(12, 1), (16, -0.5), (0, -0.5)])
    def test_the_learner_is_paid_for_winning_too(self, action, reward):
        state = table("5C" if reward == 1 else "6C KC", "7C", "8D 9D 9H", first_out_wins=True)
        env = gym_env([greedy_bot] * 2, state.rules)
        env.reset(options={"state": state})
        assert env.step(action)[1:4] == (reward, True, False)

    def test_a_stalemate_terminates_and_pays_by_places(self):
        env = env_at(table("4C", "5C 5D", "6C", pile="KC KD", stalemate_pickups=1))
        make(env, "pickup")
        assert (env.record.state.ending, observation(env)[-1]) == (sh.Ending.STALEMATE, 1)
        assert finish(env, lowest) == {
            "player_0": (-1, True, False),
            "player_1": (0, True, False),
            "player_2": (1, True, False),
        }

    @pytest.mark.parametrize(
        ("first_out_wins", "paid"), [(False, [0, -1, 1]), (True, [-0.5, -0.5, 1])]
    )
    def test_a_declared_ranking_pays_by_places(self, first_out_wins, paid):
        rule = sh.CustomRule("end", "It ends at once.", after=lambda *_: sh.Edit(ranking=[2, 0]))
        state = table("4C 5C", "6C", "7C 8C", custom=[rule], first_out_wins=first_out_wins)
        assert rewards(env_at(state)) == paid

    @pytest.mark.parametrize("limit", [4, 1000])
    def test_idle_pickups_are_seen_as_a_share_of_the_limit(self, limit):
        env = env_at(table("4C", "5C AD", pile="KC", stalemate_pickups=limit))
        shares = []
        for move in ("pickup", "play AD", "pickup"):
            make(env, move)
            shares.append(observation(env)[-1] * limit)
        assert shares == pytest.approx([1, 1, 2])


class TestSmallOptions:
    def test_each_size_of_a_pickup_has_an_action(self):
        env = env_at(table("", "5C", face_up=["4C 4D 4S", ""], pile="KC", pickup_takes_set=True))
        assert moves_of(env) == {"pickup 4C": 59, "pickup 4C 4D": 105, "pickup 4C 4D 4S": 106}
        env.step(105)
        assert env.view("player_0").hand == sh.parse_cards("4C 4D KC")

    def test_a_pickup_before_a_flip_is_the_usual_pickup(self):
        env = env_at(table("", "5C", face_down=["4C", ""], pile="KC", pickup_before_flip=True))
        assert moves_of(env) == {"flip 0": 71, "pickup": 56}

    def test_only_its_owner_sees_a_card_that_was_looked_at(self):
        envs = [
            env_at(table("", "5C", face_down=[cards, ""], pile="9C", look_before_flip=True))
            for cards in ("4C AC", "AC 4C")
        ]
        for env in envs:
            make(env, "flip 0")
        assert [list(moves_of(env, "player_0")) for env in envs] == [["pickup"], ["play AC"]]
        np.testing.assert_equal(*(env.observe("player_1") for env in envs))


def stacking_round(stacking):
    seats = "2C 2D 2H 5C 6C 7C 5D 9D KD", "3C 3D 3H 9C JC QC 4C 4D 4H", "8C 8D 8H 5H AC AD 6D 6H 6S"
    return env_at(keep_face_up(rigged(*seats, stacking=stacking)))


class TestStacking:
    def test_a_stack_has_an_action_for_each_kind_and_target(self):
        assert moves_of(stacking_round("own")) == {"stack 5D 0": 103, "end stacking": 114}
        assert moves_of(stacking_round("anyones")) == {
            "stack 5D 0": 100 + 3 * 3,
            "stack 5D 2": 100 + 3 * 3 + 2,
            "stack 9D 1": 100 + 7 * 3 + 1,
            "end stacking": 142,
        }

    def test_targets_count_clockwise_from_the_agent(self):
        env = stacking_round("anyones")
        make(env, "end stacking", "end stacking")
        assert moves_of(env) == {"stack 6D 0": 100 + 4 * 3 + 1, "end stacking": 142}

    def test_stacked_cards_and_the_round_are_seen(self):
        env = stacking_round("own")
        make(env, "stack 5D 0")
        assert list(observation(env)[FACE_UP_COUNTS][3:6]) == [0.5, 0.25, 0.25]
        assert observation(env)[-1] == 1
        make(env, *["end stacking"] * 3)
        assert observation(env)[-1] == 0


class TestQuestions:
    STATE = sh.position(hands=["4C JC", "QC KC"], rules=ASKING)

    def test_answers_are_the_last_actions_and_every_agent_sees_how_many_there_are(self):
        env = env_at(self.STATE, max_answers=4)
        make(env, "play JC")
        assert moves_of(env) == {"answer clubs": 281, "answer hearts": 282, "answer spades": 283}
        assert [list(observation(env, each)[-4:]) for each in env.agents] == [[1, 1, 1, 0]] * 2
        env.step(282)
        assert (env.agent_selection, env.view("player_1").notes) == ("player_1", {"suit": "hearts"})
        assert not observation(env)[-4:].any()

    @pytest.mark.parametrize("room", [0, 2])
    def test_a_longer_question_is_a_clear_error_and_changes_nothing(self, room):
        words = rf"has max_answers={room}, but the question 'Which suit\?' needs max_answers=3"
        env, asked = env_at(self.STATE, max_answers=room), after(self.STATE, "play JC")
        learner = gym_env([greedy_bot], ASKING, max_answers=room)
        learner.reset(options={"state": self.STATE})
        jack = moves_of(env)["play JC"]
        for each in (env, learner):
            with pytest.raises(sh.TableError, match=words):
                each.step(jack)
            with pytest.raises(sh.TableError, match=words):
                each.reset(options={"state": asked})
            assert each.record == sh.Record(self.STATE)
        with pytest.raises(sh.TableError, match=words):
            env.encode(sh.view_for(asked, 0))

    def test_a_hosts_question_needs_no_custom_rule(self):
        state, _ = sh.apply_edit(table("4C", "5C"), sh.Edit(ask=sh.Question(1, "Tea?", ["yes"])))
        env = env_at(state, max_answers=1)
        assert (env.agent_selection, moves_of(env)) == ("player_1", {"answer yes": 99})

    def test_the_learner_and_the_bots_answer(self):
        state = sh.position(hands=["JC AC", "JD 4C"], rules=ASKING)
        env = gym_env([lambda view, rng: lowest(view)], ASKING, max_answers=3)
        _, info = env.reset(options={"state": state})
        *_, info = env.step(info["action_mask"].argmax())
        assert list(np.flatnonzero(info["action_mask"])) == [281, 282, 283]
        env.step(283)
        moves = [str(entry.move) for entry in env.record.entries]
        assert moves == ["play JC", "answer spades", "play JD", "answer clubs"]

    @pytest.mark.parametrize(("room", "error"), [(-1, sh.TableError), (2.0, TypeError)])
    def test_a_bad_number_of_answers_is_refused(self, room, error):
        with pytest.raises(error, match="max_answers must be"):
            shithead_v1.env(max_answers=room)


@pytest.mark.parametrize(
    ("ours", "theirs", "named"),
    [
        ({}, {"pickup_takes_set": True}, "pickup_takes_set"),
        ({}, {"stacking": "own"}, "stacking='own'"),
        ({"stacking": "own"}, {"stacking": "anyones"}, "stacking='anyones'"),
    ],
)
def test_a_view_that_needs_more_actions_is_refused(ours, theirs, named):
    small, large = (shithead_v1.env(2, sh.RuleSet(**each)) for each in (ours, theirs))
    with pytest.raises(sh.TableError, match=f"has no actions for {named}: make one with"):
        small.encode(large.view("player_0"))
    assert large.encode(small.view("player_0"))["action_mask"].any()
