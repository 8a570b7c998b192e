"""Reads a move in the light of the typist's cards."""

import re

from shithead._engine.allowed.faults import takes_a_card_along
from shithead._engine.allowed.move_list import legal_moves
from shithead._model.actions.moves import (
    NUMBER,
    ChooseFaceUp,
    Move,
    PickUp,
    Play,
    parse_move,
    split_verb,
)
from shithead._model.cards.card import CARDS_BY_CODE, RANKS_BY_SYMBOL, Rank, rank_of
from shithead._model.cards.card_sets import Cards, in_order
from shithead._model.cards.demand import Decision, Way
from shithead._model.cards.labels import rank_name
from shithead._model.cards.notation import card_or_rank_codes
from shithead._model.messages.arguments import check_type
from shithead._model.messages.errors import ParseError, typing_error
from shithead._model.messages.reasons import Reason
from shithead._model.messages.wording import phrase
from shithead._model.table.players import Zone
from shithead._model.table.state import Phase, View


def resolve_move(view: View, text: str) -> Move:
    """Read a move as :func:`parse_move` does, and also the shorthand that a person types.

    Cards alone are a play, or in set-up a choice. A bare rank stands for one card of it, lowest
    suit first: from the hand and then the face-up cards, or in set-up the other way round. For a
    player on face-down cards a bare number is a slot. A player who owes a decision may leave out
    ``call`` or ``aim``. The move may still be illegal.

    >>> view = sh.view_for(sh.position(hands=["7H 7S KD", "4C"]), 0)
    >>> sh.resolve_move(view, "77"), sh.resolve_move(view, "king")
    (Play('7H 7S'), Play('KD'))

    :raises ParseError: if the text is not a move, or names a rank that the seat does not have.
    """
    check_type("view", view, View)
    verb, rest = split_verb(text)
    if view.seat is None:
        return parse_move(text)
    if not verb and (implied := _implied_verb(view, view.seat, rest)):
        return parse_move(f"{implied} {rest}")
    if verb not in ("", "play", "choose", "pickup"):
        return parse_move(text)
    player = view.players[view.seat]
    face_up = in_order(player.face_up_cards)
    in_setup = view.phase is Phase.SETUP
    cards = _cards_meant(rest, face_up + view.hand if in_setup else view.hand + face_up)

    if verb == "pickup":
        is_obvious = takes_a_card_along(view, player.zone) and face_up[0].rank is face_up[-1].rank
        return PickUp(cards if rest else face_up[0] if is_obvious else None)
    if not verb and not cards:
        raise typing_error(phrase("Type a move: cards, such as 7H or K K, or pickup."))
    if verb == "choose" or (in_setup and not verb):
        return ChooseFaceUp(cards)
    return _in_allowed_suits(view, Play(cards), rest)


def _implied_verb(view: View, seat: int, text: str) -> str | None:
    is_number = re.fullmatch(NUMBER, text)
    if view.decision and seat == view.turn:
        starts_a_way = any(way.startswith(text.lower()) for way in (Way.HIGHER, Way.LOWER))
        is_answer = is_number if view.decision is Decision.AIM else starts_a_way
        return view.decision if is_answer else None
    return "flip" if is_number and view.players[seat].zone is Zone.FACE_DOWN else None


def _in_allowed_suits(view: View, play: Play, text: str) -> Move:
    """Under custom rules suits may matter, so take the lowest allowed where none is named."""
    if not view.rules.custom or any(code in CARDS_BY_CODE for code in card_or_rank_codes(text)):
        return play
    ranks = list(map(rank_of, play.cards))
    plays = [move for move in legal_moves(view, distinct=True) if isinstance(move, Play)]
    return next((each for each in plays if list(map(rank_of, each.cards)) == ranks), play)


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
            raise _too_few(rank, sum(card.rank is rank for card in pool))
        free.remove(matching[0])
        cards.append(matching[0])
    return tuple(cards)


def _too_few(rank: Rank, held: int) -> ParseError:
    if held:
        text = phrase(
            "You have only {number} of the rank {rank}.", number=held, rank=rank_name(rank)
        )
    else:
        text = phrase("You have no {rank}.", rank=rank_name(rank))
    return typing_error(text, Reason.NOT_HELD)
