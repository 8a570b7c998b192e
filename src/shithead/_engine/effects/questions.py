"""Questions interrupt the game between two turns.

While a move or an edit is carried out, the interrupted turn is put back, so that no other step
has to know of questions. The last step puts the next question, if one is waiting.
"""

from shithead._engine.effects.draft import Draft
from shithead._engine.shortcuts.building import new_state
from shithead._model.actions.events import Answered, Asked
from shithead._model.actions.question import Question
from shithead._model.cards.demand import Decision
from shithead._model.table.extras import Interrupted
from shithead._model.table.seats import is_in
from shithead._model.table.state import GameState


def restore_turn(draft: Draft) -> None:
    """Put back the turn, and the call or aim, that a question interrupted."""
    if interrupted := draft.extras.interrupted:
        draft.turn = interrupted.turn
        draft.extras = draft.extras._replace(decision=interrupted.decision, interrupted=None)


def without_questions(draft: Draft) -> GameState:
    """Return the state as custom rules are shown it."""
    extras = draft.extras
    if extras.question or extras.waiting_questions:
        extras = extras._replace(question=None, waiting_questions=())
    return new_state(draft, tuple(draft.players), draft.stock, extras)


def ask(draft: Draft, question: Question) -> None:
    """Let a question wait behind any others."""
    waiting = (*draft.extras.waiting_questions, question)
    draft.extras = draft.extras._replace(waiting_questions=waiting)


def answer(draft: Draft, option: str) -> None:
    """Close the open question, and go back to the turn that it interrupted."""
    if draft.log:
        draft.log.events.append(Answered(draft.turn, option))
    draft.extras = draft.extras._replace(question=None)
    restore_turn(draft)


def put_next_question(draft: Draft) -> None:
    """Drop the questions to seats that are out, and interrupt the turn for the first one left."""
    question = draft.extras.question
    waiting = [each for each in draft.extras.waiting_questions if is_in(draft, each.seat)]
    if not (question and is_in(draft, question.seat)):
        question = waiting.pop(0) if waiting else None
        if question and draft.log:
            draft.log.events.append(Asked(question))
    draft.extras = draft.extras._replace(question=question, waiting_questions=tuple(waiting))
    if question:
        interrupted = Interrupted(draft.turn, draft.extras.decision)
        draft.extras = draft.extras._replace(decision=Decision.ANSWER, interrupted=interrupted)
        draft.turn = question.seat
