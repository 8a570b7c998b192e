"""What format 1 stored loads, and replays identically, in every release."""

import json

import pytest

import shithead as sh
from shithead import codec
from tests.helpers import DATA

STORED = DATA / "format-1"


def load(name, kind):
    return codec.loads((STORED / f"{name}.json").read_bytes(), kind)


def holds(written, stored):
    """Output may gain keys, but all that was stored must still be written."""
    if isinstance(stored, dict):
        return all(key in written and holds(written[key], stored[key]) for key in stored)
    if isinstance(stored, list):
        return len(written) == len(stored) and all(map(holds, written, stored))
    return written == stored


@pytest.mark.parametrize("name", ["standard", "party", "pagat", "pub", "house"])
def test_a_stored_record_replays_identically(name):
    record = load(f"record-{name}", sh.Record)
    replay = json.loads((STORED / f"replay-{name}.json").read_bytes())
    assert record.state.is_over
    assert record.state == codec.from_dict(replay["state"], sh.GameState)
    assert list(record.events()) == [codec.from_dict(each, sh.Event) for each in replay["events"]]
    assert holds([codec.to_dict(event) for event in record.events()], replay["events"])


def test_a_stored_state_and_view():
    state = list(load("record-house", sh.Record).states())[31]
    assert load("state", sh.GameState) == state
    assert load("view", sh.View) == sh.view_for(state, 2)


@pytest.mark.parametrize(
    ("name", "kind"), [("record-house", sh.Record), ("state", sh.GameState), ("view", sh.View)]
)
def test_the_written_format_has_not_shifted(name, kind):
    assert holds(
        codec.to_dict(load(name, kind)), json.loads((STORED / f"{name}.json").read_bytes())
    )
