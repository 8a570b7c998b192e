"""The ``shithead`` command: play, simulate and replay. It uses only the public API."""

from shithead.cli._main import main

__all__ = ["main"]
