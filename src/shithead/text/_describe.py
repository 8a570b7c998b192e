"""Chooses the sentences for a value, and puts them into a language."""

import re
from collections.abc import Iterable, Sequence
from gettext import NullTranslations

import shithead as sh
from shithead._captions import harmless
from shithead._languages import catalogue_for
from shithead._model.messages.arguments import wrong_type
from shithead._model.messages.wording import Wording, rendered
from shithead.text._actions import event_sentence, move_sentence
from shithead.text._rules import rule_lines
from shithead.text._views import view_lines


def describe(
    value: sh.RuleSet
    | sh.Move
    | sh.Event
    | sh.View
    | sh.Refusal
    | sh.IllegalMoveError
    | sh.ParseError,
    names: Sequence[str] | None = None,
    *,
    language: str | NullTranslations | None = None,
) -> str:
    """Put a value into words: several lines for rules or a view, and one for anything else.

    >>> from shithead.text import describe
    >>> describe(sh.Play("7H 7S"))
    'Play the 7♥ and 7♠.'
    >>> describe(sh.PlayerOut(seat=1, place=1), names=["Ann", "Bob"])
    'Bob went out first: the winner!'
    >>> describe(sh.CardsDrawn(seat=0, count=2), names=["Ann"], language="de")
    'Ann hat 2 Karten gezogen.'

    :param value: a refusal and the error of a refused or mistyped move will do too. A refusal
        that was loaded from JSON has only its English.
    :param names: one a seat; a seat without one is ``Seat 2``. Control characters in a name are
        replaced, so the text is safe for a terminal. For HTML, escape it as any other text.
    :param language: ``"de"``, or any ``gettext`` catalogue. By default English.
    :raises shithead.ParseError: if there is no catalogue for the language's code.
    """
    catalogue = catalogue_for(language)
    lines = [rendered(line, catalogue) for line in _lines(value, names)]
    # A custom rule's description may have been wrapped in its source.
    return "\n".join(harmless(re.sub(r"\s*\n\s*", " ", line)) for line in lines)


def _lines(value: object, names: Sequence[str] | None) -> Iterable[Wording]:
    if isinstance(value, sh.RuleSet):
        return rule_lines(value)
    if isinstance(value, sh.View):
        return view_lines(value, names)
    if isinstance(value, sh.Move):
        return [move_sentence(value, names)]
    if isinstance(value, sh.Event):
        return [event_sentence(value, names)]
    if isinstance(value, sh.Refusal | sh.IllegalMoveError | sh.ParseError):
        return [value._text or str(value)]
    raise wrong_type("value", "a RuleSet, Move, Event, View, Refusal or a move's error", value)
