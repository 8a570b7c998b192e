"""The steps that turns, edits and resignations share."""

from shithead._engine.effects.draft import Draft
from shithead._engine.shortcuts.building import new_player
from shithead._model.actions import events
from shithead._model.cards.card_sets import in_order
from shithead._model.table.seats import seat_after
from shithead._model.table.state import OVER


def draw(draft: Draft, seat: int) -> None:
    """Refill a short hand, as far as the stock goes."""
    player = draft.players[seat]
    if (missing := draft.rules.hand_size - len(player.hand)) <= 0:
        return
    drawn, draft.stock = draft.stock[:missing], draft.stock[missing:]
    hand = in_order(player.hand + drawn)
    draft.players[seat] = new_player(hand, player.known, player.face_up, player.face_down)
    if draft.log:
        draft.log.events.append(events.CardsDrawn(seat, len(drawn)))
        draft.log.drawn.append(drawn)


def reverse(draft: Draft) -> None:
    """Turn the direction of play round."""
    draft.direction = -draft.direction
    if draft.log:
        draft.log.events.append(events.DirectionReversed(draft.direction))


def go_out(draft: Draft, seat: int) -> None:
    """Give a player without cards the best free place."""
    draft.finish_order += (seat,)
    if draft.log:
        draft.log.events.append(events.PlayerOut(seat, len(draft.finish_order)))


def pass_turn(draft: Draft) -> None:
    """Let the next player move. A decision that is still owed lapses."""
    out = draft.finish_order + draft.resigned
    draft.turn = seat_after(draft.turn, draft.direction, len(draft.players), out)
    draft.decision = None


def end_game(draft: Draft) -> None:
    """Stop, with the turn at the one player who remains."""
    pass_turn(draft)
    draft.phase = OVER
