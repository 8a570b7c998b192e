"""Whatever a custom rule raises reaches the caller unchanged, with a note that names the rule."""

import copy
import dataclasses
import itertools
import pickle

import pytest

import shithead as sh
from shithead import codec, ui
from tests.helpers import table

NOTE = "This error came from the custom rule 'buggy'."
PLAY = sh.Play("KC")


@dataclasses.dataclass(frozen=True)
class FrozenError(Exception):
    pass


class Bug:
    """A rule's function that has no opinion until it is given an error to raise."""

    error = None

    def __call__(self, *_):
        if self.error is not None:
            raise self.error


def view(record):
    return sh.view_for(record.start, 0)


ASKS_BOTH = {
    "apply_move": lambda record: sh.apply_move(record.start, PLAY),
    "step": lambda record: sh.step(record.start, PLAY, seat=0),
    "Record": lambda record: sh.Record(record.start, record.entries),
    "Record.apply": lambda record: sh.Record(record.start).apply(PLAY, seat=0),
    "undo": lambda record: record.undo(),
    "states": lambda record: list(record.states()),
    "events": lambda record: list(record.events()),
    "movements": lambda record: ui.movements(record.start, record.entries[0], viewer=0),
    "loads": lambda record: codec.loads(
        codec.dumps(record), sh.Record, custom=record.start.rules.custom
    ),
}
ASKS_ALLOWS = {
    "legal_moves": lambda record: sh.legal_moves(view(record)),
    "out of turn": lambda record: sh.legal_moves(record.start, seat=1),
    "check_move": lambda record: sh.check_move(record.start, sh.PickUp()),
    "a blind card": lambda record: sh.apply_move(record.start, sh.Gamble()),
    "resolve_move": lambda record: sh.resolve_move(view(record), "K"),
    "selection": lambda record: ui.selection(view(record)),
}
ASKS_AFTER = {"resign": lambda record: sh.resign(record.start, seat=2)}
PLACES = [
    pytest.param(function, call, id=f"{function} in {name}")
    for function, calls in {"allows": ASKS_ALLOWS, "after": ASKS_AFTER}.items()
    for name, call in (ASKS_BOTH | calls).items()
]


@pytest.mark.parametrize("kind", [StopIteration, sh.TableError, FrozenError, SystemExit])
@pytest.mark.parametrize(("function", "call"), PLACES)
def test_from_every_place_that_asks_rules(function, call, kind):
    bug = Bug()
    options = {"jump_in": True, "four_of_a_kind_burns": True, "stock_gamble": True}
    custom = [sh.CustomRule("buggy", "It has a bug.", **{function: bug})]
    state = table("KC 4C", "5S AC", "6C", pile="5C 5D 5H", stock="AD", custom=custom, **options)
    record = sh.Record(state).apply(PLAY, seat=0).apply(sh.Play("AC"), seat=1)
    bug.error = kind()
    for _ in range(2):
        with pytest.raises(kind) as caught:
            call(record)
        assert caught.value is bug.error
        assert caught.value.__notes__ == [NOTE]


def failing_with(error):
    bug = Bug()
    bug.error = error
    return table("KC", "6C", custom=[sh.CustomRule("buggy", "It has a bug.", allows=bug)])


def test_the_error_keeps_its_own_notes_and_still_pickles():
    error = KeyError("suit")
    error.add_note("Mine.")
    with pytest.raises(KeyError):
        sh.legal_moves(failing_with(error))
    assert pickle.loads(pickle.dumps(error)).__notes__ == ["Mine.", NOTE]


def test_ctrl_c_is_no_rules_fault():
    with pytest.raises(KeyboardInterrupt) as caught:
        sh.legal_moves(failing_with(KeyboardInterrupt()))
    assert not hasattr(caught.value, "__notes__")


def test_on_loading_a_bad_result_is_a_parse_error():
    sound = sh.CustomRule("buggy", "It has a bug.")
    stored = codec.dumps(sh.Record(table("KC 4C", "6C", custom=[sound])).apply(PLAY, seat=0))
    buggy = sh.CustomRule("buggy", "It has a bug.", after=lambda *_: sh.Edit(turn=9))
    with pytest.raises(sh.ParseError, match=r"entries\[0\]: The custom rule 'buggy' returned"):
        codec.loads(stored, sh.Record, custom=[buggy])


@pytest.mark.parametrize(
    ("answers", "move"),
    [([False, None], PLAY), ([False, True], PLAY), ([True, False], sh.PickUp())],
)
@pytest.mark.parametrize("call", [sh.check_move, sh.apply_move])
def test_an_allows_that_changes_its_answer_is_named(answers, move, call):
    turns = itertools.cycle(answers)
    fickle = sh.CustomRule("buggy", "It has a bug.", allows=lambda *_: next(turns))
    state = table("KC", "6C", pile="5D", custom=[sh.CustomRule("other", "Silent."), fickle])
    with pytest.raises(sh.TableError, match=r"^The custom rule 'buggy' gave different") as caught:
        call(state, move)
    assert caught.value.__notes__ == [NOTE]


def test_of_several_rules_that_may_have_changed_their_answer_all_are_named():
    turns = itertools.cycle([False, None, None])
    rules = [sh.CustomRule(name, "A rule.", allows=lambda *_: next(turns)) for name in "ab"]
    with pytest.raises(sh.TableError, match="The custom rule 'a' or 'b' gave"):
        sh.check_move(table("KC", "6C", custom=rules), PLAY)


class Host:
    """Its rule leads back to it, and so to the rules and to a game under them."""

    def __init__(self):
        self.rules = sh.RuleSet(
            custom=[
                sh.CustomRule(name, "No nines.", allows=self.allows) for name in ("ban", "twin")
            ]
        )
        self.banned = sh.Rank.NINE
        self.record = sh.Record(sh.position(hands=["4C 9C", "6C 7C"], rules=self.rules))
        self.record = self.record.apply(sh.Play("4C"), seat=0).apply(sh.Play("6C"), seat=1)

    def allows(self, view, cards):
        return False if cards[0].rank is self.banned else None


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda each: pickle.loads(pickle.dumps(each))])
@pytest.mark.parametrize(
    "part", [lambda host: host.rules, lambda host: host.rules.custom[0], lambda host: host.record]
)
def test_rules_that_lead_back_to_themselves_can_be_pickled_from_any_point(part, copied):
    original = part(Host())
    loaded = copied(original)
    assert loaded == original
    rules = getattr(getattr(loaded, "start", None), "rules", loaded)
    host = getattr(rules, "custom", [rules])[0].allows.__self__
    assert sh.legal_moves(host.record.state) == (sh.PickUp(),)
    assert host.record.undo().state == Host().record.undo().state


def test_a_long_record_is_pickled_whole():
    record = sh.Record(table("4C", "6C"), [sh.Edited(sh.Edit(notes={"n": n})) for n in range(25)])
    loaded = pickle.loads(pickle.dumps(record))
    assert (loaded, loaded.state, loaded.entry_count) == (record, record.state, 25)
    assert [loaded.undo(n).state.notes["n"] for n in (1, 5, 24)] == [23, 19, 0]
