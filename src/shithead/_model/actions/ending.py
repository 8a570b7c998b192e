"""The ways in which a game ends."""

import enum


class Ending(enum.StrEnum):
    """How a game ended. If several endings come at once, the first in this order counts."""

    LAST_PLAYER = enum.auto()
    """Only one player was left."""
    FIRST_OUT = enum.auto()
    """A player went out under ``first_out_wins``."""
    STALEMATE = enum.auto()
    """The pile was picked up ``stalemate_pickups`` times with no progress."""
    DECLARED = enum.auto()
    """An edit with a ``ranking`` ended the game."""
