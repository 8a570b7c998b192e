"""The first reason to refuse a move, a function for each kind of move."""

from typing import assert_never

from shithead._engine.allowed.pile import judge, may_cut_in
from shithead._engine.allowed.plays import (
    joined_plays,
    open_cards,
    plays_on_turn,
    plays_out_of_turn,
)
from shithead._engine.shortcuts.play_cache import Plays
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
from shithead._model.cards.card import Card
from shithead._model.cards.card_sets import Cards, holds, in_order
from shithead._model.cards.demand import Decision, Way
from shithead._model.messages.arguments import wrong_type
from shithead._model.messages.reasons import Reason
from shithead._model.table.players import FACE_DOWN, FACE_UP, HAND, Player, PlayerView, Zone
from shithead._model.table.state import OVER, PLAY, SETUP, Table

# Looking a member up on its enum is slow on Python 3.11, and most listings meet these.
_EMPTY_PILE, _MUST_PLAY = Reason.EMPTY_PILE, Reason.MUST_PLAY


def find_fault(table: Table, seat: int | None, hand: Cards, move: Move) -> Reason | None:
    """Return the first reason to refuse the move, or ``None`` if it is legal."""
    if table.phase is not PLAY or seat != table.turn or table.decision:
        return _fault_outside_a_turn(table, seat, hand, move)
    if isinstance(move, Play):
        return _holding_fault(table, seat, hand, move.cards) or judge(table, seat, move.cards).fault
    player = table.players[seat]
    if isinstance(move, PickUp):
        plays = plays_on_turn(table, seat, hand, distinct=True)
        return pickup_fault(table, player, hand, move.card, plays)
    if isinstance(move, Flip):
        return _flip_fault(player, move.slot)
    if isinstance(move, Gamble):
        return gamble_fault(table, player)
    if isinstance(move, Call | Aim | Wait):
        return Reason.NOT_ASKED
    _check_is_move(move)
    if isinstance(move, ChooseFaceUp):
        return _choice_fault(table, seat, hand, move.cards)
    assert_never(move)


def _check_is_move(move: object) -> None:
    if not isinstance(move, Move):
        raise wrong_type("move", "a Move, such as Play('7H')", move)


def _fault_outside_a_turn(table: Table, seat: int | None, hand: Cards, move: Move) -> Reason | None:
    _check_is_move(move)
    if table.phase is OVER:
        return Reason.GAME_OVER
    if isinstance(move, ChooseFaceUp):
        return _choice_fault(table, seat, hand, move.cards)
    if table.phase is SETUP:
        return Reason.WRONG_PHASE
    if seat == table.turn:
        return None if _settles_decision(table, move) else Reason.DECISION_OWED
    if seat is not None and _is_allowed_out_of_turn(table, seat, hand, move):
        return None
    return Reason.NOT_YOUR_TURN


def choosable_cards(player: Player | PlayerView, hand: Cards) -> Cards:
    """Return the hand and the face-up cards together, sorted."""
    return in_order(hand + player.face_up_cards)


def _choice_fault(table: Table, seat: int | None, hand: Cards, cards: Cards) -> Reason | None:
    if seat is None:
        return Reason.NOT_YOUR_TURN if table.phase is SETUP else Reason.WRONG_PHASE
    player = table.players[seat]
    if player.ready:
        return Reason.ALREADY_CHOSEN
    if len(cards) != table.rules.table_size:
        return Reason.WRONG_COUNT
    return None if holds(choosable_cards(player, hand), cards) else Reason.NOT_HELD


def decisions(table: Table) -> tuple[Call | Aim, ...]:
    """List the moves that settle the decision which the seat on turn owes."""
    if table.decision is Decision.CALL:
        return Call(Way.HIGHER), Call(Way.LOWER)
    excluded = (table.turn, *table.finish_order, *table.resigned)
    return tuple([Aim(seat) for seat in range(len(table.players)) if seat not in excluded])


def _settles_decision(table: Table, move: Move) -> bool:
    # By fields, since a subclass of a move does not equal its base.
    if isinstance(move, Call):
        return Call(move.way) in decisions(table)
    return isinstance(move, Aim) and Aim(move.target) in decisions(table)


def _is_allowed_out_of_turn(table: Table, seat: int, hand: Cards, move: Move) -> bool:
    if isinstance(move, Wait):
        return bool(plays_out_of_turn(table, seat, hand, distinct=True))
    return (
        isinstance(move, Play)
        and _holding_fault(table, seat, hand, move.cards) is None
        and may_cut_in(table, seat, move.cards)
        and judge(table, seat, move.cards).fault is None
    )


def _holding_fault(table: Table, seat: int, hand: Cards, cards: Cards) -> Reason | None:
    """Check that the cards make a play, whatever lies on the pile."""
    held = hand or open_cards(table.players[seat], hand)  # most plays are spared the call
    if not held:
        return Reason.WRONG_ZONE
    if not cards:
        return Reason.WRONG_COUNT
    if cards[0].rank is not cards[-1].rank:
        return Reason.MIXED_RANKS
    if holds(held, cards) or Play(cards) in joined_plays(table, seat, hand):
        return None
    return Reason.NOT_HELD


def takes_a_card_along(table: Table, zone: Zone | None) -> bool:
    """Tell whether a player who plays from this zone must name a face-up card to pick up."""
    return table.rules.pickup_takes_face_up and zone is FACE_UP


def pickup_fault(
    table: Table, player: Player | PlayerView, hand: Cards, card: Card | None, plays: Plays
) -> Reason | None:
    """Return the first reason why the player on turn may not pick up, taking ``card`` along.

    ``plays`` are those allowed to that player.
    """
    zone = HAND if hand else player.zone
    if card and (fault := _named_card_fault(table, player, zone, card)):
        return fault
    if zone is FACE_DOWN:
        return Reason.WRONG_ZONE
    # Custom rules can ban every lead. The player then picks up nothing, so a move always exists.
    if plays and not table.pile:
        return _EMPTY_PILE
    if takes_a_card_along(table, zone):
        return None if card else Reason.CARD_REQUIRED
    return _MUST_PLAY if plays and not table.rules.voluntary_pickup else None


def _named_card_fault(
    table: Table, player: Player | PlayerView, zone: Zone | None, card: Card
) -> Reason | None:
    if not table.rules.pickup_takes_face_up:
        return Reason.RULE_OFF
    if zone is not FACE_UP:
        return Reason.WRONG_ZONE
    return None if card in player.face_up else Reason.NOT_HELD


def _flip_fault(player: Player | PlayerView, slot: int) -> Reason | None:
    if player.zone is not FACE_DOWN:
        return Reason.WRONG_ZONE
    return None if slot in player.face_down_slots else Reason.EMPTY_SLOT


def gamble_fault(table: Table, player: Player | PlayerView) -> Reason | None:
    """Return the first reason why the player on turn may not gamble."""
    if not table.rules.stock_gamble:
        return Reason.RULE_OFF
    if player.zone is FACE_DOWN:
        return Reason.WRONG_ZONE
    if not table.pile:
        return Reason.EMPTY_PILE
    return None if table.stock_count else Reason.EMPTY_STOCK
