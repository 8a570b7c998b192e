"""The public facts of a game that are seldom set.

They are one value, which a state shares with the states before and after it until one of them
changes. So a fact that a game does not use costs that game neither time nor memory. A new fact
is a field here, and a key of the same name in the codec's document.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

import attrs

from shithead._model.actions.ending import Ending
from shithead._model.actions.notes import NO_NOTES, Note
from shithead._model.actions.question import Question
from shithead._model.cards.demand import Decision

# A stored state may have 256 KiB, and this leaves a quarter for the cards and the rules.
_MOST_BYTES = 192 * 2**10
_BYTES_AN_ITEM = 16  # room for punctuation and indentation


@attrs.frozen
class Interrupted:
    """The turn that goes on once all questions are answered."""

    turn: int
    """The seat whose turn it is."""
    decision: Decision | None
    """The call or the aim that this seat owes, or ``None``."""


class Extras(NamedTuple):
    """The facts that are seldom set. A named tuple, since ``_replace`` is quick."""

    decision: Decision | None = None
    follow_up: tuple[int, int] | None = None
    called_lower: bool = False
    """Whether "lower" was called for the card to beat."""
    ending: Ending | None = None
    ranking: tuple[int, ...] = ()
    """The seats that still had cards when the game ended, best first."""
    idle_pickups: int = 0
    notes: Mapping[str, Note] = NO_NOTES
    question: Question | None = None
    waiting_questions: tuple[Question, ...] = ()
    """The questions that will be put after the open one, in order."""
    interrupted: Interrupted | None = None
    """While a question is open, the turn that goes on after the answers."""


NO_EXTRAS = Extras()


def size_fault(
    notes: Mapping[str, Note | None], questions: Iterable[Question | None]
) -> str | None:
    """Say why these notes and questions are too large to store, if they are."""
    import json  # few games need it, and it would slow the package's import

    items: list[object] = [*notes.items()]
    for question in filter(None, questions):
        texts = {"seat": question.seat, "text": question.text, "name": question.name}
        items += [*texts.items(), "options", *question.options]
    size = len(json.dumps(items)) + _BYTES_AN_ITEM * len(items)
    if size <= _MOST_BYTES:
        return None
    return f"Notes and questions may take {_MOST_BYTES:,} bytes in all, and these take {size:,}."
