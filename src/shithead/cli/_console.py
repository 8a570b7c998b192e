"""Writes to whatever terminal, pipe or code page there is."""

import os
import re
import sys

_SUIT_LETTERS = str.maketrans("♣♦♥♠", "CDHS")
_RED_CARD = re.compile(r"(?:10|[2-9JQKA])[♦♥]")


def say(text: str = "") -> None:
    """Print text: in colour on a terminal, and with letters where suits cannot be encoded."""
    if sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb":
        text = _RED_CARD.sub("\x1b[31m\\g<0>\x1b[0m", text)
    try:
        "♣♦♥♠".encode(sys.stdout.encoding or "utf-8")
    except UnicodeEncodeError:
        text = text.translate(_SUIT_LETTERS)
    print(text)


def complain(message: str) -> None:
    """Print an error as one line."""
    print(f"shithead: {printable(message)}", file=sys.stderr)


def printable(text: str) -> str:
    """Keep a file's name, or anything else from outside, from steering the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
