"""Rules that use nothing new give what they gave in version 0.2.0."""

import json

import pytest

import shithead as sh
from shithead import codec
from tests.released_games import CUSTOM, FOLDER, GAMES, WHOLE_GAMES, play, report


@pytest.mark.parametrize("name", GAMES)
def test_moves_refusals_events_json_and_vectors_are_those_of_0_2_0(name):
    stored, *lines = (FOLDER / f"{name}.jsonl").read_text().splitlines()
    record = codec.loads(stored, sh.Record, custom=CUSTOM)
    assert codec.dumps(record) == codec.dumps(play(name)) == stored
    assert record.state.is_over == (name in WHOLE_GAMES)
    for number, (now, line) in enumerate(zip(report(record), lines, strict=True)):
        assert now == json.loads(line), f"after {number} entries"
