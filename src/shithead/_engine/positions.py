"""Builds a state in mid-play from a description."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias, TypeVar

import attrs

from shithead._engine.validation import placed_cards, state_fault
from shithead._model.arguments import check_type, whole_number, wrong_type
from shithead._model.card_sets import Slots, in_order, without
from shithead._model.cards import Card, CardsLike, as_cards
from shithead._model.errors import TableError
from shithead._model.players import Player
from shithead._model.rules import STANDARD, RuleSet
from shithead._model.state import GameState, Phase

SlotsLike: TypeAlias = str | Card | Iterable[Card | str | None]
"""Cards for a row of slots, in which ``None`` leaves a slot empty."""

_T = TypeVar("_T")


def position(
    *,
    hands: Sequence[CardsLike],
    face_up: Sequence[SlotsLike] | None = None,
    face_down: Sequence[SlotsLike] | None = None,
    known: Sequence[CardsLike] | None = None,
    pile: CardsLike = "",
    stock: CardsLike = "",
    turn: int = 0,
    direction: int = 1,
    dealer: int = 0,
    finish_order: Iterable[int] | None = None,
    rules: RuleSet = STANDARD,
) -> GameState:
    """Build a state in mid-play, for tests, tutorials and puzzles. It need not be reachable.

    ``hands``, ``face_up``, ``face_down`` and ``known`` take one entry of cards a seat. Slots fill
    from 0, and ``None`` leaves one empty. Cards that are not named are burned.

    >>> state = sh.position(hands=["", "4H"], face_down=[[None, "KC"], ""], pile="QD")
    >>> sh.legal_moves(state)
    (Flip(slot=1),)

    :param pile: bottom card first.
    :param stock: next card first.
    :param finish_order: the seats without cards, first out first; by default in seat order.
    :raises TableError: if the position cannot be played.
    """
    check_type("rules", rules, RuleSet)
    _check_sequence("hands", hands)
    players = tuple(
        Player(
            hand=in_order(as_cards(hand)),
            known=in_order(as_cards(seen)),
            face_up=_slots(up, rules),
            face_down=_slots(down, rules),
            ready=True,
        )
        for hand, seen, up, down in zip(
            hands,
            _one_a_seat("known", known, len(hands)),
            _one_a_seat("face_up", face_up, len(hands)),
            _one_a_seat("face_down", face_down, len(hands)),
            strict=True,
        )
    )
    if finish_order is None:
        finish_order = [seat for seat, player in enumerate(players) if player.zone is None]
    state = GameState(
        rules=rules,
        phase=Phase.PLAY,
        players=players,
        pile=as_cards(pile),
        burned=(),
        dealer=whole_number("dealer", dealer),
        turn=whole_number("turn", turn),
        direction=whole_number("direction", direction),
        finish_order=tuple(whole_number("A seat in finish_order", seat) for seat in finish_order),
        resigned=(),
        stock=as_cards(stock),
    )
    state = attrs.evolve(state, burned=without(rules.deck, placed_cards(state)))
    if fault := state_fault(state):
        field, cause = fault
        raise TableError(f"{field}: {cause}" if field else cause)
    return state


def _check_sequence(name: str, entries: object) -> None:
    if isinstance(entries, str) or not isinstance(entries, Sequence):
        raise wrong_type(name, "a list with one entry a seat", entries)


def _one_a_seat(name: str, entries: Sequence[_T] | None, count: int) -> Sequence[_T | str]:
    if entries is None:
        return [""] * count
    _check_sequence(name, entries)
    if len(entries) != count:
        raise TableError(f"{name} must have one entry a seat: {count}, not {len(entries)}.")
    return entries


def _slots(cards: SlotsLike, rules: RuleSet) -> Slots:
    row: list[Card | None] = []
    for item in cards if isinstance(cards, Iterable) and not isinstance(cards, str) else [cards]:
        row += [None] if item is None else as_cards(item)
    return (*row, *[None] * (rules.table_size - len(row)))
