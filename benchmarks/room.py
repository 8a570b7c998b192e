"""What a room costs: an idle frame, and a move with the updates for four players.

Every room plays the same moves from the same position, so only their past differs. They take
short turns beside a bare record, so that a busy machine slows them all alike. A figure is the
mean CPU time over the rounds. The exit status is 1 if a target is missed.
"""

import argparse
import functools
import platform
import sys
import time
from collections.abc import Callable

import shithead as sh
from shithead.arena import play_out
from shithead.bots import greedy_bot
from shithead.host import Pace, Room

PLAYERS = ["id-0", "id-1", "id-2", "id-3"]
MOVES = 40
FRAMES = 10  # for each position
FRAME_TARGET, MOVE_TARGET = 0.1, 2.0  # milliseconds
NOISE = 1.2  # a room counts as slower than the first if it takes this many times as long

GAME = play_out(sh.deal(4, seed=1), [greedy_bot] * 4, seed=1, max_moves=10 + MOVES)
START = GAME.undo(MOVES).state
SCRIPT = [entry for entry in GAME.entries[-MOVES:] if isinstance(entry, sh.Moved)]


def room_at(game: int, entry: int, queue: int = 0) -> Room:
    """Return a room at START, with so many games and entries behind it."""
    room = Room(4, pace=Pace(turn=60), seed=1)
    for number in range(len(PLAYERS) + queue):
        room = room.join(f"id-{number}", f"Player {number}")
    for _ in range(game - 1):
        room = room.deal(now=0)
        for who in PLAYERS[1:]:
            room = room.resign(who, version=room.version, now=0)
    return room.deal(now=0, start=sh.Record(START, [sh.Edited(sh.Edit())] * entry))


def play_script(room: Room) -> list[Room]:
    """Make each move, build every player's update, and return the rooms on the way."""
    rooms = []
    for entry in SCRIPT:
        seen = room.version
        room = room.move(PLAYERS[entry.seat], entry.move, version=seen, now=0)
        for who in PLAYERS:
            room.update(who, since=seen)
        rooms.append(room)
    return rooms


def play_bare() -> None:
    """Make the same moves on a record, with a view for each seat and nothing else."""
    record = sh.Record(START)
    for entry in SCRIPT:
        record, _ = record.step(entry.move, seat=entry.seat)
        for seat in range(len(PLAYERS)):
            sh.view_for(record.state, seat)


def idle_frames(rooms: list[Room]) -> None:
    """Draw frames for the player on turn, whose update costs the most."""
    for room in rooms:
        assert room.record
        who, seen = PLAYERS[room.record.state.turn], room.version
        for _ in range(FRAMES):
            room.wake(now=1).update(who, since=seen)


def mean_milliseconds(jobs: list[Callable[[], object]], rounds: int) -> list[float]:
    totals = [0.0] * len(jobs)
    for _ in range(rounds):
        for index, job in enumerate(jobs):
            began = time.process_time()
            job()
            totals[index] += time.process_time() - began
    return [1000 * total / rounds for total in totals]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    rounds = parser.parse_args().rounds
    rooms = {
        "The 10th game, from its 10th entry": room_at(10, 10),
        "The 1,000th game": room_at(1000, 10),
        "From the 2,000th entry": room_at(10, 2000),
        "With 300 people in the queue": room_at(10, 10, queue=300),
    }
    jobs: list[Callable[[], object]] = [play_bare]
    for room in rooms.values():
        jobs += [functools.partial(idle_frames, play_script(room))]
        jobs += [functools.partial(play_script, room)]
    bare, *times = [total / MOVES for total in mean_milliseconds(jobs, rounds)]
    frames, moves = [total / FRAMES for total in times[::2]], times[1::2]

    print(f"{platform.python_implementation()} {platform.python_version()}, {rounds} rounds\n")
    print("| Room | An idle frame | A move with four updates |\n|---|---|---|")
    for name, frame, move in zip(rooms, frames, moves, strict=True):
        print(f"| {name} | {frame:.3f} ms | {move:.2f} ms |")
    print(f"| No room: `Record.step` and four views | | {bare:.2f} ms |\n")
    targets = {
        f"An idle frame under {FRAME_TARGET} ms": max(frames) < FRAME_TARGET,
        f"A move under {MOVE_TARGET} ms": max(moves) < MOVE_TARGET,
        "No room slower than the first": all(max(t) < NOISE * t[0] for t in (frames, moves)),
    }
    for target, is_met in targets.items():
        print(f"{target}: {'met' if is_met else 'MISSED'}")
    return 0 if all(targets.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
