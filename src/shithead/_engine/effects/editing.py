"""What an edit does."""

from shithead._engine.effects.draft import Draft
from shithead._engine.effects.steps import draw, end_game, go_out, pass_turn, reverse
from shithead._engine.effects.transfers import move_cards
from shithead._model.actions.edits import Edit
from shithead._model.actions.events import CardsMoved
from shithead._model.actions.spots import Area, Movement, as_seen_by
from shithead._model.messages.errors import TableError
from shithead._model.table.seats import checked_seat, clockwise_from
from shithead._model.table.state import OVER, SETUP, GameState


def edit_table(draft: Draft, edit: Edit) -> None:
    """Move the cards, set the direction and the turn, and leave a game that can go on."""
    _check(draft, edit)
    movements = move_cards(draft, edit.transfers)
    if draft.phase is SETUP and _sizes(draft) != _sizes(draft.before):
        raise TableError("In set-up every hand, row, the pile and the stock must keep its size.")
    if movements and draft.log:
        draft.log.events.append(CardsMoved(tuple(as_seen_by(None, each) for each in movements)))
        draft.log.moved.append(movements)
    if edit.direction == -draft.direction:
        reverse(draft)
    _settle_turn(draft, edit, _touches_pile(movements))
    _settle_players(draft)


def _check(draft: Draft, edit: Edit) -> None:
    if draft.phase is OVER:
        raise TableError("The game is over, so it cannot be edited.")
    if draft.phase is SETUP and (edit.turn, edit.direction) != (None, None):
        raise TableError("In set-up the turn and the direction cannot be set.")
    if edit.turn is not None:
        checked_seat(edit.turn, len(draft.players), "turn")
    if edit.direction not in (None, 1, -1):
        raise TableError(f"The direction must be 1 or -1, not {edit.direction}.")


def _sizes(table: Draft | GameState) -> list[object]:
    seats = [(len(p.hand), len(p.face_up_cards), len(p.face_down_slots)) for p in table.players]
    return [len(table.pile), len(table.stock), *seats]


def _touches_pile(movements: list[Movement]) -> bool:
    return any(Area.PILE in (each.source.area, each.target.area) for each in movements)


def _settle_turn(draft: Draft, edit: Edit, touches_pile: bool) -> None:
    if touches_pile:
        draft._called_lower = False
    if edit.turn is not None:
        draft.turn, draft.decision = edit.turn, None
    elif draft.decision and (touches_pile or draft.players[draft.turn].zone is None):
        pass_turn(draft)


def _settle_players(draft: Draft) -> None:
    """Let empty hands draw, and players without cards go out."""
    out = draft.finish_order + draft.resigned
    for seat in clockwise_from(draft.turn, len(draft.players)):
        if seat in out or draft.players[seat].hand:
            continue
        if draft.stock:
            draw(draft, seat)
        elif draft.players[seat].zone is None:
            go_out(draft, seat)
    if draft.players_in() == 0:
        raise TableError("The edit would leave nobody with cards.")
    if draft.players_in() == 1:
        end_game(draft)
    elif draft.players[draft.turn].zone is None:
        pass_turn(draft)
