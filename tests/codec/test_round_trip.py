import json
import subprocess
import sys

import jsonschema
import pytest
from hypothesis import given, settings

import shithead as sh
from shithead import codec
from shithead.arena import play_out
from shithead.bots import greedy_bot
from tests.codec.schemas import SCHEMA, validator
from tests.helpers import NEW_OPTIONS, OPTIONS, attempts, random_record, table
from tools import build_schema


def check(value, kind, name):
    text = codec.dumps(value)
    assert codec.loads(text, kind) == codec.loads(text.encode(), type(value)) == value
    data = codec.to_dict(value)
    assert json.loads(text) == json.loads(codec.dumps(value, indent=2)) == data
    assert codec.from_dict(data, kind) == value
    validator(name).validate(data)
    validator(type(value).__name__).validate(data)


@settings(max_examples=settings().max_examples // 2)
@given(attempts())
def test_every_value_comes_back_and_fits_the_schema(attempt):
    state, seat, move = attempt
    record = random_record(state, 3)
    if not record.state.is_over:
        record, _ = record.resign(seat=record.state.turn)
    check(state.rules, sh.RuleSet, "RuleSet")
    check(record.state, sh.GameState, "GameState")
    check(sh.view_for(state, seat), sh.View, "View")
    check(sh.view_for(record.state, None), sh.View, "View")
    check(record, sh.Record, "Record")
    check(move, sh.Move, "KnownMove")
    check(sh.check_move(state, sh.Play("")), sh.Refusal, "Refusal")
    for event in record.events():
        check(event, sh.Event, "KnownEvent")
    for entry in record.entries:
        check(entry, sh.Entry, "KnownEntry")


def test_the_format_in_small():
    assert codec.to_dict(sh.Play("7S 7H")) == {"type": "play", "cards": ["7H", "7S"]}
    assert codec.to_dict(sh.PickUp()) == {"type": "pick_up", "card": None}
    rules = codec.to_dict(sh.RuleSet(powers={sh.Rank.JOKER: sh.Power.ANYTIME}))
    assert list(rules) == [name for name in OPTIONS if name not in NEW_OPTIONS]
    assert rules["powers"] == {"X": ["ignores_higher", "ignores_lower"]}


def test_a_missing_option_takes_its_default_and_anytime_is_accepted():
    rules = codec.loads('\ufeff{"powers": {"K": ["anytime"]}}', sh.RuleSet)
    assert rules == sh.RuleSet(powers={sh.Rank.KING: sh.Power.ANYTIME})


def test_a_views_derived_fields_are_written_and_recomputed():
    view = sh.view_for(table("5C", "6C", "", pile="KD"), 0)
    data = codec.to_dict(view)
    derived = {"to_beat": "KD", "playable_ranks": ["2", "10", "K", "A"], "awaiting": [0]}
    derived |= {"places": [None, None, 1], "winner": 2, "loser": None}
    assert {key: data[key] for key in derived} == derived
    assert [player["zone"] for player in data["players"]] == ["hand", "hand", None]
    assert data["powers_by_rank"]["7"] == ["lower"]
    assert codec.from_dict(data | {"winner": 0, "to_beat": None}, sh.View) == view


def test_the_order_of_a_hand_is_not_part_of_the_format():
    state = table("5C KC", "6C")
    data = codec.to_dict(state)
    data["players"][0]["hand"].reverse()
    data["burned"].reverse()
    assert codec.from_dict(data, sh.GameState) == state


def test_the_shipped_schema_is_valid_and_up_to_date():
    jsonschema.Draft202012Validator.check_schema(SCHEMA)
    assert build_schema.build() == SCHEMA, "run: python tools/build_schema.py"


def test_the_schema_allows_new_keys_and_types_but_not_wrong_ones():
    assert validator("Event").is_valid({"type": "turn_passed", "seat": 0, "new": 1})
    assert validator("Event").is_valid({"type": "fireworks"})
    assert not validator("Event").is_valid({"type": "turn_passed", "seat": "0"})
    assert not validator("Move").is_valid({"type": "play", "cards": ["7h"]})


def test_the_schemas_root_takes_any_good_document_and_no_bad_one():
    root = jsonschema.Draft202012Validator(SCHEMA)
    for value in (sh.deal(2), sh.RuleSet(), sh.Gamble(), sh.Refusal(sh.Reason.TOO_LOW, "")):
        assert root.is_valid(codec.to_dict(value))
    for data in ({"type": "play", "cards": 5}, {"format": 1, "players": "nonsense"}):
        assert not root.is_valid(data)


def test_the_schema_is_enough_for_a_settings_form():
    options = SCHEMA["$defs"]["RuleSet"]["properties"]
    assert all(option["title"] and option["description"] for option in options.values())
    defaults = codec.to_dict(sh.RuleSet()) | NEW_OPTIONS
    assert {name: each["default"] for name, each in options.items()} == defaults
    assert (options["decks"]["minimum"], options["decks"]["maximum"]) == (1, 4)


@pytest.mark.parametrize(
    "call",
    [
        lambda: codec.dumps("7H"),
        lambda: codec.loads("{}", dict),
        lambda: codec.loads({}, sh.RuleSet),
        lambda: codec.loads("{}", sh.Record, max_entries=True),
    ],
)
def test_a_wrong_python_type_is_a_type_error(call):
    with pytest.raises(TypeError, match="must be"):
        call()


def test_a_game_saved_by_one_process_is_undone_and_finished_by_another():
    script = """
import shithead as sh
from shithead import arena, bots, codec
print(codec.dumps(arena.play_out(sh.deal(3), [bots.greedy_bot] * 3, max_moves=30)))
"""
    record = codec.loads(subprocess.check_output([sys.executable, "-c", script]), sh.Record).undo(2)
    assert record.entry_count == 28
    assert play_out(record.state, [greedy_bot] * 3).state.is_over
