"""Words for rule sets, moves, events, views and refusals, in English or another language."""

from shithead.text._describe import describe

__all__ = ["describe"]
