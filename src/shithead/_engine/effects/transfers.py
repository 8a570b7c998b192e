"""Lifts the cards that an edit's transfers name, and puts them down. No error names a card."""

from typing import NamedTuple, TypeAlias

import attrs

from shithead._engine.effects.draft import Draft
from shithead._model.actions.edits import Transfer
from shithead._model.actions.spots import ROWS, Area, Movement, Spot, is_public
from shithead._model.cards.card import Card
from shithead._model.cards.card_sets import Cards, in_order, without
from shithead._model.messages.errors import TableError
from shithead._model.table.players import Player
from shithead._model.table.seats import checked_seat, is_in
from shithead._model.table.stacks import as_row, by_slot

# A spot's cards, in heaps that are lifted and put down together. In a row each slot is a heap,
# which may be empty. Anywhere else each card is a heap of its own, with the top card last.
_Heaps: TypeAlias = list[list[Card]]


class _Lifted(NamedTuple):
    """A transfer's cards on their way, in the order in which they will be put down."""

    cards: list[tuple[Card, Spot]]  # each with the exact spot that it left
    known: Cards  # those that the table will know, if they enter a hand
    target: Spot


def move_cards(draft: Draft, transfers: tuple[Transfer, ...]) -> list[Movement]:
    """Take the cards of every transfer, in order, and then put them all down."""
    for transfer in transfers:
        _check(draft, transfer)
    in_the_air = [_lift(draft, each) for each in transfers if _is_between_seats_in(draft, each)]
    return [movement for lifted in in_the_air for movement in _put_down(draft, lifted)]


def _is_between_seats_in(draft: Draft, transfer: Transfer) -> bool:
    seats = transfer.source.seat, transfer.target.seat
    return all(seat is None or is_in(draft, seat) for seat in seats)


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
    source, heaps = transfer.source, _heaps(draft, transfer.source)
    cards = []
    for index, card in _cards_taken(transfer, heaps):
        heaps[index].remove(card)
        cards.append((card, attrs.evolve(source, slot=index) if source.area in ROWS else source))
    _replace(draft, source, heaps)
    return _Lifted(cards, _known_of(draft, transfer, tuple(c for c, _ in cards)), transfer.target)


def _cards_taken(transfer: Transfer, heaps: _Heaps) -> list[tuple[int, Card]]:
    """Return the cards that a transfer takes, each with the index of its heap."""
    source, wanted = transfer.source, transfer.cards
    lying = [(n, card) for n, heap in enumerate(heaps) for card in heap if source.slot in (None, n)]
    if wanted is None:
        return lying
    if isinstance(wanted, int):
        return lying[max(0, len(lying) - wanted) :]
    if source.area not in ROWS:
        lying.reverse()  # of equal copies the topmost goes, and in a row the lowest slot's
    taken = []
    for card in wanted:
        if not (copies := [each for each in lying if each[1] is card]):
            raise TableError(f"A card that the edit names is not in {source!r}.")
        lying.remove(copies[0])
        taken.append(copies[0])
    return taken


def _known_of(draft: Draft, transfer: Transfer, cards: Cards) -> Cards:
    """Return the lifted cards that everyone knows, and update the known cards of their hand."""
    source = transfer.source
    is_seen = is_public(source, transfer.target)
    if source.area is not Area.HAND or not cards:
        return cards if is_seen else ()
    known = _known(draft, source)
    _set_known(draft, source, without(known, cards) if is_seen else ())
    return known if transfer.cards is None else ()


def _put_down(draft: Draft, lifted: _Lifted) -> list[Movement]:
    target, heaps = lifted.target, _heaps(draft, lifted.target)
    if target.area in ROWS:
        movements = _fill_slots(lifted, heaps)
    else:
        heaps += [[card] for card, _ in lifted.cards]
        movements = [Movement(card, source, target) for card, source in lifted.cards]
    _replace(draft, target, heaps)
    if target.area is Area.HAND:
        _set_known(draft, target, _known(draft, target) + lifted.known)
    return movements


def _fill_slots(lifted: _Lifted, slots: _Heaps) -> list[Movement]:
    """Put each card in a free slot. Cards from one face-up slot stay together, if face-up."""
    target, movements = lifted.target, []
    stacks: dict[Spot, int] = {}  # for each face-up slot that cards left, where they went
    for card, source in lifted.cards:
        free = [n for n, cards in enumerate(slots) if not cards and target.slot in (None, n)]
        if source not in stacks and not free:
            raise TableError(f"There is no free slot in {target!r}.")
        slot = stacks[source] if source in stacks else free[0]
        if source.area is target.area is Area.FACE_UP:
            stacks[source] = slot
        slots[slot].append(card)
        movements.append(Movement(card, source, attrs.evolve(target, slot=slot)))
    return movements


def _heaps(draft: Draft, spot: Spot) -> _Heaps:
    owner = draft if spot.seat is None else draft.players[spot.seat]
    if isinstance(owner, Player) and spot.area is Area.FACE_UP:
        return by_slot(owner.face_up, owner.stacked)
    # An area's value is the name of the field that holds its cards.
    heaps = [[card] if card else [] for card in getattr(owner, spot.area)]
    return heaps[::-1] if spot.area is Area.STOCK else heaps


def _replace(draft: Draft, spot: Spot, heaps: _Heaps) -> None:
    """Store what ``_heaps`` gave, after a change."""
    cards = tuple([card for heap in heaps for card in heap])
    if spot.seat is not None:
        draft.players[spot.seat] = _with_area(draft.players[spot.seat], spot.area, heaps, cards)
    elif spot.area is Area.STOCK:
        draft.stock = cards[::-1]
    elif spot.area is Area.PILE:
        draft.pile = cards
    else:
        draft.burned = in_order(cards)


def _with_area(player: Player, area: Area, heaps: _Heaps, cards: Cards) -> Player:
    if area is Area.HAND:
        return attrs.evolve(player, hand=in_order(cards))
    row, stacked = as_row(heaps)
    if area is Area.FACE_UP:
        return attrs.evolve(player, face_up=row, stacked=stacked)
    return attrs.evolve(player, face_down=row)


def _known(draft: Draft, hand: Spot) -> Cards:
    assert hand.seat is not None
    return draft.players[hand.seat].known


def _set_known(draft: Draft, hand: Spot, known: Cards) -> None:
    assert hand.seat is not None
    draft.players[hand.seat] = attrs.evolve(draft.players[hand.seat], known=in_order(known))
