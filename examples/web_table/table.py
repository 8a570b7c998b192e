"""One table through an evening: its people, who sits where, the game, and the results so far."""

import itertools
import re
import secrets
from collections.abc import Set
from dataclasses import dataclass, field

import shithead as sh

LONGEST_NAME = 20
JOINERS = "\u200c\u200d"  # unprintable, but some scripts and emoji need them


class RequestError(Exception):
    """What a browser asked for cannot be done. The text is for the player."""


@dataclass
class Table:
    """Players go by name, since their seats change between games. One with no token is a bot.

    The methods' ``present`` names the people who are at the table now.
    """

    rules: sh.RuleSet
    size: int  # bots fill up to this many seats
    level: str = "normal"
    tokens: dict[str, str] = field(default_factory=dict)  # each person's secret, oldest first
    left: set[str] = field(default_factory=set)  # who has given up their seat
    ready: set[str] = field(default_factory=set)  # who has asked for the next game
    seats: list[str] = field(default_factory=list)
    game: int = 0
    record: sh.Record | None = None
    results: list[list[str]] = field(default_factory=list)  # each game's players, winner first

    def owner_of(self, token: str) -> str | None:
        for name, own in self.tokens.items():
            if token.isascii() and secrets.compare_digest(token.encode(), own.encode()):
                return name
        return None

    def seat_of(self, name: str | None) -> int | None:
        return self.seats.index(name) if name in self.seats and name not in self.left else None

    def host(self, present: Set[str]) -> str | None:
        return next((name for name in self.tokens if name in present), None)

    def free_name(self, wanted: str, present: Set[str]) -> str:
        """Tidy a newcomer's name, and check that nobody who counts has it."""
        words = ("".join(c for c in w if c.isprintable() or c in JOINERS) for w in wanted.split())
        name = " ".join(filter(None, words))
        if not name.strip(JOINERS + " ") or len(name) > LONGEST_NAME:
            raise RequestError(f"Give a name of 1 to {LONGEST_NAME} characters.")
        taken = {other.casefold() for other in itertools.chain(present, self.seats, *self.results)}
        if name.casefold() in taken or re.fullmatch(r"bot \d+", name.casefold()):
            raise RequestError("That name is taken.")
        return name

    def join(self, name: str, token: str, present: Set[str]) -> None:
        """Give someone, new or returning, a seat in the next game."""
        if len(present - {name}) >= self.rules.max_players and name not in self.seats:
            raise RequestError("There is no seat left, but you can watch.")
        self.tokens[name] = token
        self.left.discard(name)
        if self.record is None:
            self.seats = self.next_seats(present | {name})

    def leave(self, name: str, present: Set[str]) -> None:
        self.left.add(name)
        if self.record is None:
            self.seats = self.next_seats(present - {name})

    def next_seats(self, present: Set[str]) -> list[str]:
        """Line the next game up. A newcomer gets a bot's seat, an absent person's, or a new one."""
        numbered = (f"Bot {number}" for number in itertools.count(1))
        bots = (name for name in numbered if name not in self.seats and name not in self.tokens)
        seats = [next(bots) if name in self.left else name for name in self.seats]
        seats += itertools.islice(bots, max(0, self.size - len(seats)))
        for name in [name for name in self.tokens if name in present and name not in seats]:
            if vacant := [other for other in seats if other not in present]:
                seats[seats.index(min(vacant, key=lambda other: other in self.tokens))] = name
            elif len(seats) < self.rules.max_players:
                seats.append(name)
        for bot in [name for name in seats if name not in self.tokens][: len(seats) - self.size]:
            seats.remove(bot)
        return seats

    def ask_for_deal(self, name: str) -> None:
        if self.record and not self.record.state.is_over:
            raise RequestError("The game is not over: finish it before the next deal.")
        self.ready.add(name)

    def awaited(self, present: Set[str]) -> list[str]:
        """Return the people whom the table waits for: to move, or to move on from a result."""
        if self.record is None:
            return []
        if self.record.state.is_over:
            return [name for name in self.seats if name in present - self.ready]
        return [
            name for seat in self.record.state.awaiting if (name := self.seats[seat]) in present
        ]

    def deal_if_due(self, present: Set[str]) -> bool:
        if not self.ready & present or self.awaited(present):
            return False
        seats = self.next_seats(present)
        # No seed: the deal takes secure random bits.
        if self.record:
            old_seats = [self.seat_of(name) for name in seats]
            state = sh.next_deal(self.record.state, seats=old_seats)
        else:
            state = sh.deal(len(seats), self.rules)
        self.seats, self.game, self.record = seats, self.game + 1, sh.Record(state)
        self.ready.clear()
        return True

    def make(self, entry: sh.Moved | sh.Resigned) -> tuple[sh.Event, ...]:
        """Add a move or a resignation to the game, and return its events."""
        assert self.record
        if isinstance(entry, sh.Moved):
            self.record, events = self.record.step(entry.move, seat=entry.seat)
        else:
            self.record, events = self.record.resign(seat=entry.seat)
        self.note_result()
        return events

    def note_result(self) -> None:
        if self.record and self.record.state.is_over:
            places = self.record.state.places
            self.results.append([self.seats[places.index(n + 1)] for n in range(len(places))])
