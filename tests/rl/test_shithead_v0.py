import random

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, seed_test

import shithead as sh
from shithead.bots import greedy_bot
from shithead.rl import shithead_v0
from tests.helpers import legal_steps
from tests.rl.helpers import ASKING, CUSTOM, EVERYTHING, JUMP_IN, finish, lowest

TABLES = [(3, sh.PRESETS[name]) for name in ("standard", "party", "pagat", "pub")]
TABLES += [(7, sh.RuleSet(decks=2, jokers=True))]


# PettingZoo warns about any dict observation, though its own card games have them too.
@pytest.mark.filterwarnings("ignore:Observation.* (not a NumPy array|probably should be)")
@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_pettingzoos_own_checks(players, rules):
    api_test(shithead_v0.env(players, rules, max_moves=200), num_cycles=300)
    seed_test(lambda: shithead_v0.env(players, rules, max_moves=200), num_cycles=100)


@settings(max_examples=settings().max_examples // 2)
@given(legal_steps())
def test_the_mask_is_the_distinct_moves_and_observations_fit_their_space(step):
    state, seat, _ = step
    env, view = shithead_v0.env(len(state.players), state.rules), sh.view_for(state, seat)
    seen, actions = env.encode(view), env.legal_actions(view)
    assert tuple(actions.values()) == sh.legal_moves(view, distinct=True)
    assert set(np.flatnonzero(seen["action_mask"])) == set(actions)
    assert env.observation_space("player_0").contains(seen)


def test_rewards_run_from_the_winner_to_the_loser():
    env, rng = shithead_v0.env(3), random.Random(0)
    env.reset(seed=1)
    outcomes = finish(env, lambda view: greedy_bot(view, rng))
    places = env.view("player_0").places
    assert outcomes == {f"player_{n}": (2 - place, True, False) for n, place in enumerate(places)}


def test_an_endless_game_is_truncated():
    env = shithead_v0.env(2, sh.RuleSet(voluntary_pickup=True), max_moves=20)
    env.reset(seed=1)
    outcomes = finish(env, lambda view: sh.legal_moves(view, distinct=True)[-1])
    assert set(outcomes.values()) == {(0, False, True)}
    assert not env.observe(env.agent_selection)["action_mask"].any()
    with pytest.raises(sh.TableError, match="call reset"):
        env.step(None)
    with pytest.raises(sh.TableError, match="at least 1"):
        shithead_v0.env(max_moves=0)


def test_an_illegal_action_is_refused_and_changes_nothing():
    env = shithead_v0.env()
    before = env.view("player_0")
    with pytest.raises(ValueError, match="Action 0 is illegal"):
        env.step(0)
    assert env.view("player_0") == before


def test_rendering(capsys):
    assert "player_1 (choosing)" in shithead_v0.env(render_mode="ansi").render()
    assert shithead_v0.env(render_mode="human").render() is None
    assert "player_1" in capsys.readouterr().out
    with pytest.raises(ValueError, match="render_mode"):
        shithead_v0.env(render_mode="rgb_array")


def test_whoever_is_out_at_a_truncation_is_terminated():
    env = shithead_v0.env(3)
    env.reset(seed=1)
    finish(env, lowest)
    states = list(env.record.states())
    length = next(number for number, state in enumerate(states) if state.finish_order)
    env = shithead_v0.env(3, max_moves=length)
    env.reset(seed=1)
    outcomes = finish(env, lowest)
    assert outcomes.pop(f"player_{states[length].winner}") == (1, True, False)
    assert list(outcomes.values()) == [(-0.5, False, True)] * 2


AIMING = sh.RuleSet(powers={sh.Rank.NINE: sh.Power.AIM})


@pytest.mark.parametrize(
    ("rules", "named"),
    [
        (sh.RuleSet(powers={sh.Rank.SEVEN: sh.Power.CALL}), "the power CALL"),
        (AIMING, "the power AIM"),
        (JUMP_IN, "jump_in"),
        (sh.RuleSet(follow_up=True), "follow_up"),
        (sh.RuleSet(pickup_takes_set=True), "pickup_takes_set"),
        (sh.RuleSet(stacking="own"), "stacking"),
        (sh.PRESETS["vandtia"], "stacking"),
    ],
)
def test_rules_that_need_other_actions_are_refused(rules, named):
    message = f"^shithead_v0 has no actions for {named}: use shithead_v1.$"
    with pytest.raises(sh.TableError, match=message):
        shithead_v0.env(3, rules)
    with pytest.raises(sh.TableError, match=message):
        shithead_v0.env(3).encode(sh.view_for(sh.deal(3, rules, seed=1), 0))


def test_a_question_is_refused():
    env = shithead_v0.env(2, ASKING)
    env.reset(seed=1)
    with pytest.raises(sh.TableError, match=r"'Which suit\?': use shithead_v1, with max_answers=3"):
        finish(env, lowest)
    assert env.record.state.question is None


def test_every_cause_of_a_refusal_is_named():
    with pytest.raises(sh.TableError, match=r"CALL.*AIM.*jump_in.*follow_up"):
        shithead_v0.env(3, EVERYTHING)


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (3, sh.RuleSet(first_player="hand")),
        (3, sh.RuleSet(powers={sh.Rank.NINE: sh.Power.ATTACK})),
        (3, CUSTOM),
        (2, AIMING),
        (3, sh.RuleSet(powers={sh.Rank.JOKER: sh.Power.CALL})),
        (3, attrs.evolve(JUMP_IN, four_of_a_kind_burns=False)),
        (3, sh.RuleSet(first_out_wins=True, stalemate_pickups=3)),
        (3, sh.RuleSet(pickup_before_flip=True, look_before_flip=True)),
        (3, sh.RuleSet(pickup_takes_set=True, pickup_takes_face_up=False)),
    ],
    ids=[
        "first",
        "attack",
        "custom",
        "nobody to aim at",
        "no jokers",
        "no runs",
        "endings",
        "flips",
        "no sets",
    ],
)
def test_all_other_rules_are_played_in_the_same_spaces(players, rules):
    env, standard = shithead_v0.env(players, rules, max_moves=300), shithead_v0.env(players)
    assert env.action_spaces == standard.action_spaces
    assert env.observation_spaces == standard.observation_spaces
    env.reset(seed=1)
    assert sum(reward for reward, _, _ in finish(env, lowest).values()) == 0
    assert env.record.state.rules == rules


def test_a_subclass_can_change_what_is_seen():
    class Blind(shithead_v0.ShitheadEnv):
        def encode(self, view):
            return super().encode(view) | {"observation": None}

    assert Blind(2, sh.RuleSet(), 100, None).last()[0]["observation"] is None
