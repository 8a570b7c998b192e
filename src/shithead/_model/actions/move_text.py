"""Reads a move from its text."""

import re

from shithead._model.actions.moves import (
    Aim,
    Answer,
    Call,
    ChooseFaceUp,
    EndStacking,
    Flip,
    Gamble,
    Move,
    PickUp,
    Play,
    Stack,
    Wait,
)
from shithead._model.cards.card import parse_cards
from shithead._model.cards.notation import ANY_CASE, read_back, tidy
from shithead._model.messages.errors import typing_error
from shithead._model.messages.wording import phrase, quoted

NUMBER = "-?[0-9]+"
CARD_AND_SEAT = rf"(.*?[^ ,])[ ,]+(?:on )?({NUMBER})"

_VERB = (
    r"(?:(?P<verb>choose|play|flip|gamble|call|aim|wait|stack|answer)"
    r"|(?P<pickup>pick[\s_-]*up|take)"
    r"|(?P<done>end[\s_-]*stacking|done))[\s,]*"
)


def split_verb(text: str) -> tuple[str, str]:
    """Return a typed move's verb in its standard spelling (or ``""``), and the rest."""
    text = tidy(text)
    match = re.match(_VERB, text, ANY_CASE)
    if match is None:
        return "", text
    return str(match["verb"] or match.lastgroup).lower(), text[match.end() :]


def parse_move(text: str) -> Move:
    """Read a move: the inverse of ``str(move)``.

    >>> [sh.parse_move(text) for text in ("play 7h 7s", "Pick up", "flip 0")]
    [Play('7H 7S'), PickUp(), Flip(slot=0)]

    :raises ParseError: if the text is not a move.
    """
    match split_verb(text):
        case "choose", rest:
            return ChooseFaceUp(parse_cards(rest))
        case "play", rest:
            return Play(parse_cards(rest))
        case "pickup", rest:
            return PickUp(also=parse_cards(rest))
        case "flip", rest if re.fullmatch(NUMBER, rest):
            return Flip(int(rest))
        case "flip", _:
            raise typing_error(
                phrase("Type flip 0 for the 1st slot, flip 1 for the 2nd, and so on.")
            )
        case "gamble", "":
            return Gamble()
        case "call", rest:
            return Call(rest)
        case "aim", rest if re.fullmatch(NUMBER, rest):
            return Aim(int(rest))
        case "aim", _:
            raise typing_error(
                phrase("Type aim and the number of a seat, counted from 0, such as: aim 2.")
            )
        case "wait", "":
            return Wait()
        case "stack", rest if parts := re.fullmatch(CARD_AND_SEAT, rest, ANY_CASE):
            return Stack(parts[1], int(parts[2]))
        case "stack", _:
            raise typing_error(
                phrase("Type stack, a card and a seat counted from 0, such as: stack 7H 2.")
            )
        case "done", "":
            return EndStacking()
        case "answer", "":
            raise typing_error(phrase("Name one of the options after the word answer."))
        case "answer", rest:
            return Answer(read_back(rest))
    raise typing_error(
        phrase(
            "{word} is not a move: write choose 2C KD AS, play 7H 7S, pickup, pickup 4C, flip 0, "
            "gamble, call lower, aim 2, wait, stack 7H 2, end stacking or answer yes.",
            word=quoted(text),
        )
    )
