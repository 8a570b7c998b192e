"""What must hold of the facts that are seldom set, in a state that the engine did not make.

The seats and the cards have been checked before these, and each check relies on those before it.
"""

from collections.abc import Iterator
from typing import TypeAlias

from shithead._engine.effects.ending import ending_reached
from shithead._model.actions.ending import Ending
from shithead._model.cards.card import Card
from shithead._model.cards.demand import Decision
from shithead._model.table.extras import size_fault
from shithead._model.table.seats import seats_in
from shithead._model.table.state import Phase, View

# The field at fault, and what is wrong with it.
Fault: TypeAlias = tuple[str, str]


def extras_faults(view: View) -> Iterator[Fault]:
    """Yield what is wrong with a view's ending, questions, notes, decision and follow-up."""
    yield from _ending_faults(view)
    yield from _question_faults(view)
    if cause := size_fault(view.notes, [view.question, *view._extras.waiting_questions]):
        yield "notes", cause
    yield from _decision_faults(view)
    if view.follow_up:
        yield from _follow_up_faults(view, *view.follow_up)


def _ending_faults(view: View) -> Iterator[Fault]:
    most = view.rules.stalemate_pickups if view.phase in (Phase.PLAY, Phase.OVER) else 0
    if not 0 <= view.idle_pickups <= most:
        yield "idle_pickups", f"The count must be from 0 to {most}, not {view.idle_pickups}."
    reached = ending_reached(view, view.rules, view.idle_pickups)
    if reached and not view.is_over:
        yield "phase", f"By these rules the game has reached its ending, {reached}."
    if view.ending is not ((reached or Ending.DECLARED) if view.is_over else None):
        yield "ending", "The ending must be the one that this game has reached."
    ranking = view._extras.ranking
    if sorted(ranking) != (seats_in(view) if view.is_over else []):
        yield "ranking", "Once the game is over, it holds each seat that has cards. Not before."
    if ranking and view.turn != ranking[-1]:
        yield "turn", "Once the game is over, the turn is with the worst placed seat with cards."


def _question_faults(view: View) -> Iterator[Fault]:
    question, waiting, interrupted = (
        view.question,
        view._extras.waiting_questions,
        view._extras.interrupted,
    )
    if not (question or waiting or interrupted or view.decision is Decision.ANSWER):
        return
    if not (question and interrupted and view.decision is Decision.ANSWER):
        yield "question", "An open question, the decision answer and interrupted go together."
    assert question is not None
    assert interrupted is not None
    if view.phase is not Phase.PLAY or view.follow_up:
        yield "question", "A question is open only in play, and it ends a chance to follow up."
    if view.turn != question.seat:
        yield "turn", "While a question is open, the turn is with the seat that is asked."
    if not {each.seat for each in waiting} <= set(seats_in(view)):
        yield "waiting_questions", "Only a seat that is still in can be asked."
    if interrupted.turn not in seats_in(view):
        yield "interrupted", "The interrupted turn must be that of a seat that is still in."


def _decision_of(view: View, card: Card | None) -> Decision | None:
    return view.rules._chart.of_rank[card.rank].decision if card else None


def _decision_faults(view: View) -> Iterator[Fault]:
    owed = (view._extras.interrupted or view).decision
    top = view.pile[-1] if view.pile and not view.is_over else None
    if owed and owed is not _decision_of(view, top):
        yield "decision", "A decision is owed only in play, for the pile's top card."
    is_called = _decision_of(view, view.to_beat) is Decision.CALL
    if view._extras.called_lower and (owed is Decision.CALL or not is_called):
        yield "called_lower", "A call needs a card to beat that calls, and cannot also be owed."


def _follow_up_faults(view: View, seat: int, count: int) -> Iterator[Fault]:
    if not view.rules.follow_up or view.is_over:
        yield "follow_up", "Nobody can follow up without that rule, or once the game is over."
    if seat == view.turn or seat not in seats_in(view):
        yield "follow_up", "Only a seat that is still in, and not on turn, can follow up."
    if not 0 < count <= len(view.pile) or len({card.rank for card in view.pile[-count:]}) > 1:
        yield "follow_up", "The cards to follow up must lie on top of the pile, all of one rank."
    if _decision_of(view, view.pile[-1]):
        yield "follow_up", "Nothing follows up a rank that calls or aims."
