"""What the counter notices about a move.

It makes the move on a state, so that the engine says what follows. The state's hidden cards are a
guess, or in a playout another player's secret: only what the seat can see is read.
"""

import collections
import functools
import math
from typing import NamedTuple

from shithead import Card, GameState, Rank
from shithead._model.cards import rank_of
from shithead._model.players import cards_left
from shithead.bots._bot import players_in
from shithead.bots._ranks import guide_to


class Features(NamedTuple):
    """A move in numbers, or the weight of each. The "victim" is whoever moves next."""

    worth: float
    """The worth of the rank played."""
    cards: float
    """How many cards are played."""
    cards_worth: float
    """Their worth together."""
    wild_cards: float
    """How many of them go on a higher card."""
    burning_cards: float
    """How many of them burn."""
    split: float
    """1 if a card of their rank is kept."""
    split_worth: float
    """That card's worth."""
    again: float
    """1 if the player moves again."""
    stuck: float
    """The chance that the victim cannot follow."""
    stuck_burden: float
    """That chance, times how bad the pile is to take."""
    stuck_gift: float
    """That chance, times the wild cards in the pile."""
    stuck_near_end: float
    """That chance, divided by the cards that the victim has left."""
    reply_worth: float
    """The worth of the cheapest card with which the victim can follow, on average."""
    backfire: float
    """The chance that the player must follow that card and cannot, times how bad the pile is."""


class Outlook:
    """A seat's knowledge of a state, from which it judges the states that its moves lead to."""

    def __init__(self, state: GameState, seat: int) -> None:
        self._state = state
        self._seat = seat
        self._guide = guide_to(state.rules)
        player = state.players[seat]
        self._held = list(map(rank_of, player.hand or player.face_up_cards))
        # Once the hand is gone, a player draws or turns to the face-up cards.
        self._reserve = set() if state.stock else set(map(rank_of, player.face_up_cards))

    def features(self, rank: Rank, count: int, after: GameState) -> tuple[float, ...]:
        """Describe playing so many cards of a rank, in the order of :class:`Features`."""
        guide = self._guide
        worth = guide.worth[rank]
        split = count < self._held.count(rank)
        kept = set(self._held)
        if not split:
            kept = (kept - {rank}) or (self._reserve - {rank})
        return (
            worth,
            count,
            count * worth,
            count * (rank in guide.wild),
            count * (rank in guide.burning),
            split,
            split * worth,
            *self._pressure(after, kept),
        )

    def _pressure(self, after: GameState, kept: set[Rank]) -> tuple[float, ...]:
        if after.turn == self._seat:
            return 1, 0, 0, 0, 0, 0, 0
        guide = self._guide
        stuck, reply_worth, unanswered = self._replies(after, kept)
        if players_in(after) > 2:
            unanswered = 0.0
        if not (stuck or unanswered):
            return 0, 0, 0, 0, 0, reply_worth, 0
        pile = list(map(rank_of, after.pile))
        burden = math.fsum(map(guide.burden.__getitem__, set(pile)))
        gift = sum(map(pile.count, guide.wild))
        near_end = stuck / cards_left(after.players[after.turn])
        return 0, stuck, stuck * burden, stuck * gift, near_end, reply_worth, unanswered * burden

    def _replies(self, after: GameState, kept: set[Rank]) -> tuple[float, float, float]:
        """Suppose that the victim follows as cheaply as possible.

        Return the chance of no reply, its mean worth, and the chance that no kept rank beats it.
        """
        victim, guide, playable = after.players[after.turn], self._guide, after.playable_ranks
        seen = victim.known if victim.hand else victim.face_up_cards
        hidden = victim.hand_count - len(seen) if victim.hand else int(not seen)
        known = set(map(rank_of, seen))
        unseen = self._unseen if hidden else {}
        chance_of_none_among = _chances_of_none(sum(unseen.values()), hidden)
        stuck, worth, unanswered, tried = 1.0, 0.0, 0.0, 0
        for rank in guide.cheapest_first:
            if rank in playable and (rank in known or rank in unseen):
                tried += unseen.get(rank, 0)
                chance = stuck - (0.0 if rank in known else chance_of_none_among[tried])
                worth += chance * guide.worth[rank]
                if kept and kept.isdisjoint(guide.playable_on[rank]):
                    unanswered += chance
                stuck -= chance
                if not stuck:
                    break
        return stuck, worth, unanswered

    @functools.cached_property
    def _unseen(self) -> dict[Rank, int]:
        """Count the cards that the seat cannot place. No guess of their places changes this."""
        cards: list[Card] = list(self._state.stock)
        known: list[Card] = []
        for seat, player in enumerate(self._state.players):
            cards += filter(None, player.face_down)
            if seat != self._seat and len(player.known) < len(player.hand):
                cards += player.hand
                known += player.known
        counts = collections.Counter(map(rank_of, cards))
        for card in known:
            counts[card.rank] -= 1
        return counts


@functools.lru_cache(maxsize=1024)
def _chances_of_none(unseen: int, hidden: int) -> tuple[float, ...]:
    """For each number of unseen cards, the chance that none of them is among so many hidden."""
    chances = [1.0]
    for left in range(unseen, 0, -1):
        chances.append(chances[-1] * max(0, left - hidden) / left)
    return tuple(chances)
