"""Lifts the cards that an edit's transfers name, and puts them down. No error names a card."""

from typing import NamedTuple

import attrs

from shithead._engine.effects.draft import Draft
from shithead._model.actions.edits import Transfer
from shithead._model.actions.spots import ROWS, Area, Movement, Spot, is_public
from shithead._model.cards.card import Card
from shithead._model.cards.card_sets import Cards, in_order, without
from shithead._model.messages.errors import TableError
from shithead._model.table.seats import checked_seat


class _Lifted(NamedTuple):
    """A transfer's cards on their way, in the order in which they will be put down."""

    cards: list[tuple[Card, Spot]]  # each with the exact spot that it left
    known: Cards  # those that the table will know, if they enter a hand
    target: Spot


def move_cards(draft: Draft, transfers: tuple[Transfer, ...]) -> list[Movement]:
    """Let all the transfers take, in order, and then put down."""
    for transfer in transfers:
        _check(draft, transfer)
    out = draft.finish_order + draft.resigned
    active = [each for each in transfers if not {each.source.seat, each.target.seat} & set(out)]
    in_the_air = [_lift(draft, transfer) for transfer in active]
    movements = []
    for lifted in in_the_air:
        for card, source in lifted.cards:
            movements.append(Movement(card, source, _put_down(draft, card, lifted.target)))
        if lifted.target.area is Area.HAND:
            _set_known(draft, lifted.target, _known(draft, lifted.target) + lifted.known)
    return movements


def _check(draft: Draft, transfer: Transfer) -> None:
    slots = draft.rules.table_size
    for spot in (transfer.source, transfer.target):
        if spot.seat is not None:
            checked_seat(spot.seat, len(draft.players))
        if spot.slot is not None and not 0 <= spot.slot < slots:
            raise TableError(f"slot must be from 0 to {slots - 1}, not {spot.slot}.")
    if isinstance(transfer.cards, int):
        if transfer.cards < 0:
            raise TableError(f"A transfer cannot take {transfer.cards} cards.")
        if transfer.source.area not in (Area.STOCK, Area.PILE):
            raise TableError(
                f"Only the stock and the pile have a top to count from: name the cards to take "
                f"from {transfer.source!r}."
            )


def _lift(draft: Draft, transfer: Transfer) -> _Lifted:
    source, lying = transfer.source, _lying(draft, transfer.source)
    cards = []
    for index in _indices_taken(transfer, lying):
        card, lying[index] = lying[index], None
        assert card is not None
        cards.append((card, attrs.evolve(source, slot=index) if source.area in ROWS else source))
    _replace(draft, source, lying)
    return _Lifted(cards, _known_of(draft, transfer, tuple(c for c, _ in cards)), transfer.target)


def _indices_taken(transfer: Transfer, lying: list[Card | None]) -> list[int]:
    source, wanted = transfer.source, transfer.cards
    within_reach = [n for n, card in enumerate(lying) if card and source.slot in (None, n)]
    if wanted is None:
        return within_reach
    if isinstance(wanted, int):
        return within_reach[max(0, len(within_reach) - wanted) :]
    if source.area not in ROWS:
        within_reach.reverse()  # of equal copies the topmost goes, and in a row the lowest slot's
    taken: list[int] = []
    for card in wanted:
        index = next((n for n in within_reach if lying[n] is card and n not in taken), None)
        if index is None:
            raise TableError(f"A card that the edit names is not in {source!r}.")
        taken.append(index)
    return taken


def _known_of(draft: Draft, transfer: Transfer, cards: Cards) -> Cards:
    """Return which of the lifted cards the table knows, and update what it knows of their hand."""
    source = transfer.source
    is_seen = is_public(source, transfer.target)
    if source.area is not Area.HAND or not cards:
        return cards if is_seen else ()
    known = _known(draft, source)
    _set_known(draft, source, without(known, cards) if is_seen else ())
    return known if transfer.cards is None else ()


def _put_down(draft: Draft, card: Card, target: Spot) -> Spot:
    """Return the exact spot that the card went to."""
    lying = _lying(draft, target)
    if target.area not in ROWS:
        _replace(draft, target, [*lying, card])
        return target
    free = [n for n, taken in enumerate(lying) if not taken and target.slot in (None, n)]
    if not free:
        raise TableError(f"There is no free slot in {target!r}.")
    lying[free[0]] = card
    _replace(draft, target, lying)
    return attrs.evolve(target, slot=free[0])


def _lying(draft: Draft, spot: Spot) -> list[Card | None]:
    """Return a row's slots, or any other spot's cards with the top one last."""
    # An area's value is the name of the field that holds its cards.
    cards = list(getattr(draft if spot.seat is None else draft.players[spot.seat], spot.area))
    return cards[::-1] if spot.area is Area.STOCK else cards


def _replace(draft: Draft, spot: Spot, lying: list[Card | None]) -> None:
    """Store what ``_lying`` gave, after a change."""
    cards = tuple(filter(None, lying))
    if spot.seat is not None:
        kept = tuple(lying) if spot.area in ROWS else in_order(cards)
        draft.players[spot.seat] = attrs.evolve(draft.players[spot.seat], **{spot.area.value: kept})  # type: ignore[arg-type]
    elif spot.area is Area.STOCK:
        draft.stock = cards[::-1]
    elif spot.area is Area.PILE:
        draft.pile = cards
    else:
        draft.burned = in_order(cards)


def _known(draft: Draft, hand: Spot) -> Cards:
    assert hand.seat is not None
    return draft.players[hand.seat].known


def _set_known(draft: Draft, hand: Spot, known: Cards) -> None:
    assert hand.seat is not None
    draft.players[hand.seat] = attrs.evolve(draft.players[hand.seat], known=in_order(known))
