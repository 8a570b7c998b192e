"""From a person's clicks to a move. The library says what may be picked, and why not."""

from dataclasses import dataclass

import shithead as sh
from shithead.ui import selection

MOST_CLICKS = 40


@dataclass
class Picked:
    """What comes of clicking some cards, one after another."""

    kept: list[int]  # which of the clicks stand
    addable: list[str]
    move: sh.Move | None
    objection: str  # why the last click does not stand, or else why there is no move yet


def pick(view: sh.View, codes: list[str]) -> Picked:
    """Follow the clicks. A card that can be picked pushes out earlier ones that are in its way."""
    cards = [sh.Card.parse(str(code)) for code in codes[:MOST_CLICKS]]
    kept: list[int] = []
    for index, card in enumerate(cards):
        for start in range(len(kept) + 1):
            if card in selection(view, [cards[n] for n in kept[start:]]).addable:
                kept = [*kept[start:], index]
                break
    picked = [cards[n] for n in kept]
    chosen = selection(view, picked)
    tried = picked if len(cards) - 1 in kept else cards[-1:]
    attempt = sh.ChooseFaceUp(tried) if view.phase is sh.Phase.SETUP else sh.Play(tried)
    objection = str(sh.check_move(view, attempt) or "")
    return Picked(kept, sorted(map(str, chosen.addable)), chosen.move, objection)
