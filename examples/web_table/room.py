"""A table while it is open: who is connected, telling them the news, saving, and bots' timing."""

import asyncio
import logging
from dataclasses import dataclass, field
from pathlib import Path

import opponents
import storage
from news import Change, Message, game_news, story_of, table_news
from saving import write_whole
from table import Table

import shithead as sh

SAVE_AGAIN_AFTER = 3  # seconds
UNSAVED = "The server cannot save this table. Play on: it keeps trying."


@dataclass(frozen=True)
class Pace:
    bot_delay: float  # seconds before a bot moves
    grace: float  # seconds before a bot stands in for someone who is away
    idle: float  # seconds before the others may give a bot the seat of someone who does nothing


@dataclass(eq=False)
class Browser:
    """One connection. Its messages queue up, so that a slow one keeps nobody else waiting."""

    name: str | None = None
    outbox: asyncio.Queue[Message] = field(default_factory=asyncio.Queue)


class Room:
    def __init__(self, table: Table, path: Path, pace: Pace) -> None:
        self.table, self.path, self.pace = table, path, pace
        self.story = story_of(table.record.events(), table.seats) if table.record else []
        self.browsers: set[Browser] = set()
        self.expected: dict[str, asyncio.TimerHandle] = {}  # away, but perhaps only reloading
        self.saved = storage.dumps(table)
        self.next_save: asyncio.TimerHandle | None = None  # set while saving fails
        self.bots: asyncio.Task[None] | None = None
        self.bots_see: tuple[int, int, set[int]] | None = None
        self.is_stuck = False
        for name in table.tokens:  # after a restart, everyone is on their way back
            self.expect(name)

    @property
    def connected(self) -> set[str]:
        return {browser.name for browser in self.browsers if browser.name}

    @property
    def present(self) -> set[str]:
        return {*self.connected, *self.expected} - self.table.left

    @property
    def idle(self) -> list[str]:
        """Who is connected, but has kept the table waiting for a long time."""
        return self.table.awaited(self.present) if self.is_stuck else []

    def disconnect(self, browser: Browser) -> None:
        self.browsers.discard(browser)
        if browser.name and browser.name not in self.connected:
            self.expect(browser.name)
            self.publish()

    def expect(self, name: str) -> None:
        def give_up() -> None:
            del self.expected[name]
            if name not in self.connected:
                self.publish()

        if name in self.expected:
            self.expected[name].cancel()
        self.expected[name] = asyncio.get_running_loop().call_later(self.pace.grace, give_up)

    def make(self, entry: sh.Moved | sh.Resigned) -> None:
        assert self.table.record
        before = self.table.record.state
        events = self.table.make(entry)
        self.story += story_of(events, self.table.seats)
        self.publish(Change(before, entry, events))

    def publish(self, change: Change | None = None) -> None:
        """Follow any change up: deal if that is due, save, wake the bots, and tell everyone."""
        if self.table.deal_if_due(self.present):
            self.story = []
        self.save()
        self.wake_bots()
        for browser in self.browsers:
            self.tell(browser, change)

    def tell(self, browser: Browser, change: Change | None = None) -> None:
        seat = self.table.seat_of(browser.name)
        news = table_news(self.table, self.connected, self.present)
        news |= {"you": browser.name, "seat": seat, "idle": self.idle}
        news["trouble"] = UNSAVED if self.next_save else ""
        if self.table.record:
            news |= game_news(self.table.record, seat, self.story, change)
        browser.outbox.put_nowait(news)

    def save(self) -> None:
        """Write the table's file. If that fails the game goes on, from memory."""
        if self.next_save:
            self.next_save.cancel()
            self.next_save = None
        if (text := storage.dumps(self.table)) == self.saved:
            return
        try:
            write_whole(self.path, text)
        except OSError as error:
            logging.warning("Cannot save %s: %s", self.path, error)
            self.next_save = asyncio.get_running_loop().call_later(SAVE_AGAIN_AFTER, self.publish)
        else:
            self.saved = text

    def wake_bots(self) -> None:
        """Start the bots' clock anew if the game has changed. With nobody here, they rest."""
        if (record := self.table.record) is None:
            return
        present = self.present
        seats = {seat for seat, name in enumerate(self.table.seats) if name not in present}
        if not self.connected & present:
            seats = set()
        if self.bots_see != (now := (self.table.game, record.entry_count, seats)):
            if self.bots:
                self.bots.cancel()
            self.bots_see, self.is_stuck = now, False
            self.bots = asyncio.create_task(self.let_a_bot_move(record, seats))
            self.bots.add_done_callback(lambda task: task.cancelled() or task.result())  # log a bug

    async def let_a_bot_move(self, record: sh.Record, seats: set[int]) -> None:
        pause = opponents.pause(sh.view_for(record.state, None), seats, self.pace.bot_delay)
        thinking = opponents.next_entry(record, seats, self.table.level)
        entry, _ = await asyncio.gather(thinking, asyncio.sleep(pause))
        if entry:
            self.make(entry)
        else:
            await asyncio.sleep(self.pace.idle)
            self.is_stuck = True
            self.publish()
