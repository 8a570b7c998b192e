"""A rule set's powers, worked out once: ``Flag`` arithmetic is too slow for every move."""

from collections.abc import Mapping

import attrs

from shithead._model.cards.card import Card, Rank
from shithead._model.cards.demand import Decision, Demand, Way
from shithead._model.rules.powers import Power

_DECISIONS = {Power.CALL: Decision.CALL, Power.AIM: Decision.AIM}


@attrs.frozen(eq=False, repr=False)
class Requirement:
    """What a pile asks for, and the ranks that may then go on it."""

    demand: Demand | None
    ranks: frozenset[Rank]


class RankPowers:
    """What cards of one rank do when they are played."""

    __slots__ = ("again", "burn", "decision", "invisible", "reverse", "skip")

    def __init__(self, power: Power) -> None:
        self.again = Power.AGAIN in power
        self.burn = Power.BURN in power
        self.invisible = Power.INVISIBLE in power
        self.reverse = Power.REVERSE in power
        self.skip = Power.SKIP in power
        self.decision = _DECISIONS.get(power & (Power.CALL | Power.AIM))


class PowerChart:
    """The look-up table that the engine reads, for a deck that has these ranks."""

    __slots__ = (
        "_after",
        "_after_called_lower",
        "_open",
        "attacking",
        "of_rank",
        "powers",
        "ranks",
    )

    def __init__(self, powers: Mapping[Rank, Power], ranks: frozenset[Rank]) -> None:
        self.powers = powers
        self.ranks = ranks
        self.of_rank = {rank: RankPowers(powers[rank]) for rank in Rank}
        self.attacking = frozenset(rank for rank in ranks if Power.ATTACK in powers[rank])
        self._open = Requirement(None, ranks)
        visible = [rank for rank in ranks if not self.of_rank[rank].invisible]
        self._after = {rank: self._requirement(rank, _usual_way(powers[rank])) for rank in visible}
        self._after_called_lower = self._after | {
            rank: self._requirement(rank, Way.LOWER)
            for rank in visible
            if Power.CALL in powers[rank]
        }

    def _requirement(self, top: Rank, way: Way | None) -> Requirement:
        if way is None:
            return self._open
        return Requirement(
            Demand(top, way), frozenset(r for r in self.ranks if self._meets(r, top, way))
        )

    def _meets(self, rank: Rank, top: Rank, way: Way) -> bool:
        if way is Way.HIGHER:
            return rank >= top or Power.IGNORES_HIGHER in self.powers[rank]
        if way is Way.LOWER:
            return rank <= top or Power.IGNORES_LOWER in self.powers[rank]
        return rank is top

    def card_to_beat(self, pile: tuple[Card, ...]) -> Card | None:
        """Return the topmost card that is not invisible."""
        for card in reversed(pile):
            if card.rank in self._after:
                return card
        return None

    def required_by(self, pile: tuple[Card, ...], called_lower: bool) -> Requirement:
        """Return what a pile asks for."""
        after = self._after_called_lower if called_lower else self._after
        while pile:
            if requirement := after.get(pile[-1].rank):
                return requirement
            pile = pile[:-1]  # the top card is invisible
        return self._open


def _usual_way(power: Power) -> Way | None:
    if Power.RESET in power:
        return None
    if Power.ATTACK in power:
        return Way.SAME
    return Way.LOWER if Power.LOWER in power else Way.HIGHER
