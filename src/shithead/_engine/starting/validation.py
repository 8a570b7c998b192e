"""What must hold of a state or a view that the engine did not make, so that it can be played.

Each check yields its faults. Only the first is ever asked for, so a check may rely on all those
before it.
"""

import collections
from collections.abc import Iterator

from shithead._engine.starting.dealing import player_count_fault
from shithead._engine.starting.extras_validation import Fault, extras_faults
from shithead._engine.views import view_for, visible_cards
from shithead._model.actions.ending import Ending
from shithead._model.cards.card_sets import Cards, holds
from shithead._model.messages.wording import counted
from shithead._model.rules.rule_set import RuleSet, Stacking
from shithead._model.table.players import Player, PlayerView, all_cards_of, cards_left
from shithead._model.table.seats import from_dealers_left
from shithead._model.table.state import GameState, Phase, View


def state_fault(state: GameState) -> Fault | None:
    """Return the first thing that is wrong with a state."""
    return next(_state_faults(state), None)


def view_fault(view: View) -> Fault | None:
    """Return the first thing that is wrong with a view."""
    return next(_view_faults(view), None)


def placed_cards(state: GameState) -> Cards:
    """Return every card that the state has anywhere."""
    cards = [*state.stock, *state.pile, *state.burned]
    for player in state.players:
        cards += all_cards_of(player)
    return tuple(cards)


def _state_faults(state: GameState) -> Iterator[Fault]:
    yield from _size_faults(len(state.players), state.rules)
    for seat, player in enumerate(state.players):
        yield from _slot_faults(f"players[{seat}].face_down", len(player.face_down), state.rules)
        yield from _face_up_faults(f"players[{seat}]", player, state.rules)
        if not holds(player.hand, player.known):
            yield f"players[{seat}].known", "Known cards must be part of the hand."
    yield from _copy_faults(placed_cards(state), state.rules)
    yield from _view_faults(view_for(state, None))


def _view_faults(view: View) -> Iterator[Fault]:
    yield from _size_faults(len(view.players), view.rules)
    yield from _number_faults(view)
    yield from _player_faults(view)
    yield from _card_faults(view)
    yield from _progress_faults(view)
    yield from extras_faults(view)
    if view.phase is Phase.SETUP:
        yield from _setup_faults(view)
    if view.phase is Phase.STACKING:
        yield from _stacking_round_faults(view)


def _size_faults(count: int, rules: RuleSet) -> Iterator[Fault]:
    if cause := player_count_fault(count, rules):
        yield "players", cause


def _slot_faults(field: str, length: int, rules: RuleSet) -> Iterator[Fault]:
    if length != rules.table_size:
        yield field, f"These rules give a player {counted(rules.table_size, 'slot')}, not {length}."


def _face_up_faults(path: str, player: Player | PlayerView, rules: RuleSet) -> Iterator[Fault]:
    yield from _slot_faults(f"{path}.face_up", len(player.face_up), rules)
    yield from _slot_faults(f"{path}.stacked", len(player.stacked), rules)
    if any(player.stacked) and rules.stacking is Stacking.OFF:
        yield f"{path}.stacked", "Cards cannot be stacked under rules without stacking."
    for card, stacked in zip(player.face_up, player.stacked, strict=True):
        if any(card is None or each.rank is not card.rank for each in stacked):
            yield f"{path}.stacked", "A stacked card must lie on a face-up card of its rank."


def _copy_faults(cards: Cards, rules: RuleSet) -> Iterator[Fault]:
    in_deck = collections.Counter(rules.deck)
    for card, copies in collections.Counter(cards).items():
        if copies > in_deck[card]:
            yield "", f"The deck has {in_deck[card]} of the card {card}, not {copies}."


def _number_faults(view: View) -> Iterator[Fault]:
    seats = {
        "dealer": [view.dealer],
        "turn": [view.turn],
        "seat": [] if view.seat is None else [view.seat],
        "finish_order": view.finish_order,
        "resigned": view.resigned,
    }
    for field, numbers in seats.items():
        for seat in numbers:
            if not 0 <= seat < len(view.players):
                yield field, f"Seats run from 0 to {len(view.players) - 1}, so {seat} is none."
    if view.direction not in (1, -1):
        yield "direction", f"The direction must be 1 or -1, not {view.direction}."
    if view.stock_count < 0:
        yield "stock_count", "A count cannot be negative."


