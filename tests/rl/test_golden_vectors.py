"""Trained policies must go on working, so a released encoding never changes.

Release 0.1.0 wrote shithead_v0.json, and 0.3.0 wrote shithead_v1.json for the rules that it added:
never regenerate them. Each line is a game, with its actions, a digest of all that every agent saw,
and a few steps written out to show what a difference is.
"""

import json

import pytest

import shithead as sh
from shithead.rl import shithead_v0, shithead_v1
from tests.helpers import DATA
from tests.rl.golden import assert_unchanged
from tests.rl.helpers import ASKING


def stored_games(version):
    games = json.loads((DATA / f"{version}.json").read_text(encoding="utf-8"))
    return pytest.mark.parametrize("game", games, ids=lambda game: game["name"])


@stored_games("shithead_v0")
def test_actions_and_observations_are_those_of_the_first_release(game):
    assert_unchanged(shithead_v0.env(game["players"], sh.RuleSet(**game["rules"])), game)


@stored_games("shithead_v1")
def test_actions_and_observations_under_newer_rules_are_those_of_0_3_0(game):
    answers = game["max_answers"]
    rules = sh.RuleSet(**game["rules"], custom=ASKING.custom if answers else ())
    assert_unchanged(shithead_v1.env(game["players"], rules, max_answers=answers), game)
