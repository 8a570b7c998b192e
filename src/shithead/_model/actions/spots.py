"""Where cards lie, and a card's movement from one such spot to another."""

import enum

import attrs

from shithead._model.cards.card import Card
from shithead._model.messages.arguments import check_type, whole_number
from shithead._model.messages.errors import TableError


class Area(enum.StrEnum):
    """A kind of place for cards. The last three belong to a seat."""

    STOCK = enum.auto()
    PILE = enum.auto()
    BURNED = enum.auto()
    HAND = enum.auto()
    FACE_UP = enum.auto()
    FACE_DOWN = enum.auto()


ROWS = (Area.FACE_UP, Area.FACE_DOWN)
OPEN_AREAS = (Area.PILE, Area.BURNED, Area.FACE_UP)


@attrs.frozen(repr=False)
class Spot:
    """Where cards lie. Build one with the methods below.

    :raises TableError: if ``area`` is unknown, or ``seat`` and ``slot`` do not fit it.

    >>> spot = sh.Spot.face_up(1, 0)
    >>> spot.area.value, spot.seat, spot.slot
    ('face_up', 1, 0)
    """

    area: Area
    """The kind of place."""
    seat: int | None = None
    """Whose hand or row it is, or ``None`` for the middle of the table."""
    slot: int | None = None
    """One slot of a row, or ``None``."""

    def __attrs_post_init__(self) -> None:
        check_type("area", self.area, Area)
        if (self.seat is not None) != (self.area is Area.HAND or self.area in ROWS):
            raise TableError("A hand and a row have a seat, and no other spot has.")
        if self.slot is not None and self.area not in ROWS:
            raise TableError("Only a face-up or a face-down spot has a slot.")
        for name in ("seat", "slot"):
            if (number := getattr(self, name)) is not None:
                object.__setattr__(self, name, whole_number(name, number))

    @staticmethod
    def stock() -> "Spot":
        """Return the stock."""
        return Spot(Area.STOCK)

    @staticmethod
    def pile() -> "Spot":
        """Return the pile."""
        return Spot(Area.PILE)

    @staticmethod
    def burned() -> "Spot":
        """Return the burned cards."""
        return Spot(Area.BURNED)

    @staticmethod
    def hand(seat: int) -> "Spot":
        """Return a seat's hand."""
        return Spot(Area.HAND, whole_number("seat", seat))

    @staticmethod
    def face_up(seat: int, slot: int | None = None) -> "Spot":
        """Return a seat's face-up row, or one slot of it."""
        return Spot(Area.FACE_UP, whole_number("seat", seat), slot)

    @staticmethod
    def face_down(seat: int, slot: int | None = None) -> "Spot":
        """Return a seat's face-down row, or one slot of it."""
        return Spot(Area.FACE_DOWN, whole_number("seat", seat), slot)

    def __repr__(self) -> str:
        numbers = [str(number) for number in (self.seat, self.slot) if number is not None]
        return f"Spot.{self.area}({', '.join(numbers)})"


@attrs.frozen
class Movement:
    """One card going from one spot to another. A spot in a row always names its slot."""

    card: Card | None
    """The card, or ``None`` for a viewer who does not see it."""
    source: Spot
    """Where it lay."""
    target: Spot
    """Where it went."""


def is_public(source: Spot, target: Spot) -> bool:
    """Tell whether everyone sees a card that moves between these spots."""
    return source.area in OPEN_AREAS or target.area in OPEN_AREAS


def as_seen_by(viewer: int | None, movement: Movement) -> Movement:
    """Blank the card unless it is public, or leaves or enters the viewer's hand."""
    ends = movement.source, movement.target
    if is_public(*ends) or any(end.area is Area.HAND and end.seat == viewer for end in ends):
        return movement
    return Movement(None, *ends)
