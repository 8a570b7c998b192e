"""The table in the middle of a move. The steps of the rule book change it, one after another."""

import attrs

from shithead._model.card_sets import Cards
from shithead._model.events import Event
from shithead._model.seats import seat_after
from shithead._model.spots import Movement
from shithead._model.state import GameState


@attrs.define
class Log:
    """What happened: the public events, and the secrets behind two kinds of them, in order."""

    events: list[Event] = attrs.Factory(list)
    drawn: list[Cards] = attrs.Factory(list)  # one item for each CardsDrawn
    moved: list[list[Movement]] = attrs.Factory(list)  # one item for each CardsMoved


class Draft:
    """A mutable copy of a state, which never leaves the reducer.

    Events cost time, so a step builds them only if there is a ``log`` to take them.
    """

    __slots__ = (
        "before", "burned", "called_lower", "decision", "direction", "finish_order", "follow_up",
        "log", "phase", "pile", "players", "resigned", "rules", "stock", "turn",
    )  # fmt: skip

    def __init__(self, state: GameState, log: Log | None) -> None:
        self.before = state
        self.log = log
        self.rules = state.rules
        self.phase = state.phase
        self.players = list(state.players)
        self.stock = state.stock
        self.pile = state.pile
        self.burned = state.burned
        self.turn = state.turn
        self.direction = state.direction
        self.finish_order = state.finish_order
        self.resigned = state.resigned
        self.called_lower = state._called_lower
        self.decision = state.decision
        # Whatever is done ends a chance to follow up, unless it opens a new one.
        self.follow_up: tuple[int, int] | None = None

    def seat_after(self, seat: int) -> int:
        """Return the next seat that is still in, in the direction of play."""
        out = self.finish_order + self.resigned
        return seat_after(seat, self.direction, len(self.players), out)

    def players_in(self) -> int:
        """Count the seats that have neither gone out nor resigned."""
        return len(self.players) - len(self.finish_order) - len(self.resigned)

    def finished(self) -> GameState:
        """Return the state that the draft has become."""
        # Calling the class would first gather the keywords into a dict, which is slow.
        state = object.__new__(GameState)
        GameState.__init__(
            state,
            rules=self.rules,
            phase=self.phase,
            pile=self.pile,
            burned=self.burned,
            dealer=self.before.dealer,
            turn=self.turn,
            direction=self.direction,
            finish_order=self.finish_order,
            resigned=self.resigned,
            players=tuple(self.players),
            stock=self.stock,
            decision=self.decision,
            follow_up=self.follow_up,
            _called_lower=self.called_lower,
        )
        return state
