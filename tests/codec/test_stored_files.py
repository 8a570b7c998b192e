"""What format 1 stored loads, and replays identically, in every release."""

import json

import pytest

import shithead as sh
from shithead import codec
from tests.codec.schemas import validator
from tests.helpers import DATA

STORED = DATA / "format-1"
GAMES = ["standard", "party", "pagat", "pub", "house"]
DOCUMENTS = [(f"record-{name}", sh.Record) for name in GAMES]
DOCUMENTS += [("state", sh.GameState), ("view", sh.View)]


def load(name, kind):
    return codec.loads((STORED / f"{name}.json").read_bytes(), kind)


@pytest.mark.parametrize("name", GAMES)
def test_a_stored_record_replays_identically(name):
    record = load(f"record-{name}", sh.Record)
    replay = json.loads((STORED / f"replay-{name}.json").read_bytes())
    assert record.state.is_over
    assert record.state == codec.from_dict(replay["state"], sh.GameState)
    assert list(record.events()) == [codec.from_dict(each, sh.Event) for each in replay["events"]]
    assert json.dumps([*map(codec.to_dict, record.events())]) == json.dumps(replay["events"])
    assert json.dumps(codec.to_dict(record.state)) == json.dumps(replay["state"])
    check_event = validator("KnownEvent").validate
    for event in {each["type"]: each for each in replay["events"]}.values():
        check_event(event)


def test_a_stored_state_and_view():
    state = list(load("record-house", sh.Record).states())[31]
    assert load("state", sh.GameState) == state
    assert load("view", sh.View) == sh.view_for(state, 2)


@pytest.mark.parametrize(("name", "kind"), DOCUMENTS)
def test_a_stored_file_is_written_again_exactly_and_fits_the_schema(name, kind):
    stored = json.loads((STORED / f"{name}.json").read_bytes())
    assert codec.dumps(load(name, kind)) == json.dumps(stored, separators=(",", ":"))
    validator(kind.__name__).validate(stored)
