"""Leaving a game before its end."""

from shithead._engine.effects.draft import Draft
from shithead._engine.effects.ending import end_if_over
from shithead._engine.effects.setup import continue_setup
from shithead._engine.effects.stacking import end_stacking_turn
from shithead._engine.effects.steps import drop_decision, end_follow_up, pass_turn
from shithead._model.actions.events import PlayerResigned
from shithead._model.cards.card_sets import in_order
from shithead._model.messages.errors import TableError
from shithead._model.table.players import Player, all_cards_of
from shithead._model.table.state import OVER, PLAY, SETUP, STACKING


def give_up(draft: Draft, seat: int) -> None:
    """Burn a seat's cards, and give it the worst free place."""
    if draft.phase is OVER:
        raise TableError("The game is over, so nobody can resign.")
    cards = in_order(all_cards_of(draft.players[seat]))
    if not cards:
        raise TableError(f"Seat {seat} is out already, so it cannot resign.")

    if draft.log:
        place = len(draft.players) - len(draft.resigned)
        draft.log.events.append(PlayerResigned(seat, place, cards))
    empty = (None,) * draft.rules.table_size
    draft.players[seat] = Player((), (), empty, empty, ready=True)
    draft.burned = in_order(draft.burned + cards)
    draft.resigned += (seat,)
    end_follow_up(draft)

    end_if_over(draft, draft.before)
    if draft.phase is SETUP:
        continue_setup(draft)
    elif draft.phase is STACKING and draft.turn == seat:
        end_stacking_turn(draft)
    elif draft.phase is PLAY and draft.turn == seat:
        drop_decision(draft)
        pass_turn(draft)
