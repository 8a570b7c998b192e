"""The cookbook's code. `python -m tests.manual.recipes FOLDER` writes it out for mypy."""

import re
import sys
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "cookbook.md").read_text(encoding="utf-8")
_SECTIONS = re.findall(r"^#+ ([^\n]+)\n(.*?)(?=^#+ |\Z)", PAGE, re.MULTILINE | re.DOTALL)
SECTIONS = {title: text for title, text in _SECTIONS if "```{testcode}" in text}


def block(title, kind):
    return "".join(re.findall(rf"```\{{{kind}\}}\n(.*?)```", SECTIONS[title], re.DOTALL))


RECIPES = {title: block(title, "testcode") for title in SECTIONS}

if __name__ == "__main__":
    for title, code in RECIPES.items():
        name = re.sub(r"\W+", "_", title.lower())
        Path(sys.argv[1], f"{name}.py").write_text(code, encoding="utf-8")
