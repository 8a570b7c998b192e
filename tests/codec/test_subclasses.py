"""A subclass is stored as its base, unless that would lose anything."""

import functools
import pickle

import attrs
import pytest

import shithead as sh
from shithead import codec
from shithead.text import describe
from tests.helpers import table

STATE = table("5C 9C", "6C")
MOVED = sh.Moved(0, sh.Play("5C"))


def subclass_of(base):
    class Mine(base):
        @functools.cached_property
        def shout(self):
            return "!"

    return Mine


@pytest.mark.parametrize(
    ("base", "arguments"),
    [
        *[(sh.Play, ["5C"]), (sh.Moved, [0, sh.Play("5C")]), (sh.RuleSet, [])],
        *[(sh.Record, [STATE, [MOVED]]), (sh.TurnPassed, [1]), (sh.Edit, [])],
    ],
)
def test_a_subclass_without_data_loads_as_its_base(base, arguments):
    value = subclass_of(base)(*arguments)
    assert value.shout == "!"
    assert codec.loads(codec.dumps(value), base) == base(*arguments)


def test_so_it_does_deep_in_a_record():
    start = sh.position(hands=["5C 9C", "6C"], rules=subclass_of(sh.RuleSet)())
    record = sh.Record(start, [subclass_of(sh.Moved)(0, subclass_of(sh.Play)("5C"))])
    assert codec.loads(codec.dumps(record), sh.Record) == sh.Record(STATE, [MOVED])


@attrs.frozen
class TimedPlay(sh.Play):
    seconds: float = 0


@attrs.frozen(kw_only=True)
class Stakes(sh.RuleSet):
    stake: int = 5


class Titled(sh.Record):
    def __init__(self, start):
        super().__init__(start)
        object.__setattr__(self, "title", "The final")


class ShortDeck(sh.RuleSet):
    @property
    def deck(self):
        return super().deck[4:]


class Crowded(sh.RuleSet):
    max_players = 6


class Slotted(sh.Play):
    __slots__ = ("note",)

    def noted(self):
        object.__setattr__(self, "note", "bold")
        return self


@attrs.frozen(kw_only=True)
class Pub(sh.RuleSet):
    jokers: bool = True

    @functools.cached_property
    def title(self):
        return "The pub"


def test_other_defaults_and_a_slotted_cache_lose_nothing():
    assert Pub().title == "The pub"
    assert codec.loads(codec.dumps(Pub()), sh.RuleSet) == sh.RuleSet(jokers=True)


@pytest.mark.parametrize("rules", [Pub(jokers=False), Pub(), Stakes(stake=9), ShortDeck(decks=2)])
def test_a_subclass_of_rule_set_pickles_whole(rules):
    assert pickle.loads(pickle.dumps(rules)) == rules


@pytest.mark.parametrize(
    ("value", "lost"),
    [
        (TimedPlay("5C"), "seconds"),
        (sh.Record(STATE).apply(TimedPlay("5C"), seat=0), "seconds"),
        (sh.Record(sh.deal(2, Stakes())), "stake"),
        (sh.view_for(sh.deal(2, Stakes()), 0), "stake"),
        (Titled(STATE), "title"),
        (sh.deal(2, ShortDeck()), "deck"),
        (sh.deal(6, Crowded()), "max_players"),
        (Slotted("5C").noted(), "note"),
    ],
)
def test_what_would_be_lost_is_refused(value, lost):
    with pytest.raises(TypeError, match=f"would lose its {lost}"):
        codec.dumps(value)


def test_a_custom_rules_own_data_comes_back_with_its_code():
    @attrs.frozen
    class Limit(sh.CustomRule):
        most: int = 2

    rules = sh.RuleSet(custom=[Limit("limit", "At most two.")])
    assert codec.loads(codec.dumps(rules), sh.RuleSet, custom=rules.custom) == rules


def test_words_json_and_play_all_go_by_the_fields():
    class AllBurn(sh.RuleSet):
        def powers_of(self, rank):
            return sh.Power.BURN | sh.Power.ANYTIME

    state = sh.position(hands=["5C 9C", "6C"], rules=AllBurn())
    assert describe(state.rules) == describe(STATE.rules)
    assert codec.dumps(sh.view_for(state, 0)) == codec.dumps(sh.view_for(STATE, 0))
    assert sh.step(state, sh.Play("5C"), seat=0)[1] == sh.step(STATE, sh.Play("5C"), seat=0)[1]
    assert state.rules.strength(sh.Rank.FIVE) == STATE.rules.strength(sh.Rank.FIVE)
