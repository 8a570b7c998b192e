"""The table in the middle of a move. The steps of the rule book change it, one after another."""

import attrs

from shithead._engine.shortcuts.building import new_state
from shithead._model.actions.events import Event
from shithead._model.actions.spots import Movement
from shithead._model.cards.card_sets import Cards
from shithead._model.table.state import GameState


@attrs.define
class Log:
    """A move's public events, and the hidden cards behind its draws and edits."""

    events: list[Event] = attrs.Factory(list)
    drawn: list[Cards] = attrs.Factory(list)  # one item for each CardsDrawn
    moved: list[list[Movement]] = attrs.Factory(list)  # one item for each CardsMoved


class Draft:
    """A mutable copy of a state, which never leaves the reducer.

    Events cost time, so a step builds them only if there is a ``log`` to take them. Under custom
    rules there is always a log, because ``after`` is given the events.
    """

    __slots__ = (
        "before", "burned", "dealer", "direction", "extras", "finish_order", "log", "phase",
        "pile", "players", "resigned", "rules", "stock", "turn",
    )  # fmt: skip

    def __init__(self, state: GameState, log: Log | None) -> None:
        self.before = state
        self.log = (log or Log()) if state.rules.custom else log
        self.rules = state.rules
        self.phase = state.phase
        self.players = [*state.players]
        self.stock = state.stock
        self.pile = state.pile
        self.burned = state.burned
        self.dealer = state.dealer
        self.turn = state.turn
        self.direction = state.direction
        self.finish_order = state.finish_order
        self.resigned = state.resigned
        self.extras = state._extras

    def as_state(self) -> GameState:
        """Return the state that the draft has become so far."""
        return new_state(self, tuple(self.players), self.stock, self.extras)
