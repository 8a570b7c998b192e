"""What the copy buttons give must run, at a real prompt and as a file. Doctest cannot tell."""

import importlib
import inspect
import re
import subprocess
import sys
import textwrap

import pytest

from tests.helpers import ROOT
from tests.manual.public import MODULES, public

CONF = (ROOT / "docs" / "conf.py").read_text(encoding="utf-8")
PROMPT = re.compile(re.search(r'^copybutton_prompt_text = r"(.*)"$', CONF, re.MULTILINE)[1])
FENCED = r"^ *```(?:\{doctest\}|\{testcode\}|pycon|python)\n(.*?)^ *```$"
IN_A_DOCSTRING = r"^ *>>> .*?(?=\n\n|\Z)"

# At a prompt an error ends nothing, so each is printed with the block that it came from.
REPORT_ERRORS = """
import sys
sys.excepthook = lambda kind, error, trace: print("\\nFAILED", _block, repr(error))
"""


def blocks_of_page(path):
    text = path.read_text(encoding="utf-8")
    return {
        f"line {text.count(chr(10), 0, match.start()) + 1}": textwrap.dedent(match[1])
        for match in re.finditer(FENCED, text, re.MULTILINE | re.DOTALL)
    }


def blocks_of_module(module):
    """One block for each docstring that has examples, with the import that conf.py adds."""
    blocks = {}
    for name, value in {module: importlib.import_module(module), **public(module)}.items():
        examples = re.findall(IN_A_DOCSTRING, inspect.getdoc(value) or "", re.MULTILINE | re.DOTALL)
        if examples:
            lines = [">>> import shithead as sh", *map(textwrap.dedent, examples)]
            blocks[name] = "\n".join(lines) + "\n"
    return blocks


PATHS = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
PAGES = {path.relative_to(ROOT).as_posix(): blocks_of_page(path) for path in PATHS}
PAGES = {name: blocks for name, blocks in PAGES.items() if blocks and "_build" not in name}
DOCSTRINGS = {name: block for each in MODULES for name, block in blocks_of_module(each).items()}
EXAMPLES = PAGES | {"docstrings": DOCSTRINGS}


def copied(block):
    """What sphinx-copybutton takes: what follows each prompt, or all of a block that has none."""
    lines = block.rstrip("\n").split("\n")  # Sphinx drops blank lines at the end
    if any(PROMPT.match(line) for line in lines):
        kept = [line for line in lines if PROMPT.match(line) or not line.strip()]
        lines = [PROMPT.sub("", line, count=1) for line in kept]
    return "\n".join(lines)


def python(folder, *arguments, typed=""):
    command = [sys.executable, "-X", "utf8", *arguments]
    return subprocess.run(command, input=typed, cwd=folder, capture_output=True, encoding="utf-8")


def failures_at_a_prompt(folder, blocks, *, forget=False):
    """Paste each block, and press Enter once. With `forget`, none can use an earlier's names."""
    typed = "".join(
        f"{'globals().clear(); ' * forget}__import__('builtins')._block = {name!r}\n"
        f"{copied(block)}\n"
        for name, block in blocks.items()
    )
    result = python(folder, "-ic", REPORT_ERRORS, typed=f"{typed}print('\\nFINISHED')\n")
    failures = re.findall(r"^FAILED (.*)", result.stdout, re.MULTILINE)
    return failures if "\nFINISHED\n" in result.stdout else [*failures, "did not finish"]


@pytest.mark.parametrize("page", EXAMPLES)
def test_at_a_prompt(page, tmp_path):
    assert failures_at_a_prompt(tmp_path, EXAMPLES[page], forget=page not in PAGES) == []


@pytest.mark.parametrize("page", EXAMPLES)
def test_as_a_file(page, tmp_path):
    program = "".join(f"{copied(block)}\n" for block in EXAMPLES[page].values())
    (tmp_path / "pasted.py").write_text(program, encoding="utf-8")
    result = python(tmp_path, "pasted.py")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("page", EXAMPLES)
def test_code_fits_the_page(page):
    too_long = [
        f"{name}: {line}"
        for name, block in EXAMPLES[page].items()
        for line in block.splitlines()
        if len(line) > 80 and (PROMPT.match(line) or ">>> " not in block)  # output wraps
    ]
    assert too_long == []


def test_a_loop_that_only_doctest_would_close_is_noticed(tmp_path):
    loop = ">>> for n in [1]:\n...     n\n"
    assert failures_at_a_prompt(tmp_path, {"closed": f"{loop}...\n1\n>>> n\n1\n"}) == []
    (failure,) = failures_at_a_prompt(tmp_path, {"open": f"{loop}1\n>>> n\n1\n"})
    assert failure.startswith("open SyntaxError")
