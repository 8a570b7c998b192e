"""Environments for reinforcement learning. Needs the ``rl`` extra.

:mod:`~shithead.rl.shithead_v1` is for PettingZoo, with an agent in every seat. :func:`gym_env` is
for Gymnasium, with one learner against bots.

>>> from shithead.rl import shithead_v1
>>> env = shithead_v1.env(players=3)
>>> env.reset(seed=1)
>>> observation, reward, terminated, truncated, info = env.last()
>>> env.step(int(observation["action_mask"].argmax()))
"""

try:
    from shithead.rl import shithead_v0, shithead_v1
    from shithead.rl._gym import GymEnv, gym_env
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        f"shithead.rl needs {_error.name}: pip install 'shithead[rl]'", name=_error.name
    ) from _error

__all__ = ["GymEnv", "gym_env", "shithead_v0", "shithead_v1"]
