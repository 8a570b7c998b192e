import random

import numpy as np
import pytest
from hypothesis import given, settings
from pettingzoo.test import api_test, seed_test

import shithead as sh
from shithead.bots import greedy_bot
from shithead.rl import shithead_v0
from tests.helpers import legal_steps

TABLES = [(3, rules) for rules in sh.PRESETS.values()] + [(7, sh.RuleSet(decks=2, jokers=True))]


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


def finish(env, choose):
    outcomes = {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        if terminated or truncated:
            outcomes[agent] = (reward, terminated, truncated)
            env.step(None)
        else:
            actions = {move: number for number, move in env.legal_actions(env.view(agent)).items()}
            env.step(actions[choose(env.view(agent))])
    return outcomes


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
