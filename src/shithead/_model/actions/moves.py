"""What a player can do. A senseless move can be built; the engine refuses it."""

import re
from typing import TypeAlias

import attrs

from shithead._model.cards.card import Card, CardsLike, as_cards, only_card, parse_cards
from shithead._model.cards.card_sets import codes, in_order
from shithead._model.cards.demand import Way
from shithead._model.cards.notation import ANY_CASE, tidy
from shithead._model.messages.arguments import check_type, whole_number
from shithead._model.messages.errors import typing_error
from shithead._model.messages.wording import phrase, quoted


def _sorted_cards(cards: CardsLike) -> tuple[Card, ...]:
    return in_order(as_cards(cards))


def _optional_card(card: CardsLike | None) -> Card | None:
    return None if card is None else only_card(as_cards(card))


def _slot_number(slot: int) -> int:
    return whole_number("slot", slot)


def _target_seat(target: int) -> int:
    return whole_number("target", target)


def _called_way(way: Way | str) -> Way:
    check_type("way", way, str)
    try:
        return Way(tidy(way).lower())
    except ValueError:
        raise typing_error(phrase("Type call higher, or call lower.")) from None


@attrs.frozen(repr=False)
class ChooseFaceUp:
    """In set-up, name the cards that will lie face-up, out of hand and face-up cards together."""

    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __str__(self) -> str:
        return f"choose {codes(self.cards)}".rstrip()

    def __repr__(self) -> str:
        return f"ChooseFaceUp({codes(self.cards)!r})"


@attrs.frozen(repr=False)
class Play:
    """Play one or more cards of one rank.

    >>> sh.Play("7S 7H") == sh.Play(["7H", "7S"])
    True
    """

    cards: tuple[Card, ...] = attrs.field(converter=_sorted_cards)
    """The cards, sorted."""

    def __str__(self) -> str:
        return f"play {codes(self.cards)}".rstrip()

    def __repr__(self) -> str:
        return f"Play({codes(self.cards)!r})"


@attrs.frozen(repr=False)
class PickUp:
    """Take the pile into the hand."""

    card: Card | None = attrs.field(default=None, converter=_optional_card)
    """The face-up card to take along, for a player on face-up cards."""

    def __str__(self) -> str:
        return f"pickup {self.card}" if self.card else "pickup"

    def __repr__(self) -> str:
        return f"PickUp('{self.card}')" if self.card else "PickUp()"


@attrs.frozen
class Flip:
    """Turn over a face-down card: it is played if it can be, or else picked up with the pile."""

    slot: int = attrs.field(converter=_slot_number)
    """The card's slot, counted from 0."""

    def __str__(self) -> str:
        return f"flip {self.slot}"


@attrs.frozen
class Gamble:
    """Under ``stock_gamble``, turn over the stock's top card as if it were a face-down card."""

    def __str__(self) -> str:
        return "gamble"


@attrs.frozen(repr=False)
class Call:
    """After a card with ``CALL``, say whether the next cards must be higher or lower.

    >>> sh.Call("lower") == sh.Call(sh.Way.LOWER)
    True
    """

    way: Way = attrs.field(converter=_called_way)
    """Higher or lower."""

    def __str__(self) -> str:
        return f"call {self.way}"

    def __repr__(self) -> str:
        return f"Call('{self.way}')"


@attrs.frozen
class Aim:
    """After a card with ``AIM``, name the player who moves next."""

    target: int = attrs.field(converter=_target_seat)
    """Another seat that is still in."""

    def __str__(self) -> str:
        return f"aim {self.target}"


@attrs.frozen
class Wait:
    """Decline a play out of turn. It changes nothing, gives no event, and is not recorded."""

    def __str__(self) -> str:
        return "wait"


Move: TypeAlias = ChooseFaceUp | Play | PickUp | Flip | Gamble | Call | Aim | Wait
"""Any move."""

NUMBER = "-?[0-9]+"


def split_verb(text: str) -> tuple[str, str]:
    """Return a typed move's verb in its standard spelling (or ``""``), and the rest."""
    text = tidy(text)
    pattern = r"(?:(choose|play|flip|gamble|call|aim|wait)|pick[\s_-]*up|take)[\s,]*"
    match = re.match(pattern, text, ANY_CASE)
    if match is None:
        return "", text
    return (match[1] or "pickup").lower(), text[match.end() :]


def parse_move(text: str) -> Move:
    """Read a move: the inverse of ``str(move)``.

    >>> sh.parse_move("play 7h 7s"), sh.parse_move("Pick up"), sh.parse_move("flip 0")
    (Play('7H 7S'), PickUp(), Flip(slot=0))

    :raises ParseError: if the text is not a move.
    """
    match split_verb(text):
        case "choose", rest:
            return ChooseFaceUp(parse_cards(rest))
        case "play", rest:
            return Play(parse_cards(rest))
        case "pickup", rest:
            return PickUp(rest or None)
        case "flip", rest if re.fullmatch(NUMBER, rest):
            return Flip(int(rest))
        case "flip", _:
            raise typing_error(phrase("Name the slot to flip by its number, such as: flip 0."))
        case "gamble", "":
            return Gamble()
        case "call", rest:
            return Call(rest)
        case "aim", rest if re.fullmatch(NUMBER, rest):
            return Aim(int(rest))
        case "aim", _:
            raise typing_error(phrase("Name the seat to aim at by its number, such as: aim 2."))
        case "wait", "":
            return Wait()
    raise typing_error(
        phrase(
            "{word} is not a move: write choose 2C KD AS, play 7H 7S, pickup, pickup 4C, flip 0, "
            "gamble, call lower, aim 2 or wait.",
            word=quoted(text),
        )
    )
