"""Replays a stored game in an environment, and sums up all that its agents see."""

import hashlib
import json

import numpy as np


def replay(env, game):
    """Yield the environment before each of the game's actions, and at the end."""
    env.reset(seed=game["seed"])
    yield env
    for action in game["actions"].split():
        env.step(None if action == "-" else int(action))
        yield env


def moves_by_action(env, agent):
    return {str(action): str(move) for action, move in env.legal_actions(env.view(agent)).items()}


def written_out(env):
    vector = env.observe(env.agent_selection)["observation"]
    values = " ".join(f"{index}:{vector[index]!s}" for index in np.flatnonzero(vector))
    return {"moves": moves_by_action(env, env.agent_selection), "observation": values}


def digest(env, game):
    total = hashlib.sha256()
    for _ in replay(env, game):
        for agent in env.possible_agents:
            for seen in env.observe(agent), env.encode(env.view(agent)):
                assert (seen["observation"].dtype, seen["action_mask"].dtype) == ("f4", "i1")
                total.update(seen["observation"].astype("<f4").tobytes())
                total.update(seen["action_mask"].tobytes())
            total.update(json.dumps(moves_by_action(env, agent)).encode())
        total.update(json.dumps([env.agent_selection, env.rewards, env.terminations]).encode())
    return total.hexdigest()


def assert_unchanged(env, game):
    for number, _ in enumerate(replay(env, game)):
        if str(number) in game["steps"]:
            assert written_out(env) == game["steps"][str(number)]
    assert env.action_space("player_0").n == game["action_count"]
    assert env.observation_space("player_0")["observation"].shape == (game["observation_size"],)
    assert digest(env, game) == game["sha256"]
