"""The one step that decides whether the game is over, and gives the places."""

from shithead._engine.effects.draft import Draft
from shithead._model.actions.ending import Ending
from shithead._model.rules.rule_set import RuleSet
from shithead._model.table.players import cards_left
from shithead._model.table.seats import Seating, players_in, seats_in
from shithead._model.table.state import OVER, GameState


def end_if_over(draft: Draft, start: GameState, declared: tuple[int, ...] | None = None) -> None:
    """End the game if the move, resignation or edit that began at ``start`` has ended it.

    ``declared`` is an edit's ``ranking``.
    """
    if draft.extras.idle_pickups and _made_progress(draft, start):
        draft.extras = draft.extras._replace(idle_pickups=0)
    if ending := ending_reached(draft, draft.rules, draft.extras.idle_pickups):
        _end(draft, ending, named=())
    elif declared is not None:
        _end(draft, Ending.DECLARED, named=declared)


def ending_reached(table: Seating, rules: RuleSet, idle_pickups: int) -> Ending | None:
    """Return the ending that the rules themselves call for, if there is one."""
    if players_in(table) == 1:
        return Ending.LAST_PLAYER
    if rules.first_out_wins and table.finish_order:
        return Ending.FIRST_OUT
    if rules.stalemate_pickups and idle_pickups >= rules.stalemate_pickups:
        return Ending.STALEMATE
    return None


def _made_progress(draft: Draft, start: GameState) -> bool:
    return (
        len(draft.burned) > len(start.burned)
        or len(draft.stock) < len(start.stock)
        or _cards_in_slots(draft) < _cards_in_slots(start)
        or players_in(draft) < players_in(start)
    )


def _cards_in_slots(table: Draft | GameState) -> int:
    return sum([cards_left(player) - player.hand_count for player in table.players])


def _end(draft: Draft, ending: Ending, named: tuple[int, ...]) -> None:
    """Rank those who are still in: the named seats first, and the rest by their cards."""
    by_cards = sorted(seats_in(draft), key=lambda seat: _standing(draft, seat))
    ranking = [seat for seat in named if seat in by_cards]
    ranking += [seat for seat in by_cards if seat not in named]
    draft.phase, draft.turn = OVER, ranking[-1]
    draft.extras = draft.extras._replace(
        ending=ending,
        ranking=tuple(ranking),
        decision=None,
        follow_up=None,
        question=None,
        waiting_questions=(),
    )


def _standing(draft: Draft, seat: int) -> tuple[int, int, int]:
    """Return a sort key: fewest cards first, then fewest face-down, then soonest to move."""
    player = draft.players[seat]
    turns_away = (seat - draft.turn) * draft.direction % len(draft.players)
    return cards_left(player), len(player.face_down_slots), turns_away
