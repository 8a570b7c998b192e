"""The library's exceptions. None reveals a state or a document, even through its cause."""

from collections.abc import Iterable

from shithead._model.messages.reasons import Reason
from shithead._model.messages.wording import Text


class ShitheadError(Exception):
    """The base of every error that this library defines."""

    _text: Text | None = None  # the message, if it is for a player, ready for any language


class TableError(ShitheadError, ValueError):
    """A bad deal, position, seat, edit or undo."""


class ParseError(ShitheadError, ValueError):
    """Text or JSON that cannot be read."""

    reason: Reason | None = None
    """``NOT_HELD`` if :func:`resolve_move` was given a rank that the seat lacks, else ``None``."""


class RuleSetError(ShitheadError, ValueError):
    """House rules that are out of range or contradict each other."""

    options: tuple[str, ...]
    """The :class:`RuleSet` keywords at fault."""

    def __init__(self, message: str, options: Iterable[str] = ()) -> None:
        super().__init__(message)
        self.options = tuple(options)


def typing_error(text: Text, reason: Reason | None = None) -> ParseError:
    """Return the error for what a player typed."""
    error = ParseError(str(text))
    error._text, error.reason = text, reason
    return error
