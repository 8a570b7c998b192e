"""A game at one moment: the whole of it, and what one seat sees."""

import enum
from collections.abc import Mapping
from typing import TypeAlias

import attrs

from shithead._model.actions.ending import Ending
from shithead._model.actions.notes import Note
from shithead._model.actions.question import Question
from shithead._model.cards.card import Card, Rank
from shithead._model.cards.card_sets import codes
from shithead._model.cards.demand import Decision, Demand
from shithead._model.messages.arguments import whole_number
from shithead._model.rules.rule_set import RuleSet
from shithead._model.table.extras import NO_EXTRAS, Extras
from shithead._model.table.players import Player, PlayerView
from shithead._model.table.seats import checked_seat, players_in, seat_after


class Phase(enum.StrEnum):
    """How far a game has come."""

    SETUP = enum.auto()
    """The players choose their face-up cards."""
    PLAY = enum.auto()
    """The players take turns."""
    OVER = enum.auto()
    """The game has ended."""
    STACKING = enum.auto()
    """Between set-up and play, under ``stacking``: each player has one turn to stack cards."""


# Looking a member up on its enum is slow on Python 3.11, and every move needs these.
SETUP, PLAY, OVER, STACKING = Phase


@attrs.frozen(init=False, eq=False, repr=False, weakref_slot=False)
class _Table:
    """What a state and a view have in common."""

    rules: RuleSet
    """The rules in effect."""
    phase: Phase
    """How far the game has come."""
    pile: tuple[Card, ...]
    """The pile, top card last."""
    burned: tuple[Card, ...]
    """The cards that have left the game, sorted."""
    dealer: int
    """The seat that dealt."""
    turn: int
    """The seat whose move is awaited. Once the game is over, the worst-placed seat that has cards.
    """
    direction: int
    """1 for clockwise, -1 for anticlockwise."""
    finish_order: tuple[int, ...]
    """The seats that have gone out, first to last."""
    resigned: tuple[int, ...]
    """The seats that have resigned, first to last."""
    players: tuple[Player | PlayerView, ...]
    _extras: Extras = attrs.field(default=NO_EXTRAS, kw_only=True, alias="_extras")

    @property
    def decision(self) -> Decision | None:
        """What the seat on turn must decide before the game goes on, or ``None``."""
        return self._extras.decision

    @property
    def follow_up(self) -> tuple[int, int] | None:
        """The seat that may follow up, and how many cards it has played so far; or ``None``.

        This does not mean that the seat holds a card to follow up with.
        """
        return self._extras.follow_up

    @property
    def question(self) -> Question | None:
        """The question that the seat on turn must answer, or ``None``."""
        return self._extras.question

    @property
    def notes(self) -> Mapping[str, Note]:
        """What edits have noted, by name. The mapping is read-only, and everyone sees it."""
        return self._extras.notes

    @property
    def idle_pickups(self) -> int:
        """How many pickups there were since the last progress; 0 without ``stalemate_pickups``."""
        return self._extras.idle_pickups

    @property
    def ending(self) -> Ending | None:
        """How the game ended, or ``None`` until it is over."""
        return self._extras.ending

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.phase is OVER

    @property
    def awaiting(self) -> tuple[int, ...]:
        """The seats that the game waits for: the one on turn, or in set-up all that must choose.

        Who holds a play out of turn is a secret, so those seats are left out.
        """
        if self.phase is SETUP:
            return tuple([seat for seat, player in enumerate(self.players) if not player.ready])
        return () if self.is_over else (self.turn,)

    @property
    def places(self) -> tuple[int | None, ...]:
        """Each seat's place, from 1 for the winner, or ``None`` until it is known."""
        count = len(self.players)
        best_first = self.finish_order + self._extras.ranking
        taken = {seat: place for place, seat in enumerate(best_first, 1)}
        taken |= {seat: count - earlier for earlier, seat in enumerate(self.resigned)}
        return tuple([taken.get(seat) for seat in range(count)])

    @property
    def winner(self) -> int | None:
        """The seat in first place, or ``None`` until it is known."""
        return self._seat_in_place(1)

    @property
    def loser(self) -> int | None:
        """The seat in last place, or ``None`` until it is known."""
        return self._seat_in_place(len(self.players))

    @property
    def to_beat(self) -> Card | None:
        """The topmost pile card that is not invisible, for display."""
        return self.rules._chart.card_to_beat(self.pile)

    @property
    def demand(self) -> Demand | None:
        """What the pile asks for, or ``None`` if there is no card to beat or it has ``RESET``."""
        return self.rules._chart.required_by(self.pile, self._extras.called_lower).demand

    @property
    def playable_ranks(self) -> frozenset[Rank]:
        """The ranks in this deck that may go on the pile, leaving custom rules aside."""
        return self.rules._chart.required_by(self.pile, self._extras.called_lower).ranks

    def next_seat(self, seat: int, steps: int = 1) -> int:
        """Return the seat that is ``steps`` players further on, counting only those still in.

        Steps go in the direction of play, and negative ones against it. ``seat`` itself may be out.

        >>> state = sh.position(hands=["5C", "", "6C", "7C"])
        >>> state.next_seat(0), state.next_seat(1), state.next_seat(0, -1)
        (2, 2, 3)

        :raises TableError: if the table has no such seat.
        """
        seat, steps = checked_seat(seat, len(self.players)), whole_number("steps", steps)
        direction = -self.direction if steps < 0 else self.direction
        for _ in range(steps and (abs(steps) - 1) % players_in(self) + 1):
            seat = seat_after(self, seat, direction)
        return seat

    def _seat_in_place(self, place: int) -> int | None:
        places = self.places
        return places.index(place) if place in places else None

    def __str__(self) -> str:
        lines = [f"{self.phase}, turn {self.turn}, pile {codes(self.pile) or 'empty'}"]
        lines += [f"seat {seat}: {player}" for seat, player in enumerate(self.players)]
        return "\n".join(lines)


@attrs.frozen(weakref_slot=False)
class GameState(_Table):
    """A whole game at one moment, secrets included. Equal positions are equal.

    Get one from :func:`deal` or :func:`position`, and give players a :class:`View` of it.
    ``str`` hides the secrets; ``repr`` does not.

    >>> print(sh.position(hands=["5C KD", "9H"], face_up=["AS", ""], pile="4D"))
    play, turn 0, pile 4D
    seat 0: 2 in hand, face-up AS - -, 0 face-down
    seat 1: 1 in hand, face-up - - -, 0 face-down
    """

    players: tuple[Player, ...]
    """The players, by seat. Seat numbers rise clockwise."""
    stock: tuple[Card, ...]
    """The cards left to draw, next card first."""

    @property
    def stock_count(self) -> int:
        """How many cards are left to draw."""
        return len(self.stock)


@attrs.frozen
class View(_Table):
    """All that one seat, or a spectator, may know. Get one from :func:`view_for`."""

    players: tuple[PlayerView, ...]
    """The players, by seat. Seat numbers rise clockwise."""
    stock_count: int
    """How many cards are left to draw."""
    seat: int | None
    """Whose view this is, or ``None`` for a spectator."""
    hand: tuple[Card, ...]
    """That seat's hand, sorted. A spectator's is empty."""


Table: TypeAlias = GameState | View
