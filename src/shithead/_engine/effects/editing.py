"""What an edit does."""

from collections.abc import Mapping

from shithead._engine.effects.draft import Draft
from shithead._engine.effects.ending import end_if_over
from shithead._engine.effects.questions import ask
from shithead._engine.effects.steps import (
    drop_decision,
    end_follow_up,
    forget_call,
    go_out,
    pass_turn,
    refill,
    reverse,
)
from shithead._engine.effects.transfers import move_cards
from shithead._model.actions.edits import Edit, is_silent
from shithead._model.actions.events import CardsMoved
from shithead._model.actions.notes import Note, updated
from shithead._model.actions.spots import Area, Movement, as_seen_by
from shithead._model.messages.errors import TableError
from shithead._model.table.extras import size_fault
from shithead._model.table.seats import checked_seat, clockwise_from, is_in, players_in
from shithead._model.table.state import OVER, PLAY, SETUP, GameState


def edit_table(draft: Draft, edit: Edit) -> None:
    """Carry out an edit, and leave a game that can go on or is over."""
    _check(draft, edit)
    if edit.notes is not None:
        _set_notes(draft, edit.notes)
    if edit.ask:
        ask(draft, edit.ask)
    if edit.notes or edit.ask:
        _check_size(draft, edit)
    if not is_silent(edit):
        _change_table(draft, edit)


def _check(draft: Draft, edit: Edit) -> None:
    if draft.phase is OVER:
        raise TableError("The game is over, so it cannot be edited.")
    if draft.phase is not PLAY:
        if (edit.turn, edit.direction) != (None, None):
            raise TableError(f"In {_early_phase(draft)} the turn and the direction cannot be set.")
        if (edit.ranking, edit.ask) != (None, None):
            raise TableError(f"In {_early_phase(draft)} an edit cannot rank the players, or ask.")
    if edit.turn is not None:
        checked_seat(edit.turn, len(draft.players), "turn")
    if edit.direction not in (None, 1, -1):
        raise TableError(f"The direction must be 1 or -1, not {edit.direction}.")
    if edit.ask:
        checked_seat(edit.ask.seat, len(draft.players), "A question's seat")
    for index, seat in enumerate(ranking := edit.ranking or ()):
        checked_seat(seat, len(draft.players), "A seat in ranking")
        if seat in ranking[:index]:
            raise TableError(f"ranking names seat {seat} twice, but a seat has one place.")


def _early_phase(draft: Draft) -> str:
    return "set-up" if draft.phase is SETUP else "the stacking round"


def _set_notes(draft: Draft, changes: Mapping[str, Note | None]) -> None:
    draft.extras = draft.extras._replace(notes=updated(draft.extras.notes, changes))


def _check_size(draft: Draft, edit: Edit) -> None:
    """Refuse an edit if the state, or the edit itself, would be too large to load again."""
    extras = draft.extras
    fault = size_fault(extras.notes, [extras.question, *extras.waiting_questions])
    if fault := fault or size_fault(edit.notes or {}, [edit.ask]):
        raise TableError(fault)


def _change_table(draft: Draft, edit: Edit) -> None:
    """Move the cards, set the direction and the turn, and see what that means for the players."""
    start = draft.as_state()
    end_follow_up(draft)
    movements = move_cards(draft, edit.transfers)
    if draft.phase is not PLAY and _sizes(draft) != _sizes(start):
        raise TableError(
            f"In {_early_phase(draft)} every hand, row, the pile and the stock must keep its size."
        )
    if movements and draft.log:
        draft.log.events.append(CardsMoved(tuple(as_seen_by(None, each) for each in movements)))
        draft.log.moved.append(movements)
    if edit.direction == -draft.direction:
        reverse(draft)
    _settle_turn(draft, edit, _touches_pile(movements))
    _settle_players(draft)
    end_if_over(draft, start, edit.ranking)


def _sizes(table: Draft | GameState) -> list[object]:
    seats = [(len(p.hand), len(p.face_up_cards), len(p.face_down_slots)) for p in table.players]
    return [len(table.pile), len(table.stock), *seats]


def _touches_pile(movements: list[Movement]) -> bool:
    return any(Area.PILE in (each.source.area, each.target.area) for each in movements)


def _settle_turn(draft: Draft, edit: Edit, touches_pile: bool) -> None:
    if touches_pile:
        forget_call(draft)
    if edit.turn is not None:
        drop_decision(draft)
        draft.turn = edit.turn
    elif draft.extras.decision and (touches_pile or draft.players[draft.turn].zone is None):
        drop_decision(draft)
        pass_turn(draft)


def _settle_players(draft: Draft) -> None:
    """Let empty hands draw, and players without cards go out."""
    for seat in clockwise_from(draft.turn, len(draft.players)):
        if not is_in(draft, seat) or draft.players[seat].hand:
            continue
        if draft.stock:
            refill(draft, seat)
        elif draft.players[seat].zone is None:
            go_out(draft, seat)
    if players_in(draft) == 0:
        raise TableError("The edit would leave nobody with cards.")
    if not is_in(draft, draft.turn):
        pass_turn(draft)
