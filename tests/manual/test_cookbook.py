import doctest
import random
import subprocess
import sys

import attrs
import pytest

import shithead as sh
from shithead import codec
from shithead.arena import play_out
from shithead.bots import greedy_bot, with_mistakes
from tests.helpers import after, listed
from tests.manual.recipes import RECIPES, SECTIONS, block

PROGRAM = "A whole program"
RULES = [title for title, code in RECIPES.items() if "\nrules = " in code]
BOTS = [with_mistakes(greedy_bot, 0.1)] * 3


def names_of(title):
    names = {}
    exec(RECIPES[title], names)
    return names


def rules_of(beginning):
    (title,) = [title for title in RULES if title.startswith(beginning)]
    return names_of(title)["rules"]


def game(rules, seed):
    start = sh.deal(3, rules, seed=seed, dealer=0)
    start, _ = sh.apply_edit(start, sh.Edit(notes={"winner": 1}))  # for the winner's trade
    return play_out(start, BOTS, seed=seed, max_moves=1000)


def loads_again(value, rules):
    return codec.loads(codec.dumps(value), type(value), custom=rules.custom) == value


@pytest.mark.parametrize("title", [title for title in RECIPES if title != PROGRAM])
def test_a_recipe_stands_alone_is_explained_and_is_shown_at_work(title):
    assert SECTIONS[title].partition("```")[0].strip().endswith(".")
    shown = doctest.DocTestParser().get_doctest(
        block(title, "doctest"), names_of(title), title, None, None
    )
    assert any(example.want for example in shown.examples)
    assert doctest.DocTestRunner().run(shown).failed == 0


def test_the_whole_program_saves_a_finished_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert names_of(PROGRAM)["loaded"].state.is_over
    assert '"no_pairs"' in (tmp_path / "game.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("title", RULES)
def test_whole_games_under_a_recipe_load_again(title):
    rules = names_of(title)["rules"]
    records = [game(rules, seed) for seed in range(2)]
    assert any(record.state.is_over for record in records)
    for record in records:
        assert loads_again(record, rules)
        states = list(record.states())
        for state in states[::60] + [state for state in states if state.question][:2]:
            assert loads_again(state, rules)


def test_all_the_recipes_combine():
    custom = [rule for title in RULES for rule in names_of(title)["rules"].custom]
    rules = attrs.evolve(rules_of("A lone joker"), custom=custom, invisible_threes=True)
    record = game(rules, seed=1)
    assert any(isinstance(event, sh.Answered) for event in record.events())
    assert loads_again(record, rules)


def test_whole_games_with_a_hosts_edits_load_again():
    names = {}
    for title in RECIPES.keys() - {*RULES, PROGRAM}:
        names |= names_of(title)
    names["steal"].__globals__["random"] = random.Random(1)
    record = sh.Record(sh.deal(3, seed=1))
    record, _ = record.edit(names["tribute"](record.state, 0, 1))
    for edit in (names["time_out"], lambda state: names["steal"](state, 0, 1), None):
        more = play_out(record.state, BOTS, seed=1, max_moves=9 if edit else 1000)
        record = sh.Record(record.start, record.entries + more.entries)
        if edit:
            record, _ = record.edit(edit(record.state))
    assert record.state.is_over
    assert loads_again(record, sh.RuleSet())


def test_a_game_saved_with_a_question_open_is_finished_by_another_process(tmp_path):
    def run(script):
        program = f"""
{RECIPES["A jack names a suit"]}
{RECIPES["A lone joker is named as any rank"]}
from pathlib import Path
from shithead import arena, bots, codec
{script}"""
        command = [sys.executable, "-X", "utf8", "-c", program]
        return subprocess.check_output(command, cwd=tmp_path, text=True).split()

    run("""
start = sh.deal(3, sh.RuleSet(jokers=True, powers=powers, custom=[jack, joker]), seed=1)
record = arena.play_out(start, [bots.greedy_bot] * 3, seed=1, max_moves=200)
while not record.state.question:
    record = record.undo()
Path("game.json").write_text(codec.dumps(record))
""")
    told = run("""
record = codec.loads(Path("game.json").read_text(), sh.Record, custom=[joker, jack])
rest = arena.play_out(record.state, [bots.counting_bot, bots.greedy_bot, bots.greedy_bot], seed=2)
print(type(rest.entries[0].move).__name__, rest.state.is_over)
""")
    assert told == ["Answer", "True"]


def test_a_play_between_pickups_starts_the_count_again():
    state = sh.position(hands=["4C", "3D 9D JD QD KD"], pile="8S", rules=rules_of("A third"))
    state = after(state, "pickup", "play KD", "pickup", "play 3D", "play 4C", "play QD")
    assert dict(state.notes) == {}


@pytest.mark.parametrize(
    ("recipe", "moves"),
    [
        ("A jack", ["play JC", "answer spades"]),
        ("A lone joker", ["play X1", "answer ace"]),
        ("A pair", ["play 9C 9D"]),
    ],
)
def test_what_was_asked_for_ends_with_a_pickup(recipe, moves):
    rules = attrs.evolve(rules_of(recipe), jokers=True)
    state = after(sh.position(hands=["4C 9C 9D JC X1", "KH"], rules=rules), *moves)
    assert listed(state) == ["pickup"]
    assert "play 4C" in listed(after(state, "pickup"))


def test_the_winner_may_decline_to_trade():
    record = game(rules_of("The last winner"), seed=1)
    asked = next(state for state in record.states() if state.question)
    assert asked.turn == 1
    assert sh.apply_move(asked, sh.Answer("No trade")).players == asked.players


def test_the_winner_trades_a_stack_whole():
    rules = attrs.evolve(rules_of("The last winner"), stacking="own")
    rows = ["4C 5C 6C", "QD KD AD"]
    state = sh.deal(2, rules, seed=1, dealer=1, hands=["4D"], face_up=rows)
    state, _ = sh.apply_edit(state, sh.Edit(notes={"winner": 0}))
    state = after(state, f"choose {rows[0]}", f"choose {rows[1]}", "stack 4D 0", "done", "done")
    loser = after(state, "answer 4♣ for A♦").players[1]
    assert loser.face_up_cards == sh.parse_cards("QD KD 4C 4D")
