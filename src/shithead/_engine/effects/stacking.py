"""The stacking round, in which each player has one turn to lay cards on equal face-up cards."""

import attrs

from shithead._engine.effects.draft import Draft
from shithead._engine.effects.first_player import begin_play
from shithead._engine.effects.steps import refill
from shithead._engine.shortcuts.hands import without_hand_cards
from shithead._model.actions.events import CardStacked
from shithead._model.cards.card import Card
from shithead._model.table.seats import from_dealers_left, is_in, seat_after
from shithead._model.table.stacks import as_row, by_slot, slot_of_rank
from shithead._model.table.state import STACKING


def begin_stacking(draft: Draft) -> None:
    """Start the round on the dealer's left."""
    draft.phase, draft.turn = STACKING, seat_after(draft, draft.dealer, 1)


def stack(draft: Draft, card: Card, target: int) -> None:
    """Lay a hand card on the target's lowest slot of its rank, and draw a card for it."""
    seat = draft.turn
    draft.players[seat] = without_hand_cards(draft.players[seat], (card,))
    owner = draft.players[target]
    slots, slot = by_slot(owner.face_up, owner.stacked), slot_of_rank(owner.face_up, card.rank)
    assert slot is not None
    slots[slot].append(card)
    draft.players[target] = attrs.evolve(owner, stacked=as_row(slots)[1])
    if draft.log:
        draft.log.events.append(CardStacked(seat, card, target, slot))
    refill(draft, seat)


def end_stacking_turn(draft: Draft) -> None:
    """Let the next player stack or, when all have had their turn, begin play."""
    seats = from_dealers_left(draft.dealer, len(draft.players))
    if later := [seat for seat in seats[seats.index(draft.turn) + 1 :] if is_in(draft, seat)]:
        draft.turn = later[0]
    else:
        begin_play(draft)
