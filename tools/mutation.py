"""Run mutmut, and score the mutants that change more than a message's wording.

A mutant changes only wording if it equals the original once all prose is blanked out: f-strings'
text, and strings with a space in them.
"""

import ast
import copy
import difflib
import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

GOAL = 0.97
SURVIVED = (0, 5, 33, None)  # mutmut's exit codes: the tests passed, none reached it, or not run


class BlankProse(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.Constant:
        return ast.Constant("") if isinstance(node.value, str) and " " in node.value else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        node.values = [part for part in node.values if not isinstance(part, ast.Constant)]
        return self.generic_visit(node)


def lines(function: ast.FunctionDef) -> list[str]:
    return ast.unparse(ast.Module([ast.Expr(function.args), *function.body], [])).splitlines()


def without_prose(function: ast.FunctionDef) -> list[str]:
    return lines(BlankProse().visit(copy.deepcopy(function)))


def main() -> None:
    subprocess.run(["mutmut", "run", *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
    counts: Counter[str] = Counter()
    for meta in sorted(Path("mutants/src").rglob("*.py.meta")):
        nodes = ast.walk(ast.parse(meta.with_suffix("").read_bytes()))
        functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        for key, exit_code in json.loads(meta.read_bytes())["exit_code_by_key"].items():
            name = key.rpartition(".")[2]
            mutant, original = functions[name], functions[name.rpartition("_")[0] + "_orig"]
            if without_prose(mutant) == without_prose(original):
                counts["wording"] += 1
            elif exit_code in SURVIVED:
                counts["survived"] += 1
                changes = difflib.ndiff(lines(original), lines(mutant))
                print(key, *(line for line in changes if line[0] in "+-"), sep="\n  ")
            else:
                counts["killed"] += 1
    score = counts["killed"] / (counts["killed"] + counts["survived"])
    print(f"{dict(counts)}: {score:.1%} killed, wording aside")
    sys.exit(score < GOAL)


if __name__ == "__main__":
    main()
