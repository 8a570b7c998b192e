"""Reads a move in the light of the typist's cards."""

import re

from shithead._model.arguments import check_type
from shithead._model.card_sets import Cards, in_order
from shithead._model.cards import CARDS_BY_CODE, RANKS_BY_SYMBOL
from shithead._model.errors import ParseError
from shithead._model.moves import (
    SLOT_NUMBER,
    ChooseFaceUp,
    Flip,
    Move,
    PickUp,
    Play,
    parse_move,
    split_verb,
)
from shithead._model.notation import card_or_rank_codes
from shithead._model.players import Zone
from shithead._model.state import Phase, View


def resolve_move(view: View, text: str) -> Move:
    """Read a move as :func:`parse_move` does, and also the shorthand that a person types.

    Cards alone are a play, or in set-up a choice. A bare rank stands for one card of it, lowest
    suit first: from the hand and then the face-up cards, or in set-up the other way round. For a
    player on face-down cards a bare number is a slot. The move may still be illegal.

    >>> view = sh.view_for(sh.position(hands=["7H 7S KD", "4C"]), 0)
    >>> sh.resolve_move(view, "77"), sh.resolve_move(view, "king")
    (Play('7H 7S'), Play('KD'))

    :raises ParseError: if the text is not a move, or names a rank that the seat does not have.
    """
    check_type("view", view, View)
    verb, rest = split_verb(text)
    if view.seat is None or verb in ("flip", "gamble"):
        return parse_move(text)
    player = view.players[view.seat]
    face_up = in_order(player.face_up_cards)
    in_setup = view.phase is Phase.SETUP
    pool = face_up + view.hand if in_setup else view.hand + face_up

    if verb == "pickup":
        if rest:
            return PickUp(_cards_meant(rest, pool))
        one_rank = len({card.rank for card in face_up}) == 1
        must_name = player.zone is Zone.FACE_UP and view.rules.pickup_takes_face_up
        return PickUp(face_up[0] if must_name and one_rank else None)
    if not verb and player.zone is Zone.FACE_DOWN and re.fullmatch(SLOT_NUMBER, rest):
        return Flip(int(rest))
    cards = _cards_meant(rest, pool)
    if not verb and not cards:
        raise ParseError("Type a move: cards, such as 7H or K K, or pickup.")
    return ChooseFaceUp(cards) if verb == "choose" or (in_setup and not verb) else Play(cards)


def _cards_meant(text: str, pool: Cards) -> Cards:
    """Give each bare rank the first card of the pool that is not spoken for."""
    codes = card_or_rank_codes(text)
    cards = [CARDS_BY_CODE[code] for code in codes if code in CARDS_BY_CODE]
    free = list(pool)
    for card in cards:
        if card in free:
            free.remove(card)
    for rank in [RANKS_BY_SYMBOL[code] for code in codes if code in RANKS_BY_SYMBOL]:
        matching = [card for card in free if card.rank is rank]
        if not matching:
            held = sum(card.rank is rank for card in pool)
            amount = f"only {held} of the rank" if held else "no"
            raise ParseError(f"You have {amount} {rank.label}.")
        free.remove(matching[0])
        cards.append(matching[0])
    return tuple(cards)
