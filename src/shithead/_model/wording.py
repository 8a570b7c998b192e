"""Small pieces of English that messages share."""

from collections.abc import Iterable

_LONGEST_QUOTE = 24


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Join items as a sentence does: ``a, b and c``."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str) -> str:
    """Return ``1 card`` or ``2 cards``."""
    return f"{number:,} {noun}" if number == 1 else f"{number:,} {noun}s"


def quoted(text: str) -> str:
    """Quote a short piece of untrusted text, with its control characters escaped."""
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")
