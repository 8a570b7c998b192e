"""What a player calls a rank or a card, in any language."""

from collections.abc import Iterable

from shithead._model.cards.card import Card, Rank
from shithead._model.messages.wording import Row, Wording, all_of, one_of, phrase

_NAMES = {
    Rank.JACK: (phrase("jack"), phrase("a jack")),
    Rank.QUEEN: (phrase("queen"), phrase("a queen")),
    Rank.KING: (phrase("king"), phrase("a king")),
    Rank.ACE: (phrase("ace"), phrase("an ace")),
    Rank.JOKER: (phrase("joker"), phrase("a joker")),
}


def rank_name(rank: Rank) -> Wording:
    """Return ``7`` or ``king``."""
    return _NAMES[rank][0] if rank in _NAMES else rank.label


def one_of_rank(rank: Rank) -> Wording:
    """Return ``a 7`` or ``an ace``, as what is to be played."""
    if rank in _NAMES:
        return _NAMES[rank][1]
    return phrase("an 8") if rank is Rank.EIGHT else phrase("a {number}", number=rank.label)


def card_name(card: Card) -> Wording:
    """Return ``10♥`` or ``Joker``."""
    return card.label if card.suit else phrase("Joker")


def card_row(cards: Iterable[Card]) -> Wording:
    """Return ``7♥ 7♠``."""
    return Row(map(card_name, cards))


def all_cards(cards: Iterable[Card]) -> Wording:
    """Return ``7♥ and 7♠``."""
    return all_of(map(card_name, cards))


def any_set(sets: Iterable[tuple[Card, ...]]) -> Wording:
    """Return ``7♥ or 9♣ 9♦``. Sets that read alike, as the two jokers do, are named once."""
    by_label = {tuple(card.label for card in cards): cards for cards in sets}
    return one_of(map(card_row, by_label.values()))
