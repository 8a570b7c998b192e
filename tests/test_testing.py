import subprocess
import sys

import pytest
from hypothesis import find, given, settings
from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument

import shithead as sh
from shithead.testing import game_states, rule_sets
from tests.helpers import NEW_OPTIONS, OPTIONS, cards_of, movers
from tests.properties.invariants import check_state


def examples(strategy, count):
    found = []

    @settings(max_examples=count)
    @given(strategy)
    def collect(value):
        found.append(value)

    collect()
    return found


@pytest.mark.parametrize("all_rules", [False, True])
def test_rule_sets_reach_every_option_and_power_but_new_ones_only_if_asked(all_rules):
    found = examples(rule_sets(all_rules=all_rules), 300)
    varied = {name for name in OPTIONS if len({getattr(rules, name) for rules in found}) > 1}
    assert set(OPTIONS) - varied == ({"custom"} if all_rules else set(NEW_OPTIONS))
    assert {rules.decks for rules in found} == {1, 2, 3, 4}
    custom = {flag for rules in found for power in rules.powers.values() for flag in power}
    new_powers = {sh.Power.ATTACK, sh.Power.AIM, sh.Power.CALL}
    assert set(sh.Power) - custom == (set() if all_rules else new_powers)


def test_game_states_reach_decisions_plays_out_of_turn_and_last_cards():
    found = [state for state in examples(game_states(all_rules=True), 800) if not state.is_over]
    playing = [state for state in found if state.phase is sh.Phase.PLAY]
    assert {state.decision for state in playing} == {None, sh.Decision.CALL, sh.Decision.AIM}
    assert {state.phase for state in found} == set(sh.Phase) - {sh.Phase.OVER}
    assert any(any(player.stacked) for state in playing for player in state.players)
    assert any(state.idle_pickups for state in playing)
    assert {state.demand.way for state in playing if state.demand} == set(sh.Way)
    assert {bool(state.follow_up) for state in playing if movers(state)[1:]} == {False, True}
    on_turn = [state.players[state.turn] for state in playing]
    assert {player.zone for player in on_turn if len(cards_of(player)) == 1} == set(sh.Zone)


@pytest.mark.parametrize("option", ["jokers", "skip_eights", "voluntary_pickup", "jump_in"])
def test_a_failure_shrinks_to_the_fewest_options(option):
    smallest = find(rule_sets(all_rules=True), lambda rules: getattr(rules, option))
    assert smallest == sh.RuleSet(**{option: True})


def test_from_type_works_without_importing_the_strategies():
    script = """
from hypothesis import find, strategies as st
import shithead as sh
print(find(st.from_type(sh.RuleSet), lambda rules: rules.jokers))
print(type(find(st.from_type(sh.GameState), bool)).__name__)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert printed.split() == ["RuleSet(jokers=True)", "GameState"]


@pytest.mark.parametrize("rules", ["pub", st.just("pub")])
def test_rules_that_are_none(rules):
    with pytest.raises(InvalidArgument, match=r"such as PRESETS\['pub'\]"):
        examples(game_states(rules), 1)


def test_game_states_are_sound_and_reach_every_phase_and_zone():
    found = examples(game_states(), 400)
    for state in found:
        check_state(state)
    playing = [state for state in found if state.phase is sh.Phase.PLAY]
    assert {state.phase for state in found} == set(sh.Phase) - {sh.Phase.STACKING}
    assert {state.players[state.turn].zone for state in playing} == set(sh.Zone)
    assert any(state.finish_order for state in playing)
    assert any(state.resigned for state in playing)
    assert any(len(state.players) > 6 for state in found)


@pytest.mark.parametrize("rules", [sh.PRESETS["pub"], st.just(sh.PRESETS["pub"])])
def test_game_states_under_given_rules(rules):
    assert {state.rules for state in examples(game_states(rules), 20)} == {sh.PRESETS["pub"]}
