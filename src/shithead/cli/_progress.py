"""Shows how far a long job has come."""

import contextlib
import sys
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def progress_line() -> Iterator[Callable[[str], None]]:
    """Give a function that rewrites one line of standard error, if that is a terminal.

    The line is wiped afterwards.
    """
    width = 0

    def show(text: str) -> None:
        nonlocal width
        if sys.stderr and sys.stderr.isatty():
            width = max(width, len(text))
            print(f"\r{text:{width}}", end="", file=sys.stderr, flush=True)

    try:
        yield show
    finally:
        if width:
            print(f"\r{'':{width}}", end="\r", file=sys.stderr, flush=True)
