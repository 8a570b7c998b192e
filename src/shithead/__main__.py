"""Lets ``python -m shithead`` run the command."""

import sys

from shithead.cli import main

if __name__ == "__main__":
    sys.exit(main())
