"""Programs frozen by PyInstaller with its defaults: `nox -s frozen`."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import ROOT

pytestmark = pytest.mark.frozen

# Neither PyInstaller nor the frozen program may find the checkout.
ENV = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}


def freeze(script, folder):
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", script]
    subprocess.run(command, cwd=folder, env=ENV, check=True)
    return folder / "dist" / script.stem / script.stem


def next_prompt(tavern):
    screen = b""
    while not screen.endswith(b"leave? "):
        screen += (more := tavern.stdout.read(4096))
        assert more, screen
    return screen.decode()


def test_the_frozen_tavern_plays_a_game_to_its_end(tmp_path):
    command = [freeze(ROOT / "examples" / "tavern.py", tmp_path), "--seed", "1"]
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=tmp_path, env=ENV, bufsize=0, **pipes) as tavern:
        next_prompt(tavern)
        order = "palace"
        for _ in range(500):
            tavern.stdin.write(f"{order}\n".encode())
            screen = next_prompt(tavern)
            if "Day 1" in screen:
                break
            order = re.search(r"\. ([^.,]+),[^.]*leave\? $", screen)[1]  # the first move offered
        tavern.communicate(b"leave\n")
    world = json.loads((tmp_path / "tavern.json").read_bytes())
    assert re.search("The palace is yours|The keeper pockets your gold", screen)
    assert (tavern.returncode, world["palace"], world["gold"] in (15, 25)) == (0, None, True)


def test_a_frozen_program_has_german_pictures_and_the_schema(tmp_path):
    script = Path(__file__).with_name("data_files.py")
    frozen = subprocess.check_output([freeze(script, tmp_path)], cwd=tmp_path, env=ENV)
    assert frozen == subprocess.check_output([sys.executable, script])
    lines = json.loads(frozen)
    assert ("Your hand" in lines["en"][0], "Deine Hand" in lines["de"][0]) == (True, True)
    assert "$defs" in lines["schema"]
