"""The game as a PettingZoo AEC environment."""

import random
from typing import TypeAlias, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

import shithead as sh
from shithead._model.arguments import whole_number
from shithead._model.rules import STANDARD
from shithead._model.state import expected_place
from shithead.rl._actions import Actions
from shithead.rl._observations import observation
from shithead.text import describe

__all__ = ["Observation", "ShitheadEnv", "env"]

Observation: TypeAlias = dict[str, NDArray[np.float32] | NDArray[np.int8]]
"""What an agent sees: its ``observation`` vector and its ``action_mask``."""


def env(
    players: int = 2,
    rules: sh.RuleSet = STANDARD,
    *,
    max_moves: int = 2_000,
    render_mode: str | None = None,
) -> "ShitheadEnv":
    """Return an environment whose agents are ``player_0``, ``player_1`` and so on, by seat.

    :param max_moves: a game is truncated at this length, since it need not end.
    :param render_mode: ``"ansi"`` makes ``render`` return a spectator's view in words;
        ``"human"`` prints that after every step.
    """
    return ShitheadEnv(players, rules, max_moves, render_mode)


class ShitheadEnv(AECEnv[str, Observation, int | None]):
    """The environment that :func:`env` returns.

    Rewards come when the game ends or is truncated, and run evenly from 1 for the winner to -1
    for the loser. At a truncation, those still in share the free places' rewards.
    """

    possible_agents: list[str]
    agents: list[str]
    agent_selection: str
    action_spaces: dict[str, spaces.Space[int | None]]
    observation_spaces: dict[str, spaces.Space[Observation]]
    rewards: dict[str, float]
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    infos: dict[str, dict[str, object]]
    metadata: dict[str, object] = {  # noqa: RUF012
        "name": "shithead_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self, players: int, rules: sh.RuleSet, max_moves: int, render_mode: str | None
    ) -> None:
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"render_mode must be 'ansi', 'human' or None, not {render_mode!r}.")
        self.render_mode: str | None = render_mode
        self._state = sh.deal(players, rules, seed=0)
        self._max_moves = whole_number("max_moves", max_moves)
        if max_moves < 1:
            raise sh.TableError(f"max_moves must be at least 1, not {max_moves}.")
        self._actions = Actions(rules)
        self._rng = random.Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = len(observation(sh.view_for(self._state, 0)))
        self.action_spaces, self.observation_spaces = {}, {}
        for agent in self.possible_agents:  # each has its own spaces, which hold a generator
            actions = spaces.Discrete(len(self._actions))
            seen = spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (len(self._actions),), np.int8),
            )
            self.action_spaces[agent] = cast("spaces.Space[int | None]", actions)
            self.observation_spaces[agent] = cast("spaces.Space[Observation]", seen)
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        """Return the space of what :meth:`observe` gives."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        """Return the discrete space of actions, which is fixed for a rule set."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, object] | None = None) -> None:
        """Deal a new game. A seed fixes this game and those that follow; no options are read."""
        if seed is not None:
            self._rng.seed(whole_number("seed", seed))
        count = len(self.possible_agents)
        self._state = sh.deal(count, self._state.rules, seed=self._rng.getrandbits(256))
        self._moves_made = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[self._state.turn]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}

    def view(self, agent: str) -> sh.View:
        """Return an agent's view, from which its observation is made. A bot can play on it."""
        return sh.view_for(self._state, self.possible_agents.index(agent))

    def legal_actions(self, view: sh.View) -> dict[int, sh.Move]:
        """Return the move that each legal action stands for, in any view of such a table."""
        return self._actions.legal(view)

    def encode(self, view: sh.View) -> Observation:
        """Return the observation for any seat's view of such a table, to use a policy as a bot."""
        mask = np.zeros(len(self._actions), np.int8)
        mask[list(self.legal_actions(view))] = 1
        return {"observation": observation(view), "action_mask": mask}

    def observe(self, agent: str) -> Observation:
        """Return what an agent sees. Only the selected agent's mask allows anything."""
        seen = self.encode(self.view(agent))
        if agent != self.agent_selection or self._moves_made >= self._max_moves:
            seen["action_mask"][:] = 0
        return seen

    def step(self, action: int | None) -> None:
        """Make the selected agent's move. An agent whose game has ended gives ``None``.

        :raises ValueError: if the mask forbids the action. Nothing changes then.
        """
        if not self.agents:
            raise sh.TableError("The game has ended: call reset() for the next one.")
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        moves = self.legal_actions(self.view(agent))
        number = whole_number("action", action)
        if number not in moves:
            raise ValueError(f"Action {number} is illegal now: the mask allows {sorted(moves)}.")
        self._state = sh.apply_move(self._state, moves[number])
        self._moves_made += 1
        self.agent_selection = self.possible_agents[self._state.turn]
        if self._state.is_over or self._moves_made >= self._max_moves:
            self._finish()
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        count = len(self.agents)
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = 1 - 2 * (expected_place(self._state, seat) - 1) / (count - 1)
        self.terminations = dict.fromkeys(self.agents, self._state.is_over)
        self.truncations = dict.fromkeys(self.agents, not self._state.is_over)
        self._accumulate_rewards()

    def render(self) -> str | None:
        """Describe the table as a spectator sees it, in the way that ``render_mode`` asks."""
        text = describe(sh.view_for(self._state, None), self.possible_agents)
        if self.render_mode == "human":
            print(text, end="\n\n")
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Do nothing: the environment holds no resources."""
