"""Puts a loaded value through the calls that a user would make. None of them may raise."""

import contextlib
import random

import shithead as sh
from shithead import codec, svg, ui
from shithead.bots import greedy_bot
from shithead.text import describe

TO_EDIT = sh.position(
    hands=["7H 7S KD", "4C", ""], face_up=["7C", "", "AS"], pile="5D 9D", face_down=["2C", "", ""]
)


def exercise(value: codec.Value) -> None:
    rng = random.Random(0)
    if isinstance(value, sh.Record):
        for state, entry in zip(value.states(), value.entries, strict=False):
            ui.movements(state, entry, viewer=0)
        for event in value.events():
            describe(event, language="de")
        value = value.state
    if isinstance(value, sh.RuleSet | sh.Move | sh.Event | sh.View):
        describe(value, ["Ann", "Bob"])
    if isinstance(value, sh.Edit):
        with contextlib.suppress(sh.TableError):
            value = sh.apply_edit(TO_EDIT, value)[0]
    if isinstance(value, sh.RuleSet):
        value = sh.deal(2, value, seed=0)
    if isinstance(value, sh.View):
        svg.table(value)
        ui.selection(value)
        sample = sh.sample_state(value, rng)
        assert sh.view_for(sample, value.seat) == value
        value = sample
    if isinstance(value, sh.GameState):
        assert codec.from_dict(codec.to_dict(value), sh.GameState) == value
        for _ in range(8):
            if seats := [n for n in range(len(value.players)) if sh.legal_moves(value, seat=n)]:
                seat = rng.choice(seats)
                value, _ = sh.step(value, greedy_bot(sh.view_for(value, seat), rng), seat=seat)
        while not value.is_over:
            value, _ = sh.resign(value, seat=value.turn)
        assert codec.from_dict(codec.to_dict(value), sh.GameState) == value
        sh.next_deal(value, seed=0)
