"""The plays that a seat's cards make, and which of them are allowed."""

import collections
import functools
from collections.abc import Iterable

from shithead._engine.allowed.pile import judge, may_cut_in, ranks_allowed_outright
from shithead._engine.views import view_of
from shithead._model.card_sets import Cards, in_order
from shithead._model.cards import Card, Rank, card_order
from shithead._model.moves import Play
from shithead._model.players import Player, PlayerView
from shithead._model.state import Table

# Moves are values, so each is built once. Four decks allow 8,136 plays in all.
_play = functools.lru_cache(maxsize=8192)(Play)


def open_cards(player: Player | PlayerView, hand: Cards) -> Cards:
    """Return the cards that the player plays from, sorted: the hand, else the face-up cards."""
    return hand or in_order(player.face_up_cards)


def may_join_face_up(table: Table) -> bool:
    """Tell whether a play that holds the whole hand may add face-up cards."""
    return table.rules.hand_joins_face_up and not table.stock_count


def joined_plays(table: Table, seat: int, hand: Cards) -> list[Play]:
    """List the plays of the whole hand together with face-up cards of its rank."""
    if not (hand and may_join_face_up(table) and hand[0].rank is hand[-1].rank):
        return []
    equal = [card for card in table.players[seat].face_up_cards if card.rank is hand[0].rank]
    return _sorted_plays(in_order(hand + more) for more in _subsets(equal))


def plays_on_turn(table: Table, seat: int, hand: Cards, distinct: bool) -> list[Play]:
    """List the plays that are allowed to the seat on turn."""
    ranks = ranks_allowed_outright(table)
    if ranks is None or table.rules.hand_joins_face_up:
        return _judged(table, seat, _possible_plays(table, seat, hand, distinct), distinct)
    return _plays_of(hand or open_cards(table.players[seat], hand), ranks, distinct)


def plays_out_of_turn(table: Table, seat: int, hand: Cards, distinct: bool) -> list[Play]:
    """List the plays with which a seat may jump in or follow up."""
    if not (table.pile and (table.rules.jump_in or table.follow_up)):
        return []
    plays = _possible_plays(table, seat, hand, distinct)
    return _judged(table, seat, [p for p in plays if may_cut_in(table, seat, p.cards)], distinct)


def _possible_plays(table: Table, seat: int, hand: Cards, distinct: bool) -> list[Play]:
    """List the plays that the seat's cards make, leaving out only what surely will not do."""
    held, ranks = open_cards(table.players[seat], hand), ranks_allowed_outright(table)
    if ranks is None:  # then even suits may matter
        ranks, distinct = table.rules._table.ranks, False
    return _plays_of(held, ranks, distinct) + joined_plays(table, seat, hand)


def _judged(table: Table, seat: int, plays: list[Play], distinct: bool) -> list[Play]:
    if plays and table.rules.custom:
        table = view_of(table, seat)  # once, and not for each play
    allowed: dict[object, Play] = {}
    for play in plays:
        kind = (play.cards[0].rank, len(play.cards)) if distinct else play.cards
        if kind not in allowed and judge(table, seat, play.cards).fault is None:
            allowed[kind] = play
    return list(allowed.values())


def _plays_of(held: Cards, ranks: frozenset[Rank], distinct: bool) -> list[Play]:
    """List the plays of these ranks. This loop is quicker than ``itertools.groupby``."""
    plays: list[Play] = []
    group: Cards = ()
    rank = None
    for card in held:
        if card.rank is rank:
            group += (card,)
        elif card.rank in ranks:
            if group:
                plays += _PLAYS_FROM[distinct](group)
            group, rank = (card,), card.rank
    if group:
        plays += _PLAYS_FROM[distinct](group)
    return plays


@functools.lru_cache(maxsize=4096)
def _every_play(group: Cards) -> tuple[Play, ...]:
    return tuple(_sorted_plays(_subsets(group)))


@functools.lru_cache(maxsize=4096)
def _distinct_plays(group: Cards) -> tuple[Play, ...]:
    return tuple(_play(group[: count + 1]) for count in range(len(group)))


_PLAYS_FROM = (_every_play, _distinct_plays)


def _subsets(cards: Iterable[Card]) -> list[Cards]:
    """List each way to take one or more of the cards. Equal copies are not told apart."""
    subsets: list[Cards] = [()]
    for card, copies in collections.Counter(in_order(cards)).items():
        subsets = [each + (card,) * count for each in subsets for count in range(copies + 1)]
    return subsets[1:]


def _sorted_plays(sets: Iterable[Cards]) -> list[Play]:
    return list(map(_play, sorted(sets, key=lambda cards: (len(cards), *map(card_order, cards)))))
