"""Sentences for the cards that an edit moved."""

import itertools
from collections.abc import Sequence
from typing import assert_never

import attrs

from shithead import Area, Movement, Spot
from shithead._captions import seat_name
from shithead._model.cards.labels import all_cards
from shithead._model.messages.wording import Row, Text, phrase, plural

_MOST_CARDS_NAMED = 4


def movement_sentences(movements: Sequence[Movement], names: Sequence[str] | None) -> Row:
    """Return a sentence for each group of cards that went the same way."""
    sentences = []
    for (source, target), group in itertools.groupby(movements, _way):
        cards = [movement.card for movement in group]
        values = {"source": _spot(source, names), "target": _spot(target, names)}
        if all(cards) and len(cards) <= _MOST_CARDS_NAMED:
            sentence = plural(
                "The {cards} went from {source} to {target}.",
                "The {cards} went from {source} to {target}.",
                len(cards), cards=all_cards(filter(None, cards)), **values,
            )  # fmt: skip
        else:
            sentence = plural(
                "{count} card went from {source} to {target}.",
                "{count} cards went from {source} to {target}.",
                len(cards), **values,
            )  # fmt: skip
        sentences.append(sentence)
    return Row(sentences)


def _way(movement: Movement) -> tuple[Spot, Spot]:
    return attrs.evolve(movement.source, slot=None), attrs.evolve(movement.target, slot=None)


def _spot(spot: Spot, names: Sequence[str] | None) -> Text:
    name = seat_name(spot.seat or 0, names)
    match spot.area:
        case Area.STOCK:
            return phrase("the stock")
        case Area.PILE:
            return phrase("the pile")
        case Area.BURNED:
            return phrase("the burned cards")
        case Area.HAND:
            return phrase("the hand of {name}", name=name)
        case Area.FACE_UP:
            return phrase("the face-up cards of {name}", name=name)
        case Area.FACE_DOWN:
            return phrase("the face-down cards of {name}", name=name)
        case _:
            assert_never(spot.area)
