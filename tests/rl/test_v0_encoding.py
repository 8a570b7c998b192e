"""Policies trained on shithead_v0 must go on working.

Release 0.1.0 wrote shithead_v0.json: never regenerate it. Each line is a game, with its actions,
a digest of all that every agent saw, and a few steps written out to show what a difference is.
"""

import hashlib
import json

import numpy as np
import pytest

import shithead as sh
from shithead.rl import shithead_v0
from tests.helpers import DATA

GAMES = json.loads((DATA / "shithead_v0.json").read_text(encoding="utf-8"))


def replay(game):
    """Yield the environment before each of the game's actions, and at the end."""
    env = shithead_v0.env(game["players"], sh.RuleSet(**game["rules"]))
    env.reset(seed=game["seed"])
    yield env
    for action in game["actions"].split():
        env.step(int(action))
        yield env


def moves_by_action(env, agent):
    return {str(action): str(move) for action, move in env.legal_actions(env.view(agent)).items()}


def written_out(env):
    vector = env.observe(env.agent_selection)["observation"]
    values = " ".join(f"{index}:{vector[index]!s}" for index in np.flatnonzero(vector))
    return {"moves": moves_by_action(env, env.agent_selection), "observation": values}


def digest(game):
    total = hashlib.sha256()
    for env in replay(game):
        for agent in env.possible_agents:
            for seen in env.observe(agent), env.encode(env.view(agent)):
                assert (seen["observation"].dtype, seen["action_mask"].dtype) == ("f4", "i1")
                total.update(seen["observation"].astype("<f4").tobytes())
                total.update(seen["action_mask"].tobytes())
            total.update(json.dumps(moves_by_action(env, agent)).encode())
        total.update(json.dumps([env.agent_selection, env.rewards, env.terminations]).encode())
    return total.hexdigest()


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game["name"])
def test_actions_and_observations_are_those_of_the_first_release(game):
    for number, env in enumerate(replay(game)):
        if str(number) in game["steps"]:
            assert written_out(env) == game["steps"][str(number)]
    assert env.action_space("player_0").n == game["action_count"]
    assert env.observation_space("player_0")["observation"].shape == (game["observation_size"],)
    assert digest(game) == game["sha256"]
