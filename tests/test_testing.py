import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import shithead as sh
from shithead.testing import game_states, rule_sets
from tests.helpers import OPTIONS
from tests.properties.invariants import check_state


def examples(strategy, count):
    found = []

    @settings(max_examples=count)
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


def test_rule_sets_reach_every_option_and_power():
    found = examples(rule_sets(), 300)
    assert all(len({getattr(rules, name) for rules in found}) > 1 for name in OPTIONS)
    assert {rules.decks for rules in found} == {1, 2, 3, 4}
    custom = {flag for rules in found for power in rules.powers.values() for flag in power}
    assert custom == set(sh.Power)


def test_game_states_are_sound_and_reach_every_phase_and_zone():
    found = examples(game_states(), 400)
    for state in found:
        check_state(state)
    playing = [state for state in found if state.phase is sh.Phase.PLAY]
    assert {state.phase for state in found} == set(sh.Phase)
    assert {state.players[state.turn].zone for state in playing} == set(sh.Zone)
    assert any(state.finish_order for state in playing)
    assert any(state.resigned for state in playing)
    assert any(len(state.players) > 6 for state in found)


@pytest.mark.parametrize("rules", [sh.PRESETS["pub"], st.just(sh.PRESETS["pub"])])
def test_game_states_under_given_rules(rules):
    assert {state.rules for state in examples(game_states(rules), 20)} == {sh.PRESETS["pub"]}
