import os
import sys
from pathlib import Path

import pytest

import shithead as sh
from shithead import codec

COMMAND = [sys.executable, "-m", "shithead"]
JOKERS = {
    "jokers": True,
    "powers": {
        sh.Rank.JOKER: sh.Power.ANYTIME | sh.Power.ATTACK | sh.Power.AIM,
        sh.Rank.SEVEN: sh.Power.CALL,
    },
}

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files or processes")


def saved(name="game.json"):
    return codec.loads(Path(name).read_bytes(), sh.Record)


def sit_at(state, entries=()):
    Path("game.json").write_text(codec.dumps(sh.Record(state, entries)))
    return "play --resume game.json"
