"""A table as the text of its file."""

import json

import cattrs
from cattrs.preconf.json import make_converter
from opponents import LEVELS
from table import Table

import shithead as sh
from shithead import codec

converter = make_converter()
for kind in (sh.RuleSet, sh.Record):
    converter.register_unstructure_hook(kind, codec.to_dict)
    converter.register_structure_hook(kind, codec.from_dict)


def dumps(table: Table) -> str:
    return converter.dumps(table)


def loads(text: bytes) -> Table:
    """Read a table, or raise ``ValueError`` if the file is damaged."""
    try:
        data = json.loads(text)
        table = from_first_release(data) if "people" in data else converter.structure(data, Table)
    except (cattrs.BaseValidationError, LookupError, TypeError, RecursionError) as error:
        raise ValueError("This is not a table.") from error
    players = len(table.record.state.players) if table.record else len(table.seats)
    if (
        len(set(table.seats)) != players
        or not 2 <= table.size <= players <= table.rules.max_players
        or table.level not in LEVELS
        or not all(table.results)
    ):
        raise ValueError("The parts of this table do not fit together.")
    return table


def from_first_release(data: dict[str, list[str]]) -> Table:
    """Read what 0.1.0 saved: people and tokens by seat, with bots in the seats after them."""
    tokens = dict(zip(data["people"], data["tokens"], strict=True))
    table = converter.structure({**data, "tokens": tokens}, Table)
    bots = range(len(tokens), min(table.size, table.rules.max_players))
    table.seats = [*table.tokens, *(f"Bot {seat}" for seat in bots)]
    table.note_result()
    return table
