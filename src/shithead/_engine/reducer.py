"""The reducer's front door: check what is asked, and hand it to the rules that carry it out."""

from typing import assert_never

from shithead._engine.allowed.faults import find_fault
from shithead._engine.allowed.refusals import illegal_move
from shithead._engine.allowed.seat_argument import DEFAULT_SEAT, Default
from shithead._engine.consulting import edit_from, reject_edit
from shithead._engine.effects import turn
from shithead._engine.effects.draft import Draft, Log
from shithead._engine.effects.editing import edit_table
from shithead._engine.effects.resigning import give_up
from shithead._engine.effects.setup import choose_face_up
from shithead._model.actions.edits import Edit
from shithead._model.actions.entries import Edited, Entry, Moved, Resigned
from shithead._model.actions.events import CustomRuleApplied, Event, GameOver, TurnPassed
from shithead._model.actions.moves import (
    Aim,
    Call,
    ChooseFaceUp,
    Flip,
    Gamble,
    Move,
    PickUp,
    Play,
    Wait,
)
from shithead._model.messages.arguments import check_type, wrong_type
from shithead._model.messages.errors import TableError
from shithead._model.table.seats import checked_seat
from shithead._model.table.state import GameState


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
    return _make_move(state, seat, move, None)


def step(state: GameState, move: Move, *, seat: int) -> tuple[GameState, tuple[Event, ...]]:
    """Like :func:`apply_move`, but also return what happened. A :class:`Wait` gives no events.

    >>> state = sh.position(hands=["10C 5D", "4H"], pile="KD")
    >>> state, events = sh.step(state, sh.Play("10C"), seat=0)
    >>> [type(event).__name__ for event in events]
    ['CardsPlayed', 'PileBurned', 'TurnPassed']

    :raises IllegalMoveError: if the move is refused.
    """
    check_type("state", state, GameState)
    log = Log()
    after = _make_move(state, checked_seat(seat, len(state.players)), move, log)
    return after, () if isinstance(move, Wait) else _closed(log, after)


def resign(state: GameState, *, seat: int) -> tuple[GameState, tuple[Event, ...]]:
    """Take a seat out of the game, at any time, and return the new state with what happened.

    The seat's cards are burned and it takes the worst free place. Resigning is not a
    :obj:`Move`, so it is never listed and no bot picks it.

    >>> state, events = sh.resign(sh.deal(3, seed=1), seat=2)
    >>> state.loser, state.is_over
    (2, False)

    :raises TableError: if the seat is out, or the game is over.
    """
    return enact_with_events(state, Resigned(seat))


def apply_edit(state: GameState, edit: Edit) -> tuple[GameState, tuple[Event, ...]]:
    """Return the state after a host's edit, and what happened. No custom rule is asked.

    >>> state = sh.position(hands=["5C", "KD"], stock="2H 9S 4D")
    >>> penalty = sh.Edit([sh.Transfer(sh.Spot.stock(), sh.Spot.hand(0), 2)], turn=1)
    >>> state, events = sh.apply_edit(state, penalty)
    >>> state.players[0].hand, state.turn
    ((<Card 2H>, <Card 5C>, <Card 9S>), 1)

    :raises TableError: if the game is over, or the edit cannot be made. It names no card.
    """
    return enact_with_events(state, Edited(edit))


def enact_with_events(state: GameState, entry: Entry) -> tuple[GameState, tuple[Event, ...]]:
    """Return the state after an entry that is no wait, and its events."""
    log = Log()
    after = enact(state, entry, log)
    return after, _closed(log, after)


def enact(state: GameState, entry: Entry, log: Log | None = None) -> GameState:
    """Return the state after a record's entry."""
    check_type("state", state, GameState)
    if not isinstance(entry, Entry):
        raise wrong_type("An entry", "Moved, Resigned or Edited", entry)
    match entry:
        case Moved():
            return _make_move(state, checked_seat(entry.seat, len(state.players)), entry.move, log)
        case Resigned():
            draft = Draft(state, log)
            give_up(draft, checked_seat(entry.seat, len(state.players)))
            return _after_custom_rules(draft)
        case Edited():
            return _edited(state, entry.edit, log)
        case _:
            assert_never(entry)


def _closed(log: Log, state: GameState) -> tuple[Event, ...]:
    """Return the events with the one that ends them all."""
    if state.is_over:
        return *log.events, GameOver(state.places.index(len(state.players)))
    return *log.events, TurnPassed(state.turn)


def _make_move(state: GameState, seat: int, move: Move, log: Log | None) -> GameState:
    if reason := find_fault(state, seat, state.players[seat].hand, move):
        raise illegal_move(reason, state, seat, move)
    draft = Draft(state, log)
    if isinstance(move, Play):
        turn.play(draft, seat, move.cards)
    elif isinstance(move, PickUp):
        turn.pick_up(draft, move.card)
    elif isinstance(move, Flip):
        turn.flip(draft, move.slot)
    elif isinstance(move, ChooseFaceUp):
        choose_face_up(draft, seat, move.cards)
    elif isinstance(move, Gamble):
        turn.gamble(draft)
    elif isinstance(move, Call):
        turn.call(draft, move.way)
    elif isinstance(move, Aim):
        turn.aim(draft, move.target)
    elif isinstance(move, Wait):
        return state
    else:
        assert_never(move)
    return _after_custom_rules(draft) if state.rules.custom else draft.finished()


def _after_custom_rules(draft: Draft) -> GameState:
    """Let each custom rule in turn add an edit to what was done, until the game is over."""
    state, log = draft.finished(), draft.log
    for rule in state.rules.custom:
        assert log is not None
        if state.is_over:
            break
        if (edit := edit_from(rule, draft.before, state, log.events)) is not None:
            log.events.append(CustomRuleApplied(rule.name, rule.description))
            try:
                state = _edited(state, edit, log)
            except TableError as error:
                reject_edit(rule, error)
    return state


def _edited(state: GameState, edit: Edit, log: Log | None) -> GameState:
    draft = Draft(state, log)
    edit_table(draft, edit)
    return draft.finished()
