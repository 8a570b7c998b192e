"""Takes cards from a player and gives cards to one, with as little copying as possible.

After a few pickups the table knows a player's whole hand. One tuple then serves as both ``hand``
and ``known``, which saves working the second out.
"""

from shithead._engine.shortcuts.building import new_player
from shithead._model.cards.card import Card
from shithead._model.cards.card_sets import Cards, in_order, without
from shithead._model.table.players import Player
from shithead._model.table.stacks import as_row, by_slot, take_out


def without_hand_cards(player: Player, cards: Cards) -> Player:
    """Return the player without those of the cards that are in the hand. Everyone sees them go."""
    hand = without(player.hand, cards)
    known = hand if player.known is player.hand else player.known and without(player.known, cards)
    return new_player(hand, known, player.face_up, player.stacked, player.face_down)


def with_seen_cards(player: Player, cards: Cards) -> Player:
    """Return the player with more cards in the hand, which everyone saw go in."""
    hand = in_order(player.hand + cards)
    known = hand if len(player.known) == len(player.hand) else in_order(player.known + cards)
    return new_player(hand, known, player.face_up, player.stacked, player.face_down)


def with_unseen_cards(player: Player, cards: Cards) -> Player:
    """Return the player with more cards in the hand, which nobody else saw."""
    hand = in_order(player.hand + cards)
    return new_player(hand, player.known, player.face_up, player.stacked, player.face_down)


def without_face_up(player: Player, cards: Cards) -> tuple[Player, tuple[int, ...]]:
    """Return the player without these face-up cards, and the slot that each of them left."""
    slots = by_slot(player.face_up, player.stacked)
    left = take_out(slots, cards)
    return new_player(player.hand, player.known, *as_row(slots), player.face_down), left


def without_face_down(player: Player, slot: int) -> tuple[Player, Card]:
    """Return the player without the face-down card in this slot, and that card."""
    card = player.face_down[slot]
    assert card is not None
    face_down = (*player.face_down[:slot], None, *player.face_down[slot + 1 :])
    return new_player(player.hand, player.known, player.face_up, player.stacked, face_down), card
