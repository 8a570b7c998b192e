"""Prints a line from each part of the library that reads a data file. It is run as a script."""

import json

import shithead as sh
from shithead import codec, svg
from shithead.text import describe

view = sh.view_for(sh.deal(2, seed=1), 0)
lines = {"schema": codec.schema()}
for language in ("en", "de"):
    lines[language] = [describe(view, language=language), svg.table(view, language=language)]
print(json.dumps(lines))
