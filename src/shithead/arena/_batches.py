"""Runs batches of games, here or on an executor."""

import collections
import os
import pickle
import traceback
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future

from shithead import TableError
from shithead.arena._blame import BotError
from shithead.arena._results import Results

_BATCHES_IN_FLIGHT = 512  # enough to keep a cluster busy, and a bound on memory


def run_batches(
    play: Callable[[range], Results], batches: Iterable[range], executor: Executor | None
) -> Generator[Results, None, None]:
    """Yield each batch's results in order. ``Executor.map`` would submit them all at once."""
    if executor is None:
        yield from (play(batch) for batch in batches)
        return
    # Dask takes equal calls for one task, and would answer with an earlier run's outcome.
    run_id = os.urandom(16)
    pending: collections.deque[Future[Results]] = collections.deque()
    try:
        for batch in batches:
            pending.append(executor.submit(_play_batch, play, batch, run_id))
            if len(pending) == _BATCHES_IN_FLIGHT:
                yield _oldest_result(pending)
        while pending:
            yield _oldest_result(pending)
    finally:
        for future in pending:
            future.cancel()


def _oldest_result(pending: collections.deque[Future[Results]]) -> Results:
    results = pending[0].result()  # it stays pending until then, so an interrupt cancels it too
    pending.popleft()
    return results


def _play_batch(play: Callable[[range], Results], batch: range, _run_id: bytes) -> Results:
    """Play on a worker, and see that an error survives the way home."""
    try:
        return play(batch)
    except Exception as error:
        if _can_travel(error, set()):
            raise
        # Dask pickles an error's causes with it, and gives up on all if one of them fails.
        text = "".join(traceback.format_exception_only(error)).strip()
        stand_in = error if isinstance(error, BotError) else TableError(text)
        story = RuntimeError("\n" + "".join(traceback.format_exception(error)))
    stand_in.__context__ = None
    raise stand_in from story


def _can_travel(error: BaseException | None, seen: set[int]) -> bool:
    if error is None or id(error) in seen:
        return True
    seen.add(id(error))
    try:
        pickle.loads(pickle.dumps(error))
    except Exception:
        return False
    members = error.exceptions if isinstance(error, BaseExceptionGroup) else ()
    return all(_can_travel(each, seen) for each in (error.__cause__, error.__context__, *members))
