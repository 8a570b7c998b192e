"""A PettingZoo environment, for reinforcement learning. Needs the ``rl`` extra.

>>> from shithead.rl import shithead_v0
>>> env = shithead_v0.env(players=3)
>>> env.reset(seed=1)
>>> observation, reward, terminated, truncated, info = env.last()
>>> env.step(int(observation["action_mask"].argmax()))
"""

try:
    from shithead.rl import shithead_v0
except ModuleNotFoundError as _error:
    raise ModuleNotFoundError(
        f"shithead.rl needs {_error.name}: pip install 'shithead[rl]'", name=_error.name
    ) from _error

__all__ = ["shithead_v0"]
