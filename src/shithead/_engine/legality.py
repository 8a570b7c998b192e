"""The rules of what may be done. They read only what the seat can see."""

from shithead._engine.seats import Table
from shithead._model.arguments import wrong_type
from shithead._model.card_sets import Cards, holds, in_order
from shithead._model.cards import Card, rank_of
from shithead._model.moves import ChooseFaceUp, Flip, Gamble, Move, PickUp, Play
from shithead._model.players import Player, PlayerView, Zone
from shithead._model.refusal import Reason
from shithead._model.state import OVER, PLAY, SETUP

# Looking a member up on its enum is slow on Python 3.11, and most listings meet these.
_EMPTY_PILE, _MUST_PLAY, _RULE_OFF = Reason.EMPTY_PILE, Reason.MUST_PLAY, Reason.RULE_OFF


def find_fault(table: Table, seat: int | None, hand: Cards, move: Move) -> Reason | None:
    """Return the first reason to refuse the move, or ``None`` if it is legal."""
    if table.phase is not PLAY or seat != table.turn:
        return _fault_outside_a_turn(table, seat, hand, move)
    player = table.players[table.turn]
    if isinstance(move, Play):
        return _play_fault(table, player, hand, move.cards)
    if isinstance(move, PickUp):
        can_play = not table.playable_ranks.isdisjoint(map(rank_of, open_cards(player, hand)))
        return pickup_fault(table, player, hand, move.card, can_play)
    if isinstance(move, Flip):
        return _flip_fault(player, move.slot)
    if isinstance(move, Gamble):
        return gamble_fault(table, player)
    return _fault_outside_a_turn(table, seat, hand, move)


def _fault_outside_a_turn(table: Table, seat: int | None, hand: Cards, move: Move) -> Reason | None:
    if not isinstance(move, Move):
        raise wrong_type("move", "a Move, such as Play('7H')", move)
    if table.phase is OVER:
        return Reason.GAME_OVER
    if isinstance(move, ChooseFaceUp):
        return _choice_fault(table, seat, hand, move.cards)
    return Reason.WRONG_PHASE if table.phase is SETUP else Reason.NOT_YOUR_TURN


def open_cards(player: Player | PlayerView, hand: Cards) -> Cards:
    """Return the cards that the player plays from, sorted: the hand, else the face-up cards."""
    return hand or in_order(player.face_up_cards)


def choosable_cards(player: Player | PlayerView, hand: Cards) -> Cards:
    """Return the hand and the face-up cards together, sorted."""
    return in_order(hand + player.face_up_cards)


def may_join_face_up(table: Table) -> bool:
    """Tell whether a play that holds the whole hand may add face-up cards."""
    return table.rules.hand_joins_face_up and not table.stock_count


def _choice_fault(table: Table, seat: int | None, hand: Cards, cards: Cards) -> Reason | None:
    if seat is None:
        return Reason.NOT_YOUR_TURN if table.phase is SETUP else Reason.WRONG_PHASE
    player = table.players[seat]
    if player.ready:
        return Reason.ALREADY_CHOSEN
    if len(cards) != table.rules.table_size:
        return Reason.WRONG_COUNT
    return None if holds(choosable_cards(player, hand), cards) else Reason.NOT_HELD


def _play_fault(
    table: Table, player: Player | PlayerView, hand: Cards, cards: Cards
) -> Reason | None:
    held = open_cards(player, hand)
    if not held:
        return Reason.WRONG_ZONE
    if not cards:
        return Reason.WRONG_COUNT
    rank = cards[0].rank
    if cards[-1].rank is not rank:
        return Reason.MIXED_RANKS
    if not holds(held, cards) and not (
        may_join_face_up(table)
        and holds(cards, hand)
        and holds(choosable_cards(player, hand), cards)
    ):
        return Reason.NOT_HELD
    if rank in table.playable_ranks:
        return None
    to_beat = table.to_beat
    assert to_beat is not None  # or every rank would be playable
    return Reason.TOO_HIGH if rank > to_beat.rank else Reason.TOO_LOW


def pickup_fault(
    table: Table, player: Player | PlayerView, hand: Cards, card: Card | None, can_play: bool
) -> Reason | None:
    """Return the first reason why the player on turn may not pick up, taking ``card`` along."""
    rules = table.rules
    if card and not rules.pickup_takes_face_up:
        return Reason.RULE_OFF
    if (card and hand) or not (hand or any(player.face_up)):
        return Reason.WRONG_ZONE
    if card and card not in player.face_up:
        return Reason.NOT_HELD
    if not table.pile:
        return _EMPTY_PILE
    if not hand and rules.pickup_takes_face_up:
        return None if card else Reason.CARD_REQUIRED
    return _MUST_PLAY if can_play and not rules.voluntary_pickup else None


def _flip_fault(player: Player | PlayerView, slot: int) -> Reason | None:
    if player.zone is not Zone.FACE_DOWN:
        return Reason.WRONG_ZONE
    return None if slot in player.face_down_slots else Reason.EMPTY_SLOT


def gamble_fault(table: Table, player: Player | PlayerView) -> Reason | None:
    """Return the first reason why the player on turn may not gamble."""
    if not table.rules.stock_gamble:
        return _RULE_OFF
    if player.zone is Zone.FACE_DOWN:
        return Reason.WRONG_ZONE
    if not table.pile:
        return Reason.EMPTY_PILE
    return None if table.stock_count else Reason.EMPTY_STOCK
