"""The reducer's front door: check a move, then hand it to the rules that carry it out."""

from shithead._engine import turn
from shithead._engine.legality import find_fault
from shithead._engine.refusals import explain
from shithead._engine.seats import DEFAULT_SEAT, Default, checked_seat
from shithead._engine.setup import choose_face_up
from shithead._model.arguments import check_type, wrong_type
from shithead._model.errors import IllegalMoveError
from shithead._model.events import Event, GameOver, TurnPassed
from shithead._model.moves import ChooseFaceUp, Flip, Move, PickUp, Play
from shithead._model.state import GameState


def apply_move(state: GameState, move: Move, *, seat: int | Default = DEFAULT_SEAT) -> GameState:
    """Return the state after a move. The old state is untouched.

    >>> state = sh.position(hands=["5C KD", "4H"], pile="9D")
    >>> after = sh.apply_move(state, sh.Play("KD"))
    >>> after.pile, after.turn
    ((<Card 9D>, <Card KD>), 1)

    :param seat: who moves; by default the state's ``turn``. A server should always give it.
    :raises IllegalMoveError: if the move is refused.
    """
    if not isinstance(state, GameState):
        raise wrong_type("state", "a GameState", state)
    seat = state.turn if seat is DEFAULT_SEAT else checked_seat(seat, len(state.players))
    return _reduce(state, seat, move, None)


def step(state: GameState, move: Move, *, seat: int) -> tuple[GameState, tuple[Event, ...]]:
    """Like :func:`apply_move`, but also return what happened.

    >>> state = sh.position(hands=["10C 5D", "4H"], pile="KD")
    >>> state, events = sh.step(state, sh.Play("10C"), seat=0)
    >>> [type(event).__name__ for event in events]
    ['CardsPlayed', 'PileBurned', 'TurnPassed']

    :raises IllegalMoveError: if the move is refused.
    """
    check_type("state", state, GameState)
    log: list[Event] = []
    after = _reduce(state, checked_seat(seat, len(state.players)), move, log)
    return after, (*log, closing_event(after))


def closing_event(state: GameState) -> Event:
    """Return the event that ends whatever led to this state."""
    if not state.is_over:
        return TurnPassed(state.turn)
    return GameOver(state.places.index(len(state.players)))


def _reduce(state: GameState, seat: int, move: Move, log: turn.Log) -> GameState:
    hand = state.players[seat].hand
    reason = find_fault(state, seat, hand, move)
    if reason is not None:
        raise IllegalMoveError(explain(reason, state, seat, hand, move), reason, move, seat)
    if isinstance(move, Play):
        return turn.play(state, move.cards, log)
    if isinstance(move, PickUp):
        return turn.pick_up(state, move.card, log)
    if isinstance(move, Flip):
        return turn.flip(state, move.slot, log)
    if isinstance(move, ChooseFaceUp):
        return choose_face_up(state, seat, move.cards, log)
    return turn.gamble(state, log)
