"""Finds the first reason to refuse a move. Each kind of move has its own function."""

from typing import assert_never

from shithead._engine.allowed.before_play import choice_fault, stack_fault
from shithead._engine.allowed.decisions import settles
from shithead._engine.allowed.pile import judge, may_cut_in
from shithead._engine.allowed.plays import (
    joined_plays,
    open_cards,
    plays_on_turn,
    plays_out_of_turn,
)
from shithead._engine.shortcuts.move_cache import Plays
from shithead._model.actions.moves import (
    Aim,
    Answer,
    Call,
    ChooseFaceUp,
    EndStacking,
    Flip,
    Gamble,
    Move,
    PickUp,
    Play,
    Stack,
    Wait,
    taken_along,
)
from shithead._model.cards.card_sets import Cards, holds, in_order
from shithead._model.messages.arguments import wrong_type
from shithead._model.messages.reasons import Reason
from shithead._model.rules.rule_set import Stacking
from shithead._model.table.players import FACE_DOWN, FACE_UP, HAND, Player, PlayerView, Zone
from shithead._model.table.state import OVER, PLAY, STACKING, Table


def find_fault(table: Table, seat: int | None, hand: Cards, move: Move) -> Reason | None:
    """Return the first reason to refuse the move, or ``None`` if it is legal."""
    if table.phase is not PLAY or seat != table.turn or table._extras.decision:
        return _fault_outside_a_turn(table, seat, hand, move)
    match move:
        case Play():
            cards = move.cards
            return _holding_fault(table, seat, hand, cards) or judge(table, seat, cards).fault
        case PickUp():
            plays = plays_on_turn(table, seat, hand, distinct=True)
            return pickup_fault(table, table.players[seat], hand, taken_along(move), plays)
        case Flip():
            return _flip_fault(table.players[seat], move.slot)
        case Gamble():
            return gamble_fault(table, seat, hand)
        case Call() | Aim() | Answer() | Wait():
            return Reason.NOT_ASKED
        case ChooseFaceUp():
            return choice_fault(table, seat, hand, move.cards)
        case Stack() | EndStacking():
            return Reason.WRONG_PHASE if _is_in_wrong_phase(table, move) else Reason.RULE_OFF
        case _:
            _check_is_move(move)
            assert_never(move)


def _check_is_move(move: object) -> None:
    if not isinstance(move, Move):
        raise wrong_type("move", "a Move, such as Play('7H')", move)


def _fault_outside_a_turn(table: Table, seat: int | None, hand: Cards, move: Move) -> Reason | None:
    """Check a move before or after play, out of turn, or while a decision is owed."""
    _check_is_move(move)
    if table.phase is OVER:
        return Reason.GAME_OVER
    if isinstance(move, ChooseFaceUp):
        return choice_fault(table, seat, hand, move.cards)
    if _is_in_wrong_phase(table, move):
        return Reason.WRONG_PHASE
    if seat != table.turn:
        return None if _is_allowed_out_of_turn(table, seat, hand, move) else Reason.NOT_YOUR_TURN
    if table.decision:
        return None if settles(table, table.decision, move) else Reason.DECISION_OWED
    return stack_fault(table, hand, move.card, move.target) if isinstance(move, Stack) else None


def _is_in_wrong_phase(table: Table, move: Move) -> bool:
    """Tell whether a move, other than a choice of face-up cards, belongs to another phase."""
    if isinstance(move, Stack | EndStacking) and table.rules.stacking is not Stacking.OFF:
        return table.phase is not STACKING
    return table.phase is not PLAY


def _is_allowed_out_of_turn(table: Table, seat: int | None, hand: Cards, move: Move) -> bool:
    if seat is None:
        return False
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
    held = open_cards(table.players[seat], hand)
    if not held:
        return Reason.WRONG_ZONE
    if not cards:
        return Reason.WRONG_COUNT
    if cards[0].rank is not cards[-1].rank:
        return Reason.MIXED_RANKS
    if holds(held, cards) or Play(cards) in joined_plays(table, seat, hand):
        return None
    return Reason.NOT_HELD


def pickup_fault(
    table: Table, player: Player | PlayerView, hand: Cards, along: Cards, plays: Plays
) -> Reason | None:
    """Return the first reason why the player on turn may not pick up, with these face-up cards.

    ``plays`` are those allowed to that player.
    """
    zone = HAND if hand else player.zone
    if along and (fault := _named_cards_fault(table, player, zone, along)):
        return fault
    if zone is FACE_DOWN:
        if not table.rules.pickup_before_flip:
            return Reason.WRONG_ZONE
        return None if table.pile else Reason.EMPTY_PILE
    # Custom rules can ban every lead. The player then picks up nothing, so a move always exists.
    if plays and not table.pile:
        return Reason.EMPTY_PILE
    if zone is FACE_UP and table.rules.pickup_takes_face_up:
        return None if along else Reason.CARD_REQUIRED
    return Reason.MUST_PLAY if plays and not table.rules.voluntary_pickup else None


def _named_cards_fault(
    table: Table, player: Player | PlayerView, zone: Zone | None, cards: Cards
) -> Reason | None:
    rules = table.rules
    if not rules.pickup_takes_face_up or (len(cards) > 1 and not rules.pickup_takes_set):
        return Reason.RULE_OFF
    if zone is not FACE_UP:
        return Reason.WRONG_ZONE
    if cards[0].rank is not cards[-1].rank:
        return Reason.MIXED_RANKS
    return None if holds(in_order(player.face_up_cards), cards) else Reason.NOT_HELD


def _flip_fault(player: Player | PlayerView, slot: int) -> Reason | None:
    if player.zone is not FACE_DOWN:
        return Reason.WRONG_ZONE
    return None if slot in player.face_down_slots else Reason.EMPTY_SLOT


def gamble_fault(table: Table, seat: int, hand: Cards) -> Reason | None:
    """Return the first reason why the player on turn may not gamble."""
    if not table.rules.stock_gamble:
        return Reason.RULE_OFF
    if table.players[seat].zone is FACE_DOWN:
        return Reason.WRONG_ZONE
    if not table.pile:
        return Reason.EMPTY_PILE
    if not table.stock_count:
        return Reason.EMPTY_STOCK
    if table.rules.gamble_only_when_stuck and plays_on_turn(table, seat, hand, distinct=True):
        return Reason.MUST_PLAY
    return None
