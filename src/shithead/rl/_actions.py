"""Numbers for moves. Suits never matter, so moves that differ only in suits share one."""

import itertools

from shithead import ChooseFaceUp, Flip, Move, PickUp, Play, Rank, RuleSet, View, legal_moves


class Actions:
    """The numbering for one rule set: plays, pickups, flips, the gamble, then set-up choices."""

    def __init__(self, rules: RuleSet) -> None:
        pool = range(rules.hand_size + rules.table_size)
        keys: list[tuple[object, ...]] = [
            *(("play", rank, count + 1) for rank in Rank for count in range(4 * rules.decks)),
            *(("pickup", rank) for rank in (None, *Rank)),
            *(("flip", slot) for slot in range(rules.table_size)),
            ("gamble",),
            *(("choose", *places) for places in itertools.combinations(pool, rules.table_size)),
        ]
        self._numbers = {key: number for number, key in enumerate(keys)}

    def __len__(self) -> int:
        return len(self._numbers)

    def legal(self, view: View) -> dict[int, Move]:
        """Return the view's legal moves by their numbers."""
        return {self._numbers[_key(view, move)]: move for move in legal_moves(view, distinct=True)}


def _key(view: View, move: Move) -> tuple[object, ...]:
    match move:
        case Play(cards):
            return "play", cards[0].rank, len(cards)
        case PickUp(card):
            return "pickup", card.rank if card else None
        case Flip(slot):
            return "flip", slot
        case ChooseFaceUp(cards):
            assert view.seat is not None
            pool = sorted(card.rank for card in view.hand + view.players[view.seat].face_up_cards)
            places: list[int] = []
            for card in cards:
                places.append(pool.index(card.rank, places[-1] + 1 if places else 0))
            return "choose", *places
    return ("gamble",)
