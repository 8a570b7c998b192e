"""Puts a loaded value through the calls that a user would make. None of them may raise."""

import random

import shithead as sh
from shithead import codec, svg
from shithead.bots import greedy_bot
from shithead.text import describe


def exercise(value: codec.Value) -> None:
    rng = random.Random(0)
    if isinstance(value, sh.Record):
        list(value.events())
        value = value.state
    if isinstance(value, sh.RuleSet | sh.Move | sh.Event | sh.View):
        describe(value, ["Ann", "Bob"])
    if isinstance(value, sh.RuleSet):
        value = sh.deal(2, value, seed=0)
    if isinstance(value, sh.View):
        svg.table(value)
        sample = sh.sample_state(value, rng)
        assert sh.view_for(sample, value.seat) == value
        value = sample
    if isinstance(value, sh.GameState):
        for _ in range(8):
            if not value.is_over:
                move = greedy_bot(sh.view_for(value, value.turn), rng)
                value, _ = sh.step(value, move, seat=value.turn)
        while not value.is_over:
            value, _ = sh.resign(value, seat=value.turn)
        assert codec.from_dict(codec.to_dict(value), sh.GameState) == value
        sh.next_deal(value, seed=0)
