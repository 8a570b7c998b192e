"""The choices of a seat that owes a call, an aim or an answer."""

from typing import assert_never

from shithead._model.actions.moves import Aim, Answer, Call, Move
from shithead._model.cards.demand import Decision, Way
from shithead._model.table.seats import seats_in
from shithead._model.table.state import Table


def decisions(table: Table, owed: Decision) -> tuple[Call | Aim | Answer, ...]:
    """List the moves that settle the decision which the seat on turn owes."""
    match owed:
        case Decision.CALL:
            return Call(Way.HIGHER), Call(Way.LOWER)
        case Decision.AIM:
            return tuple([Aim(seat) for seat in seats_in(table) if seat != table.turn])
        case Decision.ANSWER:
            assert table.question is not None
            return tuple(map(Answer, table.question.options))
        case _:
            assert_never(owed)


def settles(table: Table, owed: Decision, move: Move) -> bool:
    """Tell whether a move is one of those choices."""
    # Each move is built anew, since a user's subclass of a move does not equal its base.
    match move:
        case Call():
            return Call(move.way) in decisions(table, owed)
        case Aim():
            return Aim(move.target) in decisions(table, owed)
        case Answer():
            return Answer(move.option) in decisions(table, owed)
    return False
