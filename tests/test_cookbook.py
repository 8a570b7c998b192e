import doctest
import re
import subprocess
import sys

from tests.helpers import ROOT

PAGE = (ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8")
RECIPES = re.findall(r"```\{doctest\}\n(.*?)```", PAGE, re.DOTALL)
SOURCE = "".join(each.source for each in doctest.DocTestParser().get_examples("\n".join(RECIPES)))


def test_a_recipe_is_at_most_a_dozen_lines():
    assert max(len(recipe.splitlines()) for recipe in RECIPES) <= 12


def test_three_rules_and_an_edit_are_saved_loaded_elsewhere_undone_and_played_out(tmp_path):
    def run(script):
        program = f"{SOURCE}\nfrom shithead import arena, bots\n{script}"
        command = [sys.executable, "-X", "utf8", "-c", program]
        return subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()[-1]

    run("""
start = sh.deal(3, sh.RuleSet(custom=[fours, back, swap]), seed=1)
record = arena.play_out(start, [bots.greedy_bot] * 3, seed=1, max_moves=30)
record, _ = record.edit(time_out(record.state))
more = arena.play_out(record.state, [bots.greedy_bot] * 3, seed=1, max_moves=5)
with open("game.json", "w") as file:
    file.write(codec.dumps(sh.Record(start, record.entries + more.entries)))
""")
    told = run("""
with open("game.json") as file:
    record = codec.loads(file.read(), sh.Record, custom=[swap, back, fours])
players = [bots.counting_bot, bots.SearchBot(2), bots.greedy_bot]
rest = arena.play_out(record.undo(6).state, players, seed=2)
applied = {e.name for e in rest.events() if isinstance(e, sh.CustomRuleApplied)}
print(type(record.entries[-6]).__name__, rest.state.is_over, "back" in applied)
""")
    assert told == "Edited True True"
