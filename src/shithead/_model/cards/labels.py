"""What a player calls a rank, a card or a slot, in any language."""

from collections import Counter
from collections.abc import Iterable

from shithead._model.cards.card import Card, Rank
from shithead._model.messages.wording import Row, Wording, all_of, one_of, ordinal, phrase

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
    """Return ``7♥ and 7♠``, or ``7♥ and two Jokers``. Cards that read alike are counted."""
    cards = tuple(cards)
    by_label = {card.label: card for card in cards}
    counts = Counter(card.label for card in cards)
    # Single cards come first, since "two 7♥s and 7♠" could mean two of each.
    labels = sorted(counts, key=lambda label: counts[label] > 1)
    return all_of(_copies(card_name(by_label[label]), counts[label]) for label in labels)


def _copies(card: Wording, number: int) -> Wording:
    # Small numbers are words, so that they are not taken for ranks.
    match number:
        case 1:
            return card
        case 2:
            return phrase("two {card}s", card=card)
        case 3:
            return phrase("three {card}s", card=card)
        case 4:
            return phrase("four {card}s", card=card)
    return phrase("{number} {card}s", number=number, card=card)


def any_set(sets: Iterable[tuple[Card, ...]]) -> Wording:
    """Return ``7♥ or 9♣ 9♦``. Sets that read alike, as the two jokers do, are named once."""
    by_label = {tuple(card.label for card in cards): cards for cards in sets}
    return one_of(map(card_row, by_label.values()))


def slot_name(slot: int) -> Wording:
    """Return ``1st`` for slot 0. An ordinal is not mistaken for the number that is typed."""
    return ordinal(slot + 1)


def slot_to_flip(slot: int) -> Wording:
    """Return ``1st (flip 0)``: the slot as a player counts it, and the move to type."""
    return Row([slot_name(slot), f"(flip {slot})"])
