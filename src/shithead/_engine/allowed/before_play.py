"""What may be done in set-up and in the stacking round."""

from shithead._model.cards.card import Card
from shithead._model.cards.card_sets import Cards, holds, in_order
from shithead._model.messages.reasons import Reason
from shithead._model.rules.rule_set import Stacking
from shithead._model.table.players import Player, PlayerView
from shithead._model.table.stacks import slot_of_rank
from shithead._model.table.state import SETUP, Table


def choosable_cards(player: Player | PlayerView, hand: Cards) -> Cards:
    """Return the hand and the face-up cards together, sorted."""
    return in_order(hand + player.face_up_cards)


def choice_fault(table: Table, seat: int | None, hand: Cards, cards: Cards) -> Reason | None:
    """Return the first reason why a seat may not choose these face-up cards."""
    if seat is None:
        return Reason.NOT_YOUR_TURN if table.phase is SETUP else Reason.WRONG_PHASE
    player = table.players[seat]
    if player.ready:
        return Reason.ALREADY_CHOSEN
    if len(cards) != table.rules.table_size:
        return Reason.WRONG_COUNT
    return None if holds(choosable_cards(player, hand), cards) else Reason.NOT_HELD


def stack_fault(table: Table, hand: Cards, card: Card, target: int) -> Reason | None:
    """Return the first reason why the seat on turn may not stack this card on the target's."""
    if target != table.turn and table.rules.stacking is Stacking.OWN:
        return Reason.RULE_OFF
    if card not in hand:
        return Reason.NOT_HELD
    if not table.stock_count:
        return Reason.EMPTY_STOCK
    face_up = table.players[target].face_up if 0 <= target < len(table.players) else ()
    return Reason.NO_MATCH if slot_of_rank(face_up, card.rank) is None else None
