"""What follows once cards are played, from a hand, from the table or blind."""

from shithead._engine.allowed.pile import run_burns
from shithead._engine.effects.draft import Draft
from shithead._engine.effects.steps import forget_call, go_out, pass_turn, refill, reverse
from shithead._model.actions import events
from shithead._model.cards.card_sets import Cards, in_order
from shithead._model.cards.demand import Decision
from shithead._model.rules.power_chart import RankPowers
from shithead._model.table.seats import players_in


def lay(draft: Draft, cards: Cards, set_size: int) -> None:
    """Put cards on the pile. Then draw, reverse, burn, go out and pass the turn, in that order.

    In a follow-up, ``set_size`` counts the cards played before as well as these.
    """
    seat, powers = draft.turn, draft.rules._chart.of_rank[cards[0].rank]
    draft.pile += cards
    if not powers.invisible:
        forget_call(draft)
    if draft.stock:
        refill(draft, seat)
    if powers.reverse and len(cards) % 2:
        reverse(draft)
    if powers.burn or run_burns(draft.rules, draft.pile):
        _burn(draft, by_run=not powers.burn)
    if is_out := not (draft.players[seat].hand or draft.players[seat].zone):
        go_out(draft, seat)
    _choose_next_player(draft, powers, set_size, is_out)


def _choose_next_player(draft: Draft, powers: RankPowers, set_size: int, is_out: bool) -> None:
    """Let the player go again, call or aim. Otherwise pass the turn, and skip."""
    is_burned = not draft.pile
    if not is_out and (is_burned or powers.again):
        return
    if not is_out and powers.decision and _is_a_choice(draft, powers.decision):
        draft.extras = draft.extras._replace(decision=powers.decision)
        return
    pass_turn(draft)
    if powers.skip and not is_burned and players_in(draft) > 1:
        _skip(draft, set_size if draft.rules.skips_accumulate else 1)


def _is_a_choice(draft: Draft, decision: Decision) -> bool:
    """Tell whether there is something to decide: with one opponent, there is nothing to aim."""
    return decision is not Decision.AIM or players_in(draft) > 2


def _burn(draft: Draft, *, by_run: bool) -> None:
    if draft.log:
        draft.log.events.append(events.PileBurned(draft.turn, draft.pile, by_run))
    draft.pile, draft.burned = (), in_order(draft.burned + draft.pile)
    forget_call(draft)


def _skip(draft: Draft, players: int) -> None:
    for _ in range(players):
        if draft.log:
            draft.log.events.append(events.PlayerSkipped(draft.turn))
        pass_turn(draft)
