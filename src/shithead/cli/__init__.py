"""The ``shithead`` command: play, simulate and replay. It plays through the public API."""

from shithead.cli._main import main

__all__ = ["main"]
