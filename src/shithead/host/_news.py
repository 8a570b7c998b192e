"""What a viewer is told. All that leaves a room for a player is built here."""

import attrs

from shithead import (
    ChooseFaceUp,
    Event,
    GameState,
    Move,
    Movement,
    Phase,
    Play,
    View,
    legal_moves,
    view_for,
)
from shithead._engine.reducer import enact_with_events
from shithead.host._game import Game
from shithead.host._people import Person
from shithead.host._seating import Seating
from shithead.host._time import Pace, turn_deadline
from shithead.ui import movements


@attrs.frozen(kw_only=True)
class Update:
    """All that one viewer is to be told. It holds no id, and no card that is hidden from them.

    Get one from :meth:`Room.update`, and send it to that viewer alone.
    """

    version: int
    """The room's version. Pass it as ``version`` with the viewer's next move, and as ``since``."""
    game: int
    """Which game of the room this is, from 1. It is 0 before the first deal."""
    names: tuple[str, ...]
    """The players' names, by seat. There are none before the first deal."""
    people: tuple[Person, ...]
    """The players by seat, then the queue, then all others who have a result, bots too."""
    view: View | None
    """What the viewer sees of the game, or ``None`` before the first deal."""
    moves: tuple[Move, ...]
    """The viewer's distinct legal moves that need a button: all but :class:`~shithead.Play`,
    :class:`~shithead.ChooseFaceUp` and :class:`~shithead.Wait`."""
    events: tuple[Event, ...]
    """What has happened in this game since the version that was asked for."""
    movements: tuple[Movement, ...]
    """Where the cards went in those events, as this viewer sees it."""
    deadline: float | None
    """When the turn clock runs out, on the host's clock, or ``None`` if it is not running."""
    revealed: GameState | None
    """The final state, with every card, once the game is over. Until then it is ``None``."""


def update_for(
    who: str | None, since: int | None, game: Game | None, seating: Seating, pace: Pace
) -> Update:
    """Build a viewer's update. It depends on the viewer only through their seat."""
    seat, state = seating.seat_of(who), game.record.state if game else None
    view = view_for(state, seat) if state else None
    events, moved = _story(game, since, seat) if game and since is not None else ((), ())
    return Update(
        version=game.version if game else 0,
        game=game.number if game else 0,
        names=seating.seats,
        people=seating.listed,
        view=view,
        moves=_buttons(view) if view else (),
        events=events,
        movements=moved,
        deadline=turn_deadline(game, seating, pace),
        revealed=state if state and state.is_over else None,
    )


def _buttons(view: View) -> tuple[Move, ...]:
    if view.seat != view.turn or view.phase is Phase.SETUP:
        return ()  # such a seat can only play cards, choose them or wait
    moves = legal_moves(view, distinct=True)
    return tuple([move for move in moves if not isinstance(move, Play | ChooseFaceUp)])


def _story(
    game: Game, since: int, seat: int | None
) -> tuple[tuple[Event, ...], tuple[Movement, ...]]:
    """Replay the entries after a version, for their events and movements."""
    entries = game.entries_since(since)
    if not entries:
        return (), ()
    events: list[Event] = []
    moved: list[Movement] = []
    state = game.state_before(len(entries))
    for entry in entries:
        moved += movements(state, entry, viewer=seat)
        state, happened = enact_with_events(state, entry)
        events += happened
    return tuple(events), tuple(moved)
