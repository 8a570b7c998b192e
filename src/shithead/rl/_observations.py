"""A view as a vector of numbers from 0 to 1.

The vector is joined from pieces of packed 32-bit floats. Most pieces stay the same from one move
to the next, so they are cached, and NumPy takes the whole without converting a number.
"""

import functools
import struct
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

import shithead as sh
from shithead._model.state import SETUP
from shithead.rl._layout import Kinds, Layout

_TOP_CARDS = 4  # enough to see a run of four coming


@functools.lru_cache(maxsize=64)
def _packer(length: int) -> Callable[..., bytes]:
    return struct.Struct(f"{length}f").pack


_pack_table, _pack_player = _packer(3), _packer(5)


class Observations:
    """The encoding for one table."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        kinds = layout.kinds
        self._cards: dict[sh.Card | None, bytes] = {None: _packed([0] * kinds.count)}
        for card, kind in kinds.of.items():
            self._cards[card] = _packed([each == kind for each in range(kinds.count)])
        self.size = len(self.of(sh.view_for(sh.deal(layout.players, layout.rules, seed=0), 0)))

    def of(self, view: sh.View) -> NDArray[np.float32]:
        """Encode a seat's view. Players are listed clockwise, starting with that seat."""
        self._layout.check(view)
        if view.seat is None:
            raise sh.TableError("A spectator has no observation: give the view of a seat.")
        kinds, rules, count = self._layout.kinds, view.rules, len(view.players)
        decks, deck_size = rules.decks, len(rules.deck)
        top = view.pile[-_TOP_CARDS:]
        pieces = [
            _counts(view.hand, kinds, decks),
            _counts(view.pile, kinds, decks),
            _counts(view.burned, kinds, decks),
            self._cards[view.to_beat],
            *map(self._cards.__getitem__, top[::-1]),
            self._cards[None] * (_TOP_CARDS - len(top)),
            _rank_flags(view.playable_ranks),
            _pack_table(view.stock_count / deck_size, view.phase is SETUP, view.direction == 1),
        ]
        for offset in range(count):
            seat = (view.seat + offset) % count
            player = view.players[seat]
            hand = player.hand_count / deck_size
            is_out = not hand and player.zone is None
            pieces += (
                _counts(player.known, kinds, decks),
                _counts(player.face_up, kinds, decks),
                _slot_flags(player.face_down_slots, rules.table_size),
                _pack_player(hand, is_out, player.ready, seat == view.turn, seat == view.dealer),
            )
        if self._layout.version > 0:
            demand = view.demand
            pieces += (
                _way_and_decision(demand and demand.way, view.decision),
                _follow_up(view.follow_up, view.seat, count, decks),
            )
        return np.frombuffer(bytearray().join(pieces), np.float32)


def _packed(numbers: Sequence[float]) -> bytes:
    return _packer(len(numbers))(*numbers)


@functools.lru_cache(maxsize=1024)
def _counts(cards: tuple[sh.Card | None, ...], kinds: Kinds, decks: int) -> bytes:
    counts, kind_of, one_card = [0.0] * kinds.count, kinds.of, 1 / (4 * decks)
    for card in cards:
        if card is not None:
            counts[kind_of[card]] += one_card
    return _packer(kinds.count)(*counts)


@functools.lru_cache(maxsize=256)
def _rank_flags(ranks: frozenset[sh.Rank]) -> bytes:
    return _packed([rank in ranks for rank in sh.Rank])


@functools.lru_cache(maxsize=128)
def _slot_flags(slots: tuple[int, ...], table_size: int) -> bytes:
    return _packed([slot in slots for slot in range(table_size)])


@functools.lru_cache(maxsize=16)
def _way_and_decision(way: sh.Way | None, decision: sh.Decision | None) -> bytes:
    ways = [way is each for each in (sh.Way.HIGHER, sh.Way.LOWER, sh.Way.SAME)]
    return _packed([*ways, decision is sh.Decision.CALL, decision is sh.Decision.AIM])


@functools.lru_cache(maxsize=256)
def _follow_up(follow_up: tuple[int, int] | None, viewer: int, players: int, decks: int) -> bytes:
    played = [0.0] * players
    if follow_up is not None:
        seat, count = follow_up
        played[(seat - viewer) % players] = count / (4 * decks)
    return _packed(played)
