"""A process pool that ends with the command, at once and without a traceback."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, InvalidStateError, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

_STOPS = {signal.SIGINT, signal.SIGTERM}


@contextlib.contextmanager
def quiet_pool(jobs: int) -> Iterator[Executor]:
    """Give a pool whose workers ignore Ctrl-C, and are killed if the block raises."""
    usual_hook = threading.excepthook

    def hook(failure: threading.ExceptHookArgs) -> None:
        # Before Python 3.12, a pool whose workers die raises this for each cancelled future.
        if failure.exc_type is not InvalidStateError:
            usual_hook(failure)

    not_ours = set(multiprocessing.active_children())
    with _stops_held():
        pool = _Pool(jobs, initializer=_start_worker)
    threading.excepthook = hook
    try:
        yield pool
    except BaseException:
        with _stops_held():
            for worker in set(multiprocessing.active_children()) - not_ours:
                worker.kill()
        raise
    finally:
        with _stops_held():
            pool.shutdown()
            threading.excepthook = usual_hook


class _Pool(ProcessPoolExecutor):
    def submit(self, fn: Callable[_P, _T], /, *args: _P.args, **kwargs: _P.kwargs) -> Future[_T]:
        # Workers start here. They inherit the blocked signals, so that Ctrl-C cannot hit one
        # while it is still importing.
        with _stops_held():
            return super().submit(fn, *args, **kwargs)


@contextlib.contextmanager
def _stops_held() -> Iterator[None]:
    with contextlib.ExitStack() as stack:
        if sys.platform != "win32":
            before = signal.pthread_sigmask(signal.SIG_BLOCK, _STOPS)
            stack.callback(signal.pthread_sigmask, signal.SIG_SETMASK, before)
        yield


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPS)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """End this worker when the command ends, even if the command is killed outright."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
