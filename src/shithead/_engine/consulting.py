"""Calls the functions of custom rules, and tells afterwards whether an error came from one."""

from typing import NoReturn, cast

from shithead._model.actions.edits import Edit
from shithead._model.actions.events import Event
from shithead._model.cards.card_sets import Cards
from shithead._model.messages.errors import TableError
from shithead._model.rules.custom import CustomRule
from shithead._model.table.state import GameState, View


def opinion_of(rule: CustomRule, view: View, cards: Cards) -> bool | None:
    """Ask a rule whether the cards may go on the pile."""
    opinion = rule.allows(view, cards) if rule.allows else None
    if opinion not in (None, True, False):  # a reason to refuse, given as text, would count as True
        raise TableError(
            f"The custom rule {rule.name!r} must answer True, False or None, "
            f"not with a {type(opinion).__name__}."
        )
    return opinion


def edit_from(
    rule: CustomRule, before: GameState, state: GameState, events: list[Event]
) -> Edit | None:
    """Ask a rule what it adds to a move."""
    edit = rule.after(before, state, tuple(events)) if rule.after else None
    if edit is not None and not isinstance(edit, Edit):
        reject_edit(rule, f"It must be an Edit or None, not {type(edit).__name__}.")
    return edit


def reject_edit(rule: CustomRule, cause: object) -> NoReturn:
    """Raise the error for a rule's bad edit."""
    raise TableError(f"The custom rule {rule.name!r} returned a bad edit. {cause}") from None


def rule_at_fault(error: BaseException) -> CustomRule | None:
    """Return the custom rule that caused an error, if one did.

    What a rule raises passes through untouched, so only its traceback tells where it began.
    """
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_globals is globals():  # a function above, each of which has a rule
            return cast(CustomRule, trace.tb_frame.f_locals["rule"])
        trace = trace.tb_next
    return None
