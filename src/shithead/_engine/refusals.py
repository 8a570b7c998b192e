"""Puts the reason for a refusal into words."""

from shithead._engine.legality import choosable_cards, find_fault, may_join_face_up, open_cards
from shithead._engine.seats import DEFAULT_SEAT, Default, Table, seat_and_hand
from shithead._model.card_sets import Cards, without
from shithead._model.cards import Card, Rank
from shithead._model.moves import ChooseFaceUp, Flip, Move, PickUp, Play
from shithead._model.players import Player, PlayerView, Zone
from shithead._model.refusal import Reason, Refusal
from shithead._model.state import GameState, View
from shithead._model.wording import counted, listed

_FIXED_MESSAGES = {
    Reason.GAME_OVER: "The game is over.",
    Reason.ALREADY_CHOSEN: "You have already chosen your face-up cards.",
    Reason.WRONG_PHASE: "Play has not begun: everyone must first choose their face-up cards.",
    Reason.NOT_YOUR_TURN: "It is not your turn.",
    Reason.EMPTY_PILE: "The pile is empty: you must lead a card.",
    Reason.EMPTY_STOCK: "The stock is empty: there is no card to gamble on.",
}


def check_move(
    state_or_view: GameState | View, move: Move, *, seat: int | Default = DEFAULT_SEAT
) -> Refusal | None:
    """Return ``None`` if the move is legal, or else why it is not.

    A state and that seat's view give the same answer.

    >>> state = sh.position(hands=["5C KD", "4H"], pile="9D")
    >>> sh.check_move(state, sh.Play("5C")).message
    'The 5♣ is too low: play a 9 or higher.'

    :param seat: by default a state's ``turn``, or a view's own seat.
    """
    mover, hand = seat_and_hand(state_or_view, seat)
    reason = find_fault(state_or_view, mover, hand, move)
    if reason is None:
        return None
    return Refusal(reason, explain(reason, state_or_view, mover, hand, move))


def explain(reason: Reason, table: Table, seat: int | None, hand: Cards, move: Move) -> str:
    """Write the sentence that tells the player what is wrong and what would be right."""
    if seat is None:
        return "You are only watching this game."
    if reason in _FIXED_MESSAGES:
        return _FIXED_MESSAGES[reason]
    player = table.players[seat]
    if reason is Reason.WRONG_ZONE:
        return _wrong_zone(player)
    match move:
        case ChooseFaceUp(cards) if reason is Reason.WRONG_COUNT:
            return f"Choose {counted(table.rules.table_size, 'card')}, not {len(cards)}."
        case ChooseFaceUp(cards):
            return _not_held(cards, choosable_cards(player, hand))
        case Play(cards):
            return _refused_play(reason, table, player, hand, cards)
        case PickUp(card):
            return _refused_pickup(reason, table, open_cards(player, hand), card)
        case Flip(slot):
            slots = listed(player.face_down_slots, "or")
            return f"Slot {slot} has no face-down card: flip slot {slots}."
    return "This table does not play with gambling on the stock."


def _wrong_zone(player: Player | PlayerView) -> str:
    if player.zone is Zone.HAND:
        return "You must get rid of your hand before you touch the cards on the table."
    if player.zone is Zone.FACE_UP:
        return "You must get rid of your face-up cards before you flip a face-down one."
    return f"You have only face-down cards: flip slot {listed(player.face_down_slots, 'or')}."


def _refused_play(
    reason: Reason, table: Table, player: Player | PlayerView, hand: Cards, cards: Cards
) -> str:
    if reason is Reason.WRONG_COUNT:
        return "Name at least one card to play."
    if reason is Reason.MIXED_RANKS:
        return f"The {_names((cards[0], cards[-1]))} differ in rank: play cards of one rank."
    if reason is Reason.NOT_HELD:
        held = choosable_cards(player, hand)
        if without(cards, held):
            return _not_held(cards, held)
        when = "with your whole hand, or after it" if may_join_face_up(table) else "after your hand"
        return f"The face-up {_names(without(cards, hand))} can only be played {when}."
    to_beat = table.to_beat
    assert to_beat is not None
    fault, cure = ("low", "higher") if reason is Reason.TOO_LOW else ("high", "lower")
    verb = "is" if len(cards) == 1 else "are"
    article = "an" if to_beat.rank in (Rank.EIGHT, Rank.ACE) else "a"
    return f"The {_names(cards)} {verb} too {fault}: play {article} {to_beat.rank.label} or {cure}."


def _refused_pickup(reason: Reason, table: Table, held: Cards, card: Card | None) -> str:
    if reason is Reason.RULE_OFF:
        return "At this table a pickup takes only the pile: name no card."
    if card:
        return _not_held((card,), held)
    if reason is Reason.CARD_REQUIRED:
        return f"Name a face-up card to pick up with the pile: the {_names(held, 'or')}."
    playable = tuple(card for card in held if card.rank in table.playable_ranks)
    return f"You may not pick up while you can play the {_names(playable, 'or')}."


def _not_held(cards: Cards, held: Cards) -> str:
    missing = without(cards, held)[0]
    if missing in held:
        return f"You named the {missing.label} more often than you have it."
    # The two jokers share a label, so the code says which one is meant.
    return f"You do not have the {missing.label if missing.suit else f'joker {missing}'}."


def _names(cards: Cards, conjunction: str = "and") -> str:
    labels = [card.label for card in cards]
    return listed(dict.fromkeys(labels) if conjunction == "or" else labels, conjunction)
