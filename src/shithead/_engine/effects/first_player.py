"""Who starts, once set-up and any stacking round are over."""

from typing import assert_never

from shithead._engine.effects.draft import Draft
from shithead._model.actions.events import PlayBegan
from shithead._model.cards.card import Rank
from shithead._model.cards.card_sets import Cards
from shithead._model.rules.powers import Power
from shithead._model.rules.rule_set import FirstPlayer, RuleSet
from shithead._model.table.players import Player
from shithead._model.table.seats import from_dealers_left, is_in
from shithead._model.table.state import PLAY

# By face value, whatever the powers: 3 up to ace, then 2. A joker never starts.
_STARTING_RANKS = (*(rank for rank in Rank if Rank.THREE <= rank <= Rank.ACE), Rank.TWO)
_STARTING_ORDER = {rank: index for index, rank in enumerate(_STARTING_RANKS)}


def begin_play(draft: Draft) -> None:
    """Give the first turn to the player with the best claim to it."""
    if draft.log:
        draft.log.events.append(PlayBegan())
    seats = from_dealers_left(draft.dealer, len(draft.players))
    still_in = [seat for seat in seats if is_in(draft, seat)]
    draft.phase = PLAY
    # Of equal claims, min keeps the first: the nearest to the dealer's left.
    draft.turn = min(still_in, key=lambda seat: _claim_to_start(draft.rules, draft.players[seat]))


def _claim_to_start(rules: RuleSet, player: Player) -> tuple[int, int]:
    """Return a player's lowest rank that counts, and where it lies. The lowest claim starts."""
    claims = [
        (_STARTING_ORDER[card.rank], row)
        for row, cards in enumerate(_cards_that_count(rules, player))
        for card in cards
        if card.rank in _STARTING_ORDER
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
