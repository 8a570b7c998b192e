"""Captions that words and pictures share: players' names, their standing, what the pile asks."""

import unicodedata
from collections.abc import Sequence
from typing import assert_never

from shithead import Decision, Demand, Phase, View, Way
from shithead._model.cards.labels import rank_name
from shithead._model.messages.arguments import check_type, wrong_type
from shithead._model.messages.wording import Text, Wording, phrase

# Controls, surrogates and line breaks; then marks that reorder text, and two that XML forbids.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_UNSAFE_CHARACTERS = "\u202a\u202b\u202c\u202d\u202e\ufffe\uffff"
_OPEN_ISOLATE, _CLOSE_ISOLATE = "\u2066\u2067\u2068", "\u2069"


def seat_name(seat: int, names: Sequence[str] | None) -> Wording:
    """Return the seat's name, or ``Seat 2`` if it has none."""
    if names is not None and (isinstance(names, str) or not isinstance(names, Sequence)):
        raise wrong_type("names", "a list with one name a seat", names)
    if names is None or not 0 <= seat < len(names):
        return phrase("Seat {seat}", seat=seat)
    check_type("A name", names[seat], str)
    return harmless(names[seat])


def harmless(text: str) -> str:
    """Replace whatever a terminal or a parser would obey instead of showing.

    Isolates keep a name's direction to itself, so they stay, and any left open is closed.
    """
    shown, open_isolates = [], 0
    for letter in text:
        is_unsafe = (
            letter in _UNSAFE_CHARACTERS or unicodedata.category(letter) in _UNSAFE_CATEGORIES
        )
        if is_unsafe or (letter == _CLOSE_ISOLATE and not open_isolates):
            letter = "\ufffd"
        open_isolates += (letter in _OPEN_ISOLATE) - (letter == _CLOSE_ISOLATE)
        shown.append(letter)
    return "".join(shown) + _CLOSE_ISOLATE * open_isolates


def ordinal(number: int) -> Text:
    """Return ``1st``, ``2nd``, ``11th`` and so on."""
    match 0 if number % 100 in (11, 12, 13) else number % 10:
        case 1:
            return phrase("{number}st", number=number)
        case 2:
            return phrase("{number}nd", number=number)
        case 3:
            return phrase("{number}rd", number=number)
    return phrase("{number}th", number=number)


def standing(view: View, seat: int) -> Text | None:
    """Say in a word or two how a seat stands, if there is anything to say."""
    if (place := view.places[seat]) is not None:
        titles = {1: phrase("winner"), len(view.players): phrase("loser")}
        title = titles.get(place, ordinal(place))
        return phrase("resigned, {place}", place=title) if seat in view.resigned else title
    if view.phase is Phase.SETUP:
        return phrase("ready") if view.players[seat].ready else phrase("choosing")
    if seat == view.turn:
        return _task(view.decision)
    return phrase("may add") if view.follow_up and view.follow_up[0] == seat else None


def _task(decision: Decision | None) -> Text:
    match decision:
        case None:
            return phrase("to play")
        case Decision.CALL:
            return phrase("to call")
        case Decision.AIM:
            return phrase("to aim")
        case _:
            assert_never(decision)


def asked_for(view: View) -> Text:
    """Say what the pile asks for, leaving aside the ranks that may ignore it."""
    if view.demand is None:
        return phrase("any card")
    if view.decision is Decision.CALL:
        return phrase("as will be called")
    return _demanded(view.demand)


def _demanded(demand: Demand) -> Text:
    rank = rank_name(demand.rank)
    match demand.way:
        case Way.HIGHER:
            return phrase("{rank} or higher", rank=rank)
        case Way.LOWER:
            return phrase("{rank} or lower", rank=rank)
        case Way.SAME:
            return phrase("{rank} only", rank=rank)
        case _:
            assert_never(demand.way)
