"""Numbers for moves. Moves whose cards are of the same kinds share one."""

import itertools
from collections.abc import Iterable, Iterator
from typing import TypeAlias, assert_never

import numpy as np
from numpy.typing import NDArray

import shithead as sh
from shithead.rl._layout import Layout

_Key: TypeAlias = tuple[object, ...]
_INT8 = np.dtype(np.int8)


class Actions:
    """The numbering for one table."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._distinct = not layout.kinds.by_suit
        self._kinds = layout.kinds.of
        self._numbers = {key: number for number, key in enumerate(self._keys())}
        self.count = len(self._numbers)
        self._play_numbers: dict[tuple[sh.Card, ...], int] = {}  # four decks allow 8,136 plays
        self._latest: tuple[sh.View, dict[int, sh.Move]] | None = None

    @property
    def wait(self) -> int:
        """The number of :class:`~shithead.Wait`."""
        return self._numbers["wait",]

    def legal(self, view: sh.View) -> dict[int, sh.Move]:
        """Return the view's legal moves by their numbers."""
        latest = self._latest  # a view is asked about twice: for the mask, then for the step
        if latest is None or latest[0] is not view:
            self._layout.check(view)
            latest = self._latest = view, self._numbered_moves(view)
        return latest[1].copy()

    def mask(self, actions: Iterable[int]) -> NDArray[np.int8]:
        """Return a new array with a 1 for each of these actions, and a 0 for every other."""
        allowed = bytearray(self.count)  # quicker to write to than an array
        for action in actions:
            allowed[action] = 1
        return np.frombuffer(allowed, _INT8)

    def _numbered_moves(self, view: sh.View) -> dict[int, sh.Move]:
        moves: dict[int, sh.Move] = {}
        for move in sh.legal_moves(view, distinct=self._distinct):
            if not isinstance(move, sh.Play):
                number = self._numbers[self._key(view, move)]
            elif move.cards in self._play_numbers:
                number = self._play_numbers[move.cards]
            else:
                number = self._play_numbers[move.cards] = self._numbers[self._key(view, move)]
            moves[number] = move
        return moves

    def _keys(self) -> Iterator[_Key]:
        """Yield a key for every action, in the order that trained policies rely on."""
        rules = self._layout.rules
        for rank in sh.Rank:
            yield from (("play", *kinds) for kinds in self._sets_of(rank))
        yield from (("pickup", kind) for kind in (None, *range(self._layout.kinds.count)))
        yield from (("flip", slot) for slot in range(rules.table_size))
        yield ("gamble",)
        pool = range(rules.hand_size + rules.table_size)
        yield from (("choose", *each) for each in itertools.combinations(pool, rules.table_size))
        if self._layout.version > 0:
            yield from (("call", way) for way in (sh.Way.HIGHER, sh.Way.LOWER))
            yield from (("aim", offset) for offset in range(1, self._layout.players))
            yield ("wait",)

    def _sets_of(self, rank: sh.Rank) -> Iterator[tuple[int, ...]]:
        """Yield the kinds in each play of a rank: by count, then in card order."""
        decks = self._layout.rules.decks
        kinds = sorted({kind for card, kind in self._kinds.items() if card.rank is rank})
        copies = decks if self._layout.kinds.by_suit else 4 * decks
        for count in range(1, copies * len(kinds) + 1):
            for each in itertools.combinations_with_replacement(kinds, count):
                if max(map(each.count, kinds)) <= copies:
                    yield each

    def _key(self, view: sh.View, move: sh.Move) -> _Key:
        assert view.seat is not None  # a spectator has no moves
        match move:
            case sh.Play():
                return "play", *(self._kinds[card] for card in move.cards)
            case sh.PickUp():
                return "pickup", self._kinds[move.card] if move.card else None
            case sh.Flip():
                return "flip", move.slot
            case sh.Gamble():
                return ("gamble",)
            case sh.ChooseFaceUp():
                pool = view.hand + view.players[view.seat].face_up_cards
                return "choose", *self._positions(move.cards, pool)
            case sh.Call():
                return "call", move.way
            case sh.Aim():
                return "aim", (move.target - view.seat) % len(view.players)
            case sh.Wait():
                return ("wait",)
            case _:
                assert_never(move)

    def _positions(self, cards: tuple[sh.Card, ...], pool: tuple[sh.Card, ...]) -> list[int]:
        """Return where the cards stand in the sorted pool. Of equal kinds, the first count."""
        kinds = sorted([self._kinds[card] for card in pool])
        positions: list[int] = []
        for card in cards:
            positions.append(kinds.index(self._kinds[card], positions[-1] + 1 if positions else 0))
        return positions
