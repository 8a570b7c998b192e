"""One online table: who sits where, the game so far, and what each seat may be told."""

import json
import random
import secrets
from dataclasses import dataclass, field
from pathlib import Path

import shithead as sh
from shithead import codec
from shithead.bots import greedy_bot
from shithead.text import describe

LONGEST_NAME = 20
LONGEST_GAME = 3000  # entries; some house rules allow games that cannot end
STORY_LINES = 40


class RequestError(Exception):
    """What a browser asked for cannot be done. The text is for the player."""


@dataclass
class Table:
    rules: sh.RuleSet
    size: int
    people: list[str] = field(default_factory=list)  # by seat; bots have the seats after them
    tokens: list[str] = field(default_factory=list)  # one secret for each of the people
    game: int = 0
    record: sh.Record | None = None

    @classmethod
    def load(cls, path: Path) -> "Table":
        data = json.loads(path.read_bytes())
        data["rules"] = codec.from_dict(data["rules"], sh.RuleSet)
        data["record"] = data["record"] and codec.from_dict(data["record"], sh.Record)
        return cls(**data)

    def save(self, path: Path) -> None:
        record = self.record and codec.to_dict(self.record)
        draft = path.with_suffix(".new")
        draft.write_text(
            json.dumps(vars(self) | {"rules": codec.to_dict(self.rules), "record": record})
        )
        draft.replace(path)

    @property
    def names(self) -> list[str]:
        return self.people + [f"Bot {seat}" for seat in range(len(self.people), self.size)]

    def seat_of(self, token: str) -> int | None:
        for seat, own in enumerate(self.tokens):
            if token.isascii() and secrets.compare_digest(token, own):
                return seat
        return None

    def join(self, name: str) -> str:
        """Give the next seat away, and return its token."""
        name = " ".join(name.split())
        if self.record or len(self.people) == self.size:
            raise RequestError("There is no seat left, but you can watch.")
        if not 0 < len(name) <= LONGEST_NAME or name in self.names:
            raise RequestError(f"Choose a name of your own, of 1 to {LONGEST_NAME} characters.")
        self.people.append(name)
        self.tokens.append(secrets.token_urlsafe())
        return self.tokens[-1]

    def act(self, seat: int, request: dict[str, object]) -> tuple[sh.Event, ...]:
        """Do what a seated person asks. A request that is repeated or stale does nothing."""
        if request.get("game") != self.game:
            return ()
        if request["do"] == "deal":
            # No seed: the deal takes secure random bits. After a game, its loser deals.
            state = (
                sh.next_deal(self.record.state) if self.record else sh.deal(self.size, self.rules)
            )
            self.game, self.record = self.game + 1, sh.Record(state)
            return ()
        if self.record is None:
            raise RequestError("The cards have not been dealt yet.")
        events: tuple[sh.Event, ...] = ()
        if request["do"] == "resign":
            self.record, events = self.record.resign(seat=seat)
        # In set-up everyone moves at once, so counts go stale; there a repeat is refused anyway.
        elif (
            self.record.state.phase is sh.Phase.SETUP
            or request.get("entry_count") == self.record.entry_count
        ):
            move = codec.from_dict(request.get("move"), sh.Move)
            self.record, events = self.record.step(move, seat=seat)
        return events

    def let_a_bot_move(self) -> tuple[sh.Event, ...]:
        """Return the events of one bot's move, or none if no bot is awaited."""
        events: tuple[sh.Event, ...] = ()
        if self.record and (seat := max(self.record.state.awaiting, default=0)) >= len(self.people):
            if self.record.entry_count >= LONGEST_GAME:
                self.record, events = self.record.resign(seat=seat)
            else:
                move = greedy_bot(sh.view_for(self.record.state, seat), random.Random())
                self.record, events = self.record.step(move, seat=seat)
        return events

    def news_for(self, seat: int | None, events: tuple[sh.Event, ...]) -> dict[str, object]:
        """Return all that a browser is sent. It is made from the seat's view and public events."""
        news: dict[str, object] = {
            "seat": seat,
            "names": self.names,
            "people": len(self.people),
            "rules": describe(self.rules).splitlines(),
            "game": self.game,
        }
        if self.record is None:
            return news
        view = sh.view_for(self.record.state, seat)
        moves = sh.legal_moves(view)
        with_cards = [move for move in moves if isinstance(move, sh.Play | sh.ChooseFaceUp)]
        recent = self.record.entries[-STORY_LINES:]
        story = sh.Record(self.record.undo(len(recent)).state, recent).events()
        return news | {
            "view": codec.to_dict(view),
            "entry_count": self.record.entry_count,
            "events": [codec.to_dict(event) for event in events],
            "story": [describe(e, self.names) for e in story if not isinstance(e, sh.TurnPassed)],
            "playable": sorted({str(card) for move in with_cards for card in move.cards}),
            "moves": [codec.to_dict(move) for move in moves[len(with_cards) :]],
        }
