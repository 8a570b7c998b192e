"""Rearranges a shuffled deck, so that dealing it gives chosen cards to chosen players."""

from collections.abc import Sequence

from shithead._engine.starting.layouts import SlotsLike, as_slots, one_a_seat
from shithead._model.cards.card import Card, CardsLike, as_cards
from shithead._model.cards.card_sets import Cards
from shithead._model.messages.errors import TableError
from shithead._model.messages.wording import counted
from shithead._model.rules.rule_set import RuleSet


def chosen_indices(
    rules: RuleSet,
    seats: list[int],
    hands: Sequence[CardsLike] | None,
    face_up: Sequence[SlotsLike] | None,
    face_down: Sequence[SlotsLike] | None,
    stock: CardsLike | None,
) -> dict[int, Card]:
    """Return the chosen cards by their indices in the deck. ``seats`` is the order of dealing."""
    slots, count = rules.table_size, len(seats)
    laid = 0 if rules.six_card_deal else slots
    rounds = [
        ("face_down", face_down, slots),
        ("face_up", face_up, laid),
        ("hands", hands, rules.hand_size + slots - laid),
    ]
    indices: dict[int, Card] = {}
    start = 0
    for name, entries, size in rounds:
        for seat, entry in enumerate(one_a_seat(name, entries, count, may_be_short=True)):
            own = range(start + seats.index(seat), start + size * count, count)
            indices |= _placed(f"{name}[{seat}]", as_slots(entry), own)
        start += size * count
    top = () if stock is None else as_cards(stock)
    return indices | _placed("stock", top, range(start, len(rules.deck)))


def _placed(name: str, cards: Sequence[Card | None], indices: range) -> dict[int, Card]:
    if any(cards[len(indices) :]):
        raise TableError(
            f"{name} is dealt {counted(len(indices), 'card')} at this table, not {len(cards)}."
        )
    return {index: card for index, card in zip(indices, cards, strict=False) if card}


def rigged(shuffled: Cards, chosen: dict[int, Card]) -> Cards:
    """Put the chosen cards at their indices, and the rest around them in the shuffle's order."""
    rest = list(shuffled)
    for card in chosen.values():
        if card not in rest:
            asked = list(chosen.values()).count(card)
            raise TableError(
                f"The deck has {shuffled.count(card)} of the card {card}, not {asked}."
            )
        rest.remove(card)
    others = iter(rest)
    return tuple(chosen.get(index) or next(others) for index in range(len(shuffled)))
