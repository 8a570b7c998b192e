"""All that a browser is told. Of the game, that is its seat's view and the public events."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from opponents import LEVELS
from table import Table

import shithead as sh
from shithead import codec
from shithead.text import describe
from shithead.ui import movements, selection

Message = dict[str, object]

RECENT_LINES = 40


@dataclass
class Change:
    """The entry that has just been made."""

    before: sh.GameState
    entry: sh.Moved | sh.Resigned
    events: tuple[sh.Event, ...]


def story_of(events: Iterable[sh.Event], names: list[str]) -> list[str]:
    return [describe(event, names) for event in events if not isinstance(event, sh.TurnPassed)]


def table_news(table: Table, connected: Set[str], present: Set[str]) -> Message:
    """Return what everyone is told about the table and its people."""
    upcoming = table.next_seats(present)
    scored = [name for places in table.results for name in places if name in table.tokens]
    people = [
        {
            "name": name,
            "bot": name not in table.tokens,
            "left": name in table.left,
            "away": name in table.tokens and name not in connected,
            "stand_in": name in table.tokens and name in table.seats and name not in present,
            "next_game": name in upcoming,
            "games": sum(name in places for places in table.results),
            "won": sum(name == places[0] for places in table.results),
            "lost": sum(name == places[-1] for places in table.results),
        }
        for name in dict.fromkeys([*table.seats, *sorted(present), *scored])
    ]
    return {
        "game": table.game,
        "names": table.seats,
        "people": people,
        "ready": sorted(table.ready),
        "awaited": table.awaited(present),
        "host": table.host(present),
        "level": table.level,
        "levels": list(LEVELS),
        "rules": describe(table.rules).splitlines(),
    }


def game_news(
    record: sh.Record, seat: int | None, story: list[str], change: Change | None
) -> Message:
    """Return what one seat, or a spectator, is told about the game."""
    view = sh.view_for(record.state, seat)
    # Plays and choices come from clicks on cards. A person waits by doing nothing.
    by_button = [
        move
        for move in sh.legal_moves(view, distinct=True)
        if not isinstance(move, sh.Play | sh.ChooseFaceUp | sh.Wait)
    ]
    moved = movements(change.before, change.entry, viewer=seat) if change else ()
    return {
        "view": codec.to_dict(view),
        "entry_count": record.entry_count,
        "demand": view.demand and codec.to_dict(view.demand),
        "decision": view.decision,
        "playable": sorted(map(str, selection(view).addable)),
        "moves": [codec.to_dict(move) for move in by_button],
        "mover": change and change.entry.seat,
        "events": [codec.to_dict(event) for event in change.events] if change else [],
        "movements": [codec.to_dict(movement) for movement in moved],
        "story": story if view.is_over else story[-RECENT_LINES:],
    }
