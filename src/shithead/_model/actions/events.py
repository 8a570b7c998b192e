"""What happened in a move. Events are public, and stand here in the order a move gives them."""

from typing import TypeAlias

import attrs

from shithead._model.actions.spots import Movement
from shithead._model.cards.card import Card
from shithead._model.cards.demand import Way


@attrs.frozen
class FaceUpChosen:
    """A player chose face-up cards."""

    seat: int
    """Who chose."""
    face_up: tuple[Card, ...]
    """The slots as they now lie."""


@attrs.frozen
class PlayerResigned:
    """A player resigned."""

    seat: int
    """Who resigned."""
    place: int
    """The place taken: the worst that was free."""
    cards: tuple[Card, ...]
    """All the player's cards, sorted. They are burned."""


@attrs.frozen
class PlayBegan:
    """Set-up is over."""


@attrs.frozen
class CardsPlayed:
    """Cards went from a hand or from face-up slots to the pile."""

    seat: int
    """Who played."""
    cards: tuple[Card, ...]
    """The cards, in the order in which they went on the pile."""
    slots: tuple[int, ...]
    """The face-up slots that the play emptied, lowest first."""


@attrs.frozen
class CardFlipped:
    """A face-down card or the stock's top card was turned over, and is now on the pile."""

    seat: int
    """Who turned it."""
    card: Card
    """The card."""
    slot: int | None
    """Its face-down slot, or ``None`` for a gamble."""
    playable: bool
    """Whether it counts as played. If not, a pickup follows."""


@attrs.frozen
class AttackBurned:
    """At a pickup, the pile's cards with ``ATTACK`` left the game. The pickup follows."""

    cards: tuple[Card, ...]
    """Those cards, bottom first."""


@attrs.frozen
class PilePickedUp:
    """A player took the pile."""

    seat: int
    """Who took it."""
    cards: tuple[Card, ...]
    """All that went to the hand: the pile, bottom first, then any face-up card."""
    slot: int | None
    """The face-up slot emptied, or ``None``."""


@attrs.frozen
class CardsDrawn:
    """A player drew from the stock, and finds the cards in their new view."""

    seat: int
    """Who drew."""
    count: int
    """How many cards."""


@attrs.frozen
class DirectionReversed:
    """The direction of play changed."""

    direction: int
    """The new direction: 1 for clockwise, -1 for anticlockwise."""


@attrs.frozen
class PileBurned:
    """The pile left the game."""

    seat: int
    """Who burned it."""
    cards: tuple[Card, ...]
    """The pile, bottom first."""
    by_run: bool
    """Whether four of a kind did it, and not a card that burns."""


@attrs.frozen
class PlayerOut:
    """A player got rid of their last card."""

    seat: int
    """Who went out."""
    place: int
    """The place taken. The winner's is 1."""


@attrs.frozen
class PlayerSkipped:
    """The turn passed a player by."""

    seat: int
    """Who was skipped."""


@attrs.frozen
class Called:
    """A player called higher or lower."""

    seat: int
    """Who called."""
    way: Way
    """What the next cards must be."""


@attrs.frozen
class Aimed:
    """A player named who moves next."""

    seat: int
    """Who aimed."""
    target: int
    """Who was named."""


@attrs.frozen
class CustomRuleApplied:
    """A custom rule acted. Its edit's events follow, or the blind card whose fate it changed."""

    name: str
    """The rule's name."""
    description: str
    """The rule, as a sentence for players."""


@attrs.frozen
class CardsMoved:
    """An edit moved cards. All were lifted before any was put down."""

    movements: tuple[Movement, ...]
    """Each card's way, as a spectator sees it."""


@attrs.frozen
class TurnPassed:
    """The last event of a move while the game goes on, even when the same seat moves again."""

    seat: int
    """Who is on turn now."""


@attrs.frozen
class GameOver:
    """The last event of a game."""

    loser: int
    """The seat in last place."""


Event: TypeAlias = (
    FaceUpChosen
    | PlayerResigned
    | PlayBegan
    | CardsPlayed
    | CardFlipped
    | AttackBurned
    | PilePickedUp
    | CardsDrawn
    | DirectionReversed
    | PileBurned
    | PlayerOut
    | PlayerSkipped
    | Called
    | Aimed
    | CustomRuleApplied
    | CardsMoved
    | TurnPassed
    | GameOver
)
"""Any event."""
