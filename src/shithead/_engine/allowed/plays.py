"""Which plays are allowed to a seat, on turn or out of it."""

from collections.abc import Sequence

from shithead._engine.allowed.pile import judge, may_cut_in, ranks_allowed_outright
from shithead._engine.shortcuts.move_cache import Plays, plays_of, sorted_plays, subsets
from shithead._engine.views import view_of
from shithead._model.actions.moves import Play
from shithead._model.cards.card_sets import Cards, in_order
from shithead._model.table.players import Player, PlayerView
from shithead._model.table.state import Table


def open_cards(player: Player | PlayerView, hand: Cards) -> Cards:
    """Return the cards that the player plays from, sorted: the hand, else the face-up cards."""
    return hand or in_order(player.face_up_cards)


def may_join_face_up(table: Table) -> bool:
    """Tell whether a play that holds the whole hand may add face-up cards."""
    return table.rules.hand_joins_face_up and not table.stock_count


def joined_plays(table: Table, seat: int, hand: Cards) -> Plays:
    """List the plays of the whole hand together with face-up cards of its rank."""
    if not (hand and may_join_face_up(table) and hand[0].rank is hand[-1].rank):
        return ()
    equal = [card for card in table.players[seat].face_up_cards if card.rank is hand[0].rank]
    return sorted_plays(in_order(hand + more) for more in subsets(equal))


def plays_on_turn(table: Table, seat: int, hand: Cards, distinct: bool) -> Plays:
    """List the plays that are allowed to the seat on turn."""
    ranks = ranks_allowed_outright(table)
    if ranks is None or table.rules.hand_joins_face_up:
        return _judged(table, seat, _possible_plays(table, seat, hand, distinct), distinct)
    return plays_of(open_cards(table.players[seat], hand), ranks, distinct)


def plays_out_of_turn(table: Table, seat: int, hand: Cards, distinct: bool) -> Plays:
    """List the plays with which a seat may jump in or follow up."""
    if not (table.pile and (table.rules.jump_in or table.follow_up)):
        return ()
    plays = _possible_plays(table, seat, hand, distinct)
    return _judged(table, seat, [p for p in plays if may_cut_in(table, seat, p.cards)], distinct)


def _possible_plays(table: Table, seat: int, hand: Cards, distinct: bool) -> Plays:
    """List the plays that the seat's cards make, except those that are sure to be refused."""
    held, ranks = open_cards(table.players[seat], hand), ranks_allowed_outright(table)
    if ranks is None:  # then even suits may matter
        ranks, distinct = table.rules._chart.ranks, False
    return plays_of(held, ranks, distinct) + joined_plays(table, seat, hand)


def _judged(table: Table, seat: int, plays: Sequence[Play], distinct: bool) -> Plays:
    if plays and table.rules.custom:
        table = view_of(table, seat)  # once, and not for each play
    allowed: dict[object, Play] = {}
    for play in plays:
        kind = (play.cards[0].rank, len(play.cards)) if distinct else play.cards
        if kind not in allowed and judge(table, seat, play.cards).fault is None:
            allowed[kind] = play
    return tuple(allowed.values())
