"""House rules."""

import functools
from collections.abc import Mapping
from types import MappingProxyType
from typing import Self

import attrs

from shithead._model.arguments import check_type, whole_number
from shithead._model.cards import CARDS_BY_CODE, Card, Rank
from shithead._model.errors import RuleSetError
from shithead._model.powers import Power, PowerTable, checked_powers
from shithead._model.wording import listed

OPTION_RANGES = {"decks": (1, 4), "hand_size": (1, 8), "table_size": (1, 6)}

_STANDARD_POWERS = dict.fromkeys(Rank, Power.NONE) | {
    Rank.TWO: Power.ANYTIME | Power.RESET,
    Rank.SEVEN: Power.LOWER,
    Rank.TEN: Power.ANYTIME | Power.BURN,
    Rank.JOKER: Power.ANYTIME | Power.INVISIBLE | Power.REVERSE,
}

# Options that are short for a change of powers: the rank, what it gains and what it loses.
_POWER_OPTIONS = {
    "invisible_threes": (Rank.THREE, Power.ANYTIME | Power.INVISIBLE, Power.NONE),
    "skip_eights": (Rank.EIGHT, Power.SKIP, Power.NONE),
    "ten_must_beat": (Rank.TEN, Power.NONE, Power.ANYTIME),
    "seven_blocks_ten": (Rank.TEN, Power.NONE, Power.IGNORES_LOWER),
}


class _Derived:
    """Keeps what is worked out once apart from the attrs fields, which are exactly the keywords."""

    __slots__ = ("_deck", "_table")
    _deck: tuple[Card, ...]
    _table: PowerTable


@attrs.frozen(kw_only=True, repr=False)
class RuleSet(_Derived):
    """A table's rules. ``RuleSet()`` is the standard game, and all the options combine.

    Change one with ``attrs.evolve`` or :meth:`with_powers`.

    >>> rules = sh.RuleSet(jokers=True, powers={sh.Rank.NINE: sh.Power.LOWER})
    >>> rules.max_players, rules.powers_of(sh.Rank.NINE)
    (6, Power.LOWER)

    :raises RuleSetError: if a number is out of range, or powers contradict each other.
    """

    jokers: bool = False
    """Two jokers join each deck."""
    invisible_threes: bool = False
    """A 3 goes on anything, and the card beneath it must still be beaten."""
    skip_eights: bool = False
    """An 8 skips the next player."""
    ten_must_beat: bool = False
    """A 10 still burns the pile, but goes only where an ordinary card of its rank could."""
    six_card_deal: bool = False
    """No cards are dealt face-up: they go to the hand, and the player lays them out."""
    seven_blocks_ten: bool = False
    """A 10 cannot go on a 7, or on any lower card that asks for equal or lower."""
    four_of_a_kind_burns: bool = False
    """Four or more cards of one rank in a row burn the pile."""
    runs_ignore_invisible: bool = False
    """Invisible cards of another rank do not break four of a kind."""
    skips_accumulate: bool = True
    """Each card of a set skips a player. When off, the whole set skips one."""
    voluntary_pickup: bool = False
    """A player who could play may take the pile instead."""
    pickup_takes_face_up: bool = True
    """A player on face-up cards who takes the pile takes one of those cards with it."""
    hand_joins_face_up: bool = False
    """The last cards of a hand may be played together with face-up cards of their rank."""
    stock_gamble: bool = False
    """A player may try the stock's top card blind."""
    decks: int = 1
    """How many decks are shuffled together, from 1 to 4."""
    hand_size: int = 3
    """How many cards a hand is dealt and refilled to, from 1 to 8."""
    table_size: int = 3
    """How many slots a player has, from 1 to 6, each with a face-down and a face-up card."""
    powers: Mapping[Rank, Power] = attrs.field(factory=dict, converter=checked_powers)
    """Powers by rank. An entry replaces all that the rank would otherwise have."""

    def __attrs_post_init__(self) -> None:
        for field in attrs.fields(RuleSet):
            value = getattr(self, field.name)
            if isinstance(field.default, bool):
                check_type(field.name, value, bool)
            elif field.name in OPTION_RANGES:
                object.__setattr__(self, field.name, _in_range(field.name, value))
        cards = [card for card in CARDS_BY_CODE.values() if card.suit or self.jokers]
        object.__setattr__(self, "_deck", tuple(card for card in cards for _ in range(self.decks)))
        ranks = frozenset(card.rank for card in cards)
        object.__setattr__(self, "_table", PowerTable.build(self._powers_in_effect(), ranks))

    def _powers_in_effect(self) -> dict[Rank, Power]:
        powers = dict(_STANDARD_POWERS)
        clashes = {}
        for option, (rank, gained, lost) in _POWER_OPTIONS.items():
            if getattr(self, option):
                powers[rank] = (powers[rank] | gained) & ~lost
                if rank in self.powers:
                    clashes[option] = f"the {rank.label}"
        if clashes:
            raise RuleSetError(
                f"powers and {listed(clashes)} both change {listed(sorted({*clashes.values()}))}: "
                f"turn {listed(clashes)} off, and give all that is wanted in powers.",
                [*clashes, "powers"],
            )
        return {**powers, **self.powers}

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card in the game, sorted."""
        return self._deck

    @property
    def max_players(self) -> int:
        """As many players as the cards can be dealt to."""
        return len(self.deck) // (2 * self.table_size + self.hand_size)

    def powers_of(self, rank: Rank) -> Power:
        """Return what a rank does under these rules."""
        return self._table.powers[Rank(whole_number("rank", rank))]

    def with_powers(self, mapping: Mapping[Rank, Power]) -> Self:
        """Return these rules with the entries merged into :attr:`powers`.

        >>> sh.PRESETS["standard"].with_powers({sh.Rank.NINE: sh.Power.REVERSE})
        RuleSet(powers={Rank.NINE: Power.REVERSE})
        """
        return attrs.evolve(self, powers={**self.powers, **checked_powers(mapping)})

    def _changed_keywords(self) -> dict[str, object]:
        return {
            name: getattr(self, name)
            for name in attrs.fields_dict(RuleSet)
            if getattr(self, name) != getattr(STANDARD, name)
        }

    def __repr__(self) -> str:
        keywords = (f"{name}={value!r}" for name, value in self._changed_keywords().items())
        return f"RuleSet({', '.join(keywords)})"

    def __reduce__(self) -> tuple[object, ...]:
        return functools.partial(type(self), **self._changed_keywords()), ()  # type: ignore[arg-type]


def _in_range(option: str, value: object) -> int:
    lowest, highest = OPTION_RANGES[option]
    number = whole_number(option, value)
    if not lowest <= number <= highest:
        raise RuleSetError(f"{option} must be from {lowest} to {highest}, not {number}.", [option])
    return number


STANDARD = RuleSet()

PRESETS: Mapping[str, RuleSet] = MappingProxyType(
    {
        "standard": STANDARD,
        "party": RuleSet(
            jokers=True,
            invisible_threes=True,
            skip_eights=True,
            ten_must_beat=True,
            six_card_deal=True,
        ),
        "pagat": RuleSet(
            powers={Rank.SEVEN: Power.NONE}, four_of_a_kind_burns=True, voluntary_pickup=True
        ),
        "pub": RuleSet(
            invisible_threes=True,
            skip_eights=True,
            seven_blocks_ten=True,
            four_of_a_kind_burns=True,
            voluntary_pickup=True,
        ),
    }
)
"""Ready-made rule sets by name: ``standard``, ``party``, ``pagat`` and ``pub``."""
