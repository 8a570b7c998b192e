"""The bots: how well they play, how long they pause, and what they do next."""

import asyncio
import logging
import random
from collections.abc import Set

import anyio.to_process

import shithead as sh
from shithead.bots import Bot, SearchBot, counting_bot, greedy_bot, with_mistakes

LEVELS: dict[str, Bot] = {
    "easy": with_mistakes(greedy_bot, 0.3),
    "normal": greedy_bot,
    "hard": counting_bot,
    "expert": SearchBot(seconds=0.6),  # less than a pause, so that its thinking does not show
}
LONGEST_GAME = 3000  # entries; some house rules allow games that cannot end
TIME_TO_CUT_IN = 3  # times the usual pause
THINKERS = anyio.CapacityLimiter(16)


def pause(view: sh.View, bot_seats: Set[int], usual: float) -> float:
    """Return the seconds until bots move. It takes a spectator's view, so it tells no secret."""
    people_in = any(each.zone for seat, each in enumerate(view.players) if seat not in bot_seats)
    may_cut_in = view.rules.jump_in and view.pile
    may_add = view.follow_up is not None
    return usual * TIME_TO_CUT_IN if people_in and (may_cut_in or may_add) else usual


async def next_entry(
    record: sh.Record, bot_seats: Set[int], level: str
) -> sh.Moved | sh.Resigned | None:
    """Return what a bot does next, if anything. Those off turn get their chance first."""
    state, bot = record.state, LEVELS[level]
    awaited = [seat for seat in state.awaiting if seat in bot_seats]
    if record.entry_count >= LONGEST_GAME:
        return sh.Resigned(awaited[0]) if awaited else None
    # A search takes time, and a delay would show that this bot has a card to cut in with.
    quick = counting_bot if isinstance(bot, SearchBot) else bot
    for steps in range(1, len(state.players)):
        seat = (state.turn + steps * state.direction) % len(state.players)
        if seat in bot_seats and seat not in awaited and sh.legal_moves(state, seat=seat):
            move = quick(sh.view_for(state, seat), random.Random())
            if not isinstance(move, sh.Wait):
                return sh.Moved(seat, move)
    if not awaited:
        return None
    view = sh.view_for(state, awaited[0])
    move = quick(view, random.Random()) if bot is quick else await think(bot, view)
    return sh.Moved(awaited[0], move)


async def think(bot: Bot, view: sh.View) -> sh.Move:
    """Search in another process. In a thread it would take its time from every other table."""
    search = anyio.to_process.run_sync(bot, view, random.Random(), limiter=THINKERS)
    try:
        return await asyncio.shield(search)  # cancelling it would cost the process
    except (anyio.BrokenWorkerProcess, OSError) as error:
        logging.warning("A bot could not search: %r", error)
        return counting_bot(view, random.Random())
