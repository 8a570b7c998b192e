"""Decides whether cards may go on the pile. Every other part of the engine asks here."""

import attrs

from shithead._engine.consulting import opinion_of
from shithead._engine.views import view_of
from shithead._model.cards.card import Rank
from shithead._model.cards.card_sets import Cards
from shithead._model.cards.demand import Way
from shithead._model.messages.reasons import Reason
from shithead._model.rules.custom import CustomRule
from shithead._model.rules.rule_set import RuleSet, suits_matter
from shithead._model.table.state import Table

_BURNING_RUN = 4


@attrs.frozen
class Verdict:
    """Why the cards are refused (``None`` if they are allowed), and any custom rule behind it."""

    fault: Reason | None
    rule: CustomRule | None = None
    overrules_pile: bool = False


_ALLOWED = Verdict(None)
_MISSES = {
    Way.HIGHER: Verdict(Reason.TOO_LOW),
    Way.LOWER: Verdict(Reason.TOO_HIGH),
    Way.SAME: Verdict(Reason.WRONG_RANK),
}


def judge(table: Table, seat: int, cards: Cards) -> Verdict:
    """Decide whether a seat's cards of one rank may go on the pile.

    The first custom rule with an opinion decides. If none has one, the pile's demand decides.
    """
    required = table.rules._chart.required_by(table.pile, table._extras.called_lower)
    fits = cards[0].rank in required.ranks
    for rule in table.rules.custom:
        table = view_of(table, seat)
        if (opinion := opinion_of(rule, table, cards)) is not None:
            return Verdict(None if opinion else Reason.CUSTOM_RULE, rule, bool(opinion) != fits)
    return _ALLOWED if fits or required.demand is None else _MISSES[required.demand.way]


def ranks_allowed_outright(table: Table) -> frozenset[Rank] | None:
    """Return the ranks that ``judge`` allows, or ``None`` if more than the rank may matter.

    Judging play by play would halve the speed of listing.
    """
    if suits_matter(table.rules):
        return None
    return table.rules._chart.required_by(table.pile, table._extras.called_lower).ranks


def may_cut_in(table: Table, seat: int, cards: Cards) -> bool:
    """Tell whether cards of one rank give a seat the right to play out of turn."""
    return not table.decision and (may_follow_up(table, seat, cards) or _may_jump_in(table, cards))


def may_follow_up(table: Table, seat: int, cards: Cards) -> bool:
    """Tell whether the seat has just played this rank, and may still add to it."""
    chance = table.follow_up
    return chance is not None and chance[0] == seat and cards[0].rank is table.pile[-1].rank


def _may_jump_in(table: Table, cards: Cards) -> bool:
    return (
        table.rules.jump_in
        and _run_length(table.rules, table.pile, cards[0].rank) > 0
        and run_burns(table.rules, table.pile + cards)
    )


def run_burns(rules: RuleSet, pile: Cards) -> bool:
    """Tell whether the pile's top card completes four of a kind, under rules where that burns."""
    return rules.four_of_a_kind_burns and _run_length(rules, pile, pile[-1].rank) >= _BURNING_RUN


def _run_length(rules: RuleSet, pile: Cards, rank: Rank) -> int:
    """Count the cards of this rank down from the top of the pile."""
    length = 0
    for card in reversed(pile):
        if card.rank is rank:
            length += 1
        elif not (rules.runs_ignore_invisible and rules._chart.of_rank[card.rank].invisible):
            break
    return length
