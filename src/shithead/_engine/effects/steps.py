"""The steps that turns, edits and resignations share."""

from shithead._engine.effects.draft import Draft
from shithead._engine.shortcuts.hands import with_unseen_cards
from shithead._model.actions import events
from shithead._model.table.seats import seat_after


def refill(draft: Draft, seat: int) -> None:
    """Draw until the hand has its full size again, as far as the stock goes."""
    if (missing := draft.rules.hand_size - len(draft.players[seat].hand)) <= 0:
        return
    drawn, draft.stock = draft.stock[:missing], draft.stock[missing:]
    draft.players[seat] = with_unseen_cards(draft.players[seat], drawn)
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
    """Let the next player move."""
    draft.turn = seat_after(draft, draft.turn, draft.direction)


def drop_decision(draft: Draft) -> None:
    """Let the player on turn owe no call or aim, because it was made or has lapsed."""
    if draft.extras.decision:
        draft.extras = draft.extras._replace(decision=None)


def forget_call(draft: Draft) -> None:
    """End a call of "lower", because the card to beat has changed."""
    if draft.extras.called_lower:
        draft.extras = draft.extras._replace(called_lower=False)


def end_follow_up(draft: Draft) -> None:
    """End the last player's chance to follow up."""
    if draft.extras.follow_up:
        draft.extras = draft.extras._replace(follow_up=None)