def _player_faults(view: View) -> Iterator[Fault]:
    slots = range(view.rules.table_size)
    for seat, player in enumerate(view.players):
        path = f"players[{seat}]"
        yield from _face_up_faults(path, player, view.rules)
        if player.face_down_slots != tuple(n for n in slots if n in player.face_down_slots):
            yield f"{path}.face_down_slots", f"Slots run from 0 to {slots[-1]}, each once."
        if player.hand_count < len(player.known):
            yield f"{path}.hand_count", "A count cannot be negative, or less than the known cards."
    own = None if view.seat is None else view.players[view.seat]
    if len(view.hand) != (own.hand_count if own else 0):
        yield "hand", "The hand must have as many cards as its seat's hand_count."
    if own and not holds(view.hand, own.known):
        yield "hand", "The hand must hold its seat's known cards."


def _card_faults(view: View) -> Iterator[Fault]:
    yield from _copy_faults(visible_cards(view), view.rules)
    total = view.stock_count + len(view.pile) + len(view.burned)
    total += sum(map(cards_left, view.players))
    if total != len(view.rules.deck):
        yield "", f"The cards must add up to the deck's {len(view.rules.deck)}, not {total}."


def _progress_faults(view: View) -> Iterator[Fault]:
    out = [seat for seat, player in enumerate(view.players) if player.zone is None]
    still_in = len(view.players) - len(out)
    if sorted(view.finish_order + view.resigned) != out:
        cause = (
            f"The seats that went out or resigned must be those without cards, once each: {out}."
        )
        yield "finish_order", cause
    if view.is_over and view.ending is Ending.LAST_PLAYER and still_in != 1:
        yield "phase", f"A game is over when one seat has cards, and here {still_in} have."
    if not view.is_over and still_in < 2:
        yield "phase", f"A game in progress needs two seats with cards, and has {still_in}."
    if view.turn in out:
        yield "turn", f"Seat {view.turn} has no cards, so it cannot be on turn."
    # Resignations can end a game in set-up, before the last player has chosen.
    may_be_choosing = view.phase is Phase.SETUP or view.ending is Ending.LAST_PLAYER
    for seat, player in enumerate(view.players):
        if view.stock_count and seat not in out and not player.hand_count:
            yield f"players[{seat}]", "A hand cannot be empty while the stock has cards."
        if not player.ready and (seat in out or not may_be_choosing):
            yield f"players[{seat}].ready", "A seat that is in play, or out, must have chosen."


def _setup_faults(view: View) -> Iterator[Fault]:
    slots, hand_size = view.rules.table_size, view.rules.hand_size
    for seat, player in enumerate(view.players):
        unlaid = slots if view.rules.six_card_deal and not player.ready else 0
        dealt = (hand_size + unlaid, slots - unlaid, slots)
        sizes = (player.hand_count, len(player.face_up_cards), len(player.face_down_slots))
        if seat not in view.resigned and (sizes != dealt or any(player.stacked)):
            cause = "In set-up this seat must have {} in hand, {} face-up and {} face-down."
            yield f"players[{seat}]", cause.format(*dealt)
    resigned_cards = len(view.resigned) * (2 * slots + hand_size)
    if view.pile or view.direction != 1 or len(view.burned) != resigned_cards:
        yield "phase", "In set-up nothing can have been played."
    seats = from_dealers_left(view.dealer, len(view.players))
    if view.turn != next((seat for seat in seats if not view.players[seat].ready), None):
        yield "turn", "In set-up the turn is with the first seat that has not chosen."


def _stacking_round_faults(view: View) -> Iterator[Fault]:
    if view.rules.stacking is Stacking.OFF:
        yield "phase", "These rules have no stacking round."
    for seat, player in enumerate(view.players):
        rows_are_full = all(player.face_up) and len(player.face_down_slots) == len(player.face_up)
        is_whole = rows_are_full and player.hand_count == view.rules.hand_size
        if seat not in view.resigned and not is_whole:
            yield f"players[{seat}]", "In the stacking round a seat has a full hand and full rows."
    if view.pile or view.direction != 1 or (view.burned and not view.resigned):
        yield "phase", "In the stacking round nothing can have been played."
