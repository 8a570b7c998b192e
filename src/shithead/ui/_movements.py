"""Which card went from where to where."""

from collections.abc import Iterable, Iterator
from typing import assert_never

import shithead as sh
from shithead import Card, Entry, GameState, Movement, Player, Spot
from shithead._engine.effects.draft import Log
from shithead._engine.reducer import enact
from shithead._model.actions.spots import as_seen_by
from shithead._model.cards.card_sets import Cards, without
from shithead._model.table.seats import checked_seat

_STOCK, _PILE, _BURNED = Spot.stock(), Spot.pile(), Spot.burned()


def movements(state: GameState, entry: Entry, *, viewer: int | None) -> tuple[Movement, ...]:
    """Return every card's way that an entry causes in this state, in order, as a viewer sees it.

    >>> from shithead import ui
    >>> state = sh.position(hands=["5C", "6C"], stock="KD")
    >>> for movement in ui.movements(state, sh.Moved(0, sh.Play("5C")), viewer=1):
    ...     print(movement.card, movement.source, movement.target)
    5C Spot.hand(0) Spot.pile()
    None Spot.stock() Spot.hand(0)

    :param state: the state before the entry.
    :param viewer: a seat, or ``None`` for a spectator. Send the result to that viewer alone.
    :raises shithead.IllegalMoveError: if the entry is an illegal move.
    :raises shithead.TableError: if it is a resignation or an edit that cannot be made.
    """
    log = Log()
    enact(state, entry, log)
    if viewer is not None:
        viewer = checked_seat(viewer, len(state.players), "viewer")
    return tuple(as_seen_by(viewer, movement) for movement in _all_movements(state, log))


def _all_movements(state: GameState, log: Log) -> Iterator[Movement]:
    """Edits come last in an entry, so all other events find the cards as ``state`` has them."""
    drawn, moved = iter(log.drawn), iter(log.moved)
    for event in log.events:
        match event:
            case sh.FaceUpChosen(seat, face_up):
                yield from _swapped(seat, state.players[seat], face_up)
            case sh.PlayerResigned(seat):
                yield from _given_up(seat, state.players[seat])
            case sh.CardsPlayed(seat, cards, slots):
                yield from _played(seat, state.players[seat], cards, slots)
            case sh.CardFlipped(seat, card, slot):
                yield Movement(card, _STOCK if slot is None else Spot.face_down(seat, slot), _PILE)
            case sh.AttackBurned(cards) | sh.PileBurned(_, cards):
                yield from _each(cards, _PILE, _BURNED)
            case sh.PilePickedUp(seat, cards, slot):
                yield from _each(cards if slot is None else cards[:-1], _PILE, Spot.hand(seat))
                if slot is not None:
                    yield Movement(cards[-1], Spot.face_up(seat, slot), Spot.hand(seat))
            case sh.CardsDrawn(seat):
                yield from _each(next(drawn), _STOCK, Spot.hand(seat))
            case sh.CardsMoved():
                yield from next(moved)
            case (
                sh.PlayBegan() | sh.DirectionReversed() | sh.PlayerOut() | sh.PlayerSkipped()
                | sh.Called() | sh.Aimed() | sh.CustomRuleApplied() | sh.TurnPassed()
                | sh.GameOver()
            ):  # fmt: skip
                pass
            case _:
                assert_never(event)


def _each(cards: Iterable[Card], source: Spot, target: Spot) -> Iterator[Movement]:
    return (Movement(card, source, target) for card in cards)


def _swapped(seat: int, player: Player, face_up: Cards) -> Iterator[Movement]:
    changed = [slot for slot, card in enumerate(face_up) if card is not player.face_up[slot]]
    for slot in changed:
        if card := player.face_up[slot]:
            yield Movement(card, Spot.face_up(seat, slot), Spot.hand(seat))
    for slot in changed:
        yield Movement(face_up[slot], Spot.hand(seat), Spot.face_up(seat, slot))


def _given_up(seat: int, player: Player) -> Iterator[Movement]:
    yield from _each(player.hand, Spot.hand(seat), _BURNED)
    for spot, row in [(Spot.face_up, player.face_up), (Spot.face_down, player.face_down)]:
        yield from (Movement(card, spot(seat, n), _BURNED) for n, card in enumerate(row) if card)


def _played(seat: int, player: Player, cards: Cards, slots: tuple[int, ...]) -> list[Movement]:
    lying = [(card, slot) for slot in slots if (card := player.face_up[slot])]
    ways = [(card, Spot.hand(seat)) for card in without(cards, (c for c, _ in lying))]
    ways += [(card, Spot.face_up(seat, slot)) for card, slot in lying]
    return [Movement(card, spot, _PILE) for card, spot in sorted(ways, key=lambda way: way[0])]
