"""Properties of single steps, over every rule set, phase and zone."""

import copy
import itertools
import random

from hypothesis import given, settings
from hypothesis import strategies as st

import shithead as sh
from shithead.testing import game_states
from tests.helpers import attempts, legal_steps, live_states, seats_of
from tests.properties.invariants import check_events, check_state

MORE = settings(max_examples=3 * settings().max_examples)


@MORE
@given(attempts())
def test_any_move_is_accepted_exactly_when_listed(attempt):
    state, seat, move = attempt
    refusal = sh.check_move(state, move, seat=seat)
    assert (refusal is None) == (move in sh.legal_moves(state, seat=seat))
    try:
        sh.apply_move(state, move, seat=seat)
        raised = None
    except sh.IllegalMoveError as error:
        raised = sh.Refusal(error.reason, str(error))
    assert raised == refusal


@given(live_states())
def test_every_play_that_the_seats_cards_could_make_is_accepted_exactly_when_listed(state):
    player = state.players[state.turn]
    moves = sh.legal_moves(state)
    assert all(sh.check_move(state, move) is None for move in moves)
    for _, group in itertools.groupby(sorted(player.hand + player.face_up_cards), lambda c: c.rank):
        group = list(group)[:6]
        for count in range(1, len(group) + 1):
            for play in map(sh.Play, itertools.combinations(group, count)):
                assert (sh.check_move(state, play) is None) == (play in moves)


@given(game_states())
def test_moves_are_listed_once_each_in_the_documented_order(state):
    def order(move):
        cards = getattr(move, "cards", ()) or tuple(filter(None, [getattr(move, "card", None)]))
        rank = cards[0].rank if isinstance(move, sh.Play) else 0
        return sh.Move.__args__.index(type(move)), rank, len(cards), cards, getattr(move, "slot", 0)

    moves = sh.legal_moves(state)
    assert list(moves) == sorted(set(moves), key=order)
    first_of_kind = {}
    for move in moves:
        kind, _, _, cards, slot = order(move)
        first_of_kind.setdefault((kind, tuple(card.rank for card in cards), slot), move)
    assert sh.legal_moves(state, distinct=True) == tuple(first_of_kind.values())


@MORE
@given(legal_steps())
def test_a_step_keeps_the_invariants_and_leaves_the_old_state(step):
    state, seat, move = step
    snapshot = copy.deepcopy(state)
    after, events = sh.step(state, move, seat=seat)
    assert after == sh.apply_move(state, move, seat=seat)
    assert state == snapshot
    check_state(after)
    check_events(state, events, after)
    others = [n for n in range(len(state.players)) if n != seat]
    assert all(after.players[n] is state.players[n] for n in others)


@given(legal_steps())
def test_hands_are_refilled(step):
    state, seat, move = step
    after, events = sh.step(state, move, seat=seat)
    hand = after.players[seat].hand
    if isinstance(move, sh.Play) and after.stock:
        assert len(hand) >= state.rules.hand_size
    if any(isinstance(event, sh.CardsDrawn) for event in events):
        assert len(hand) <= state.rules.hand_size
    assert state.stock[len(state.stock) - len(after.stock) :] == after.stock


@given(attempts(), st.data())
def test_views_refusals_and_events_never_depend_on_a_hidden_card(attempt, data):
    state, seat, move = attempt
    view = sh.view_for(state, seat)
    twin = sh.sample_state(view, random.Random(data.draw(st.integers())))
    refusal = sh.check_move(view, move)
    for each in (state, twin):
        assert sh.view_for(each, seat) == view
        assert sh.legal_moves(each, seat=seat) == sh.legal_moves(view)
        assert sh.check_move(each, move, seat=seat) == refusal
    if refusal is None and not isinstance(move, sh.Flip | sh.Gamble):
        events = [sh.step(each, move, seat=seat)[1] for each in (state, twin)]
        # Who starts is declared from the hands, and that is meant to be public.
        public = slice(-1 if sh.PlayBegan() in events[0] else None)
        assert events[0][public] == events[1][public]


@given(live_states(), st.data())
def test_anyone_still_in_may_resign(state, data):
    seat = data.draw(seats_of(state).filter(lambda seat: state.players[seat].zone))
    after, events = sh.resign(state, seat=seat)
    check_state(after)
    check_events(state, events, after)
    assert after.places[seat] == max(set(range(1, len(state.players) + 1)) - set(state.places))
