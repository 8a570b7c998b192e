"""Who is in the room, who sits where, and who gets a seat at the next deal."""

import functools
import types
from collections.abc import Collection, Mapping

import attrs

from shithead import GameState
from shithead.host._names import bot_number, free_bot_names, free_name
from shithead.host._people import Member, Person, Score, Status


@attrs.frozen
class Seating:
    """The people of a room. They go by name, and a name that no member has is a bot's.

    A method that changes nothing returns the same object. Most moves change nothing here, so the
    cached properties make a move's cost independent of how many people have ever come.
    """

    members: tuple[Member, ...] = ()
    seats: tuple[str, ...] = ()  # of the latest game
    line: tuple[str, ...] = ()  # who wants a seat: the longest seated first, and then the queue
    score: Score = attrs.field(factory=Score)

    @functools.cached_property
    def by_id(self) -> Mapping[str, Member]:
        """The members, by the host's ids."""
        return {member.id: member for member in self.members}

    @functools.cached_property
    def by_name(self) -> Mapping[str, Member]:
        """The members, by name."""
        return {member.name: member for member in self.members}

    @functools.cached_property
    def people(self) -> Mapping[str, Person]:
        """The members with their scores, by id."""
        return types.MappingProxyType({each.id: self._person(each.name) for each in self.members})

    @functools.cached_property
    def listed(self) -> tuple[Person, ...]:
        """The seated, then the queue, and then whoever else has a result."""
        names = dict.fromkeys([*self.seats, *self.line, *self.score.totals])
        return tuple([self._person(name) for name in names])

    @functools.cached_property
    def bot_seats(self) -> frozenset[int]:
        """The seats that a bot plays, as itself or as a stand-in."""
        return frozenset(seat for seat, name in enumerate(self.seats) if not self._is_present(name))

    @functools.cached_property
    def away_since(self) -> Mapping[str, float]:
        """When each member who is away went, by name."""
        return {each.name: each.away_since for each in self.members if each.away_since is not None}

    def seat_of(self, who: str | None) -> int | None:
        """Return the seat whose cards this viewer may see and play, if there is one."""
        member = None if who is None else self.by_id.get(who)
        if member is None or member.status is Status.LEFT or member.name not in self.seats:
            return None
        return self.seats.index(member.name)

    def join(self, who: str, name: str) -> "Seating":
        """Add a newcomer to the queue, or welcome a member back."""
        if who in self.by_id:
            return self.welcome_back(who)
        newcomer = Member(who, free_name(name, self.by_name), Status.HERE, None)
        return attrs.evolve(
            self, members=(*self.members, newcomer), line=(*self.line, newcomer.name)
        )

    def welcome_back(self, who: str) -> "Seating":
        """Mark a member as here. If they had lost their place in the line, they go last."""
        member = self.by_id[who]
        if member.status is Status.HERE:
            return self
        line = self.line if member.name in self.line else (*self.line, member.name)
        return attrs.evolve(self.marking([member.name], Status.HERE), line=line)

    def away(self, who: str, now: float) -> "Seating":
        """Mark a member who is here as away."""
        member = self.by_id.get(who)
        if member is None or member.status is not Status.HERE:
            return self
        return self.marking([member.name], Status.AWAY, now)

    def leave(self, who: str) -> "Seating":
        """Take a member out of the line, and forget them if they never sat."""
        member = self.by_id.get(who)
        if member is None or member.status is Status.LEFT:
            return self
        line = tuple(name for name in self.line if name != member.name)
        if member.name in self.seats or member.name in self.score.totals:
            return attrs.evolve(self.marking([member.name], Status.LEFT), line=line)
        others = tuple(each for each in self.members if each is not member)
        return attrs.evolve(self, members=others, line=line)

    def marking(
        self, names: Collection[str], status: Status, away_since: float | None = None
    ) -> "Seating":
        """Give these members a status."""
        if not names:
            return self
        members = tuple(
            Member(each.id, each.name, status, away_since) if each.name in names else each
            for each in self.members
        )
        return self if members == self.members else attrs.evolve(self, members=members)

    def for_next_game(self, size: int) -> "Seating":
        """Choose the players. Those who stay keep their order, and newcomers fill the gaps."""
        line = tuple(name for name in self.line if self._is_present(name))
        seated_bots = sorted((n for n in self.seats if n not in self.by_name), key=bot_number)
        players = [*line, *seated_bots][:size]
        players += free_bot_names(size - len(players), [*self.by_name, *seated_bots])
        newcomers = (name for name in players if name not in self.seats)
        old_seats = [name if name in players else next(newcomers, None) for name in self.seats]
        seats = (*[name for name in old_seats if name is not None], *newcomers)
        return attrs.evolve(self, seats=seats, line=line)

    def scoring(self, final: GameState) -> "Seating":
        """Add a finished game to the score."""
        return attrs.evolve(self, score=self.score.adding([result_of(final, self.seats)]))

    def _is_present(self, name: str) -> bool:
        return name in self.by_name and self.by_name[name].is_present

    def _person(self, name: str) -> Person:
        member = self.by_name.get(name)
        return self.score.person(name, member.status if member else Status.BOT)


def result_of(final: GameState, seats: tuple[str, ...]) -> tuple[str, ...]:
    """Return the names in a finished game, winner first."""
    places = final.places
    return tuple([seats[places.index(place)] for place in range(1, len(seats) + 1)])
