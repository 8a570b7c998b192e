"""Set-up: choosing face-up cards, and finding the first player."""

from typing import assert_never

from shithead._engine.effects.draft import Draft
from shithead._engine.shortcuts.building import new_player
from shithead._model.actions.events import FaceUpChosen, PlayBegan
from shithead._model.cards.card import Rank
from shithead._model.cards.card_sets import Cards, in_order, without
from shithead._model.rules.powers import Power
from shithead._model.rules.rule_set import FirstPlayer, RuleSet
from shithead._model.table.players import Player
from shithead._model.table.seats import from_dealers_left
from shithead._model.table.state import PLAY

# By face value, whatever the powers: 3 up to ace, then 2. A joker never starts.
_STARTING_RANKS = (*(rank for rank in Rank if Rank.THREE <= rank <= Rank.ACE), Rank.TWO)
_STARTING_PLACES = {rank: place for place, rank in enumerate(_STARTING_RANKS)}


def choose_face_up(draft: Draft, seat: int, cards: Cards) -> None:
    """Lay the cards face-up. Those that lie there already keep their slots."""
    player = draft.players[seat]
    lying = in_order(player.face_up_cards)
    laid, taken_back = without(cards, lying), without(lying, cards)

    staying = list(without(cards, laid))
    arriving = iter(laid)
    face_up = []
    for card in player.face_up:
        if card is not None and card in staying:
            staying.remove(card)
            face_up.append(card)
        else:
            face_up.append(next(arriving))

    if draft.log:
        draft.log.events.append(FaceUpChosen(seat, tuple(face_up)))
    hand = in_order(without(player.hand, laid) + taken_back)
    known = in_order(without(player.known, laid) + taken_back)
    draft.players[seat] = new_player(hand, known, tuple(face_up), player.face_down)
    continue_setup(draft)


def continue_setup(draft: Draft) -> None:
    """Wait for the next seat that has not chosen, or else begin play."""
    seats = from_dealers_left(draft.dealer, len(draft.players))
    if choosing := [seat for seat in seats if not draft.players[seat].ready]:
        draft.turn = choosing[0]
        return
    if draft.log:
        draft.log.events.append(PlayBegan())
    still_in = [seat for seat in seats if seat not in draft.resigned]
    draft.phase = PLAY
    # Of equal claims, min keeps the first: the nearest to the dealer's left.
    draft.turn = min(still_in, key=lambda seat: _claim_to_start(draft.rules, draft.players[seat]))


def _claim_to_start(rules: RuleSet, player: Player) -> tuple[int, int]:
    """Return a player's lowest rank that counts, and the row that it lies in. The least starts."""
    claims = [
        (_STARTING_PLACES[card.rank], row)
        for row, cards in enumerate(_cards_that_count(rules, player))
        for card in cards
        if card.rank in _STARTING_PLACES
    ]
    return min(claims, default=(len(_STARTING_RANKS), 0))


def _cards_that_count(rules: RuleSet, player: Player) -> list[Cards]:
    match rules.first_player:
        case FirstPlayer.FACE_UP_THEN_HAND:
            return [player.face_up_cards, player.hand]
        case FirstPlayer.HAND:
            powers = rules._chart.powers
            return [tuple(c for c in player.hand if Power.IGNORES_HIGHER not in powers[c.rank])]
        case FirstPlayer.FACE_UP:
            return [player.face_up_cards]
        case FirstPlayer.DEALERS_LEFT:
            return []
        case _:
            assert_never(rules.first_player)
