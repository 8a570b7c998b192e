"""Captions that words and pictures share: players' names, their standing, what the pile asks."""

import unicodedata
from collections.abc import Sequence

from shithead import Phase, Power, View
from shithead._model.arguments import check_type, wrong_type

# Controls, surrogates and line breaks; then marks that reorder text, and two that XML forbids.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_UNSAFE_CHARACTERS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"


def seat_name(seat: int, names: Sequence[str] | None) -> str:
    """Return the seat's name, or ``Seat 2`` if it has none."""
    if names is not None and (isinstance(names, str) or not isinstance(names, Sequence)):
        raise wrong_type("names", "a list with one name a seat", names)
    if names is None or not 0 <= seat < len(names):
        return f"Seat {seat}"
    check_type("A name", names[seat], str)
    return harmless(names[seat])


def harmless(text: str) -> str:
    """Replace whatever a terminal or a parser would obey instead of showing."""
    return "".join(
        "\ufffd"
        if character in _UNSAFE_CHARACTERS or unicodedata.category(character) in _UNSAFE_CATEGORIES
        else character
        for character in text
    )


def ordinal(place: int) -> str:
    """Return ``1st``, ``2nd``, ``11th`` and so on."""
    suffix = (
        "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    )
    return f"{place}{suffix}"


def standing(view: View, seat: int) -> str:
    """Say in a word or two how a seat stands, if there is anything to say."""
    place = view.places[seat]
    if place is not None:
        title = {1: "winner", len(view.players): "loser"}.get(place, ordinal(place))
        return f"resigned, {title}" if seat in view.resigned else title
    if view.phase is Phase.SETUP:
        return "ready" if view.players[seat].ready else "choosing"
    return "to play" if seat == view.turn else ""


def demand(view: View) -> str:
    """Say what the pile asks for, leaving aside the ranks that may ignore it."""
    card = view.to_beat
    if card is None or Power.RESET in view.rules.powers_of(card.rank):
        return "any card"
    way = "lower" if Power.LOWER in view.rules.powers_of(card.rank) else "higher"
    return f"{card.rank.label} or {way}"
