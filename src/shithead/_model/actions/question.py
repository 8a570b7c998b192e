"""A choice that a custom rule or a host puts to a player."""

from collections.abc import Iterable, Set

import attrs

from shithead._model.messages.arguments import storable_text, whole_number, wrong_type
from shithead._model.messages.errors import TableError

_LONGEST_OPTION = 300  # so that every answer fits the limit on typed text, even when escaped


def _asked_seat(seat: int) -> int:
    return whole_number("seat", seat)


def _question_text(text: str) -> str:
    if not (text := storable_text("A question's text", text)).strip():
        raise TableError("A question's text cannot be empty.")
    return text


def _question_name(name: str) -> str:
    return storable_text("A question's name", name)


def _options(options: Iterable[str]) -> tuple[str, ...]:
    # A set's order differs from one process to the next, and a saved game must replay alike.
    if isinstance(options, str | Set) or not isinstance(options, Iterable):
        raise wrong_type("options", "a list of str", options)
    texts = tuple([storable_text("An option", option) for option in options])
    if not texts:
        raise TableError("A question needs at least one option.")
    if len(set(texts)) < len(texts):
        raise TableError("A question's options must all be different.")
    if not all(text.strip() and len(text) <= _LONGEST_OPTION for text in texts):
        raise TableError(f"An option cannot be empty, or over {_LONGEST_OPTION} characters long.")
    return texts


@attrs.frozen
class Question:
    """A choice that a player must make before the game goes on. Put it with ``Edit(ask=...)``.

    Everyone sees the text, the options and the answer, so they must not give away hidden cards.

    >>> ask = sh.Question(1, "Which suit?", ["clubs", "hearts"])
    >>> state = sh.position(hands=["5C", "KD"])
    >>> state, events = sh.apply_edit(state, sh.Edit(ask=ask))
    >>> state.turn, sh.legal_moves(state)
    (1, (Answer('clubs'), Answer('hearts')))

    :raises TableError: if the text is empty, or the options are not one or more different texts
        of 1 to 300 characters.
    """

    seat: int = attrs.field(converter=_asked_seat)
    """Who is asked."""
    text: str = attrs.field(converter=_question_text)
    """The question, as a sentence for players."""
    options: tuple[str, ...] = attrs.field(converter=_options)
    """The answers to choose from, in the order in which they are listed."""
    name: str = attrs.field(default="", kw_only=True, converter=_question_name)
    """A name by which a rule knows its own question, whatever the language of the text."""
