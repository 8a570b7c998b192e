import pytest
from hypothesis import given

import shithead as sh
from tests.helpers import legal_steps, rigged, table

HAND = table("7D 7S 10C JC AC X2", "4H", face_up=["7C KD", ""], jokers=True)
SETUP = rigged("2C 2D 2H  KS 5C 9C  KC KD 7C", "3C 3D 3H 9D 5D QD 6D AD 7D")
BLIND = table("", "4H", face_down=["2C 3C 4C", ""])


def on_face_up(face_up, **options):
    return table("", "4H", face_up=[face_up, ""], pile="AS", **options)


@pytest.mark.parametrize(
    ("state", "text", "move"),
    [
        (HAND, "7s", "play 7S"),
        (HAND, "7", "play 7D"),
        (HAND, "7 7", "play 7D 7S"),
        (HAND, "77", "play 7D 7S"),
        (HAND, "7,7,7", "play 7C 7D 7S"),
        (HAND, "7 7d", "play 7D 7S"),
        (HAND, "7 ♠7", "play 7D 7S"),
        (HAND, "7 ♠7 ♦", "play 7D 7S"),
        (HAND, "9h 7", "play 7D 9H"),
        (HAND, "Play Seven", "play 7D"),
        (HAND, "j", "play JC"),
        (HAND, "t", "play 10C"),
        (HAND, "10", "play 10C"),
        (HAND, "ten", "play 10C"),
        (HAND, "k", "play KD"),
        (HAND, "ace", "play AC"),
        (HAND, "joker", "play X2"),
        (HAND, "x", "play X2"),
        (HAND, "play", "play"),
        (HAND, "choose 7 7 7", "choose 7C 7D 7S"),
        (HAND, "gamble", "gamble"),
        (on_face_up("4D 4C"), "take", "pickup 4C"),
        (on_face_up("4D 5C"), "pick up", "pickup"),
        (on_face_up("4D 5C"), "pick-up 5", "pickup 5C"),
        (on_face_up("4D 4C"), "4", "play 4C"),
        (on_face_up("4D", pickup_takes_face_up=False), "take", "pickup"),
        (table("5C", "4H", face_up=["4D", ""]), "take", "pickup"),
        (SETUP, "k k 9", "choose 9C KC KS"),
        (SETUP, "play 7", "play 7C"),
        (BLIND, "2", "flip 2"),
        (BLIND, "flip 0", "flip 0"),
        (BLIND, "2c", "play 2C"),
    ],
)
def test_shorthand(state, text, move):
    assert sh.resolve_move(sh.view_for(state, 0), text) == sh.parse_move(move)


@pytest.mark.parametrize(
    ("state", "text", "message"),
    [
        (HAND, "q", "You have no queen"),
        (HAND, "2 7", "You have no 2"),
        (HAND, "7777", "You have only 3 of the rank 7"),
        (HAND, "1", "'1' is not a card or a move"),
        (HAND, "11", "'11' is not a card or a move"),
        (HAND, "aces", "'aces' is not a card or a move"),
        (HAND, " ", "Type a move"),
        (BLIND, "play 2", "You have no 2"),
    ],
)
def test_text_that_cannot_be_resolved(state, text, message):
    with pytest.raises(sh.ParseError, match=message):
        sh.resolve_move(sh.view_for(state, 0), text)


def test_a_spectator_has_no_shorthand():
    view = sh.view_for(HAND, None)
    assert sh.resolve_move(view, "play 7D") == sh.Play("7D")
    with pytest.raises(sh.ParseError):
        sh.resolve_move(view, "7")


@given(legal_steps())
def test_a_legal_move_written_out_resolves_to_itself(step):
    state, seat, move = step
    assert sh.resolve_move(sh.view_for(state, seat), str(move)) == move


@pytest.mark.parametrize("text", ["queen", "kk", "pickup q"])
def test_a_rank_that_is_not_held_has_its_reason(text):
    with pytest.raises(sh.ParseError) as caught:
        sh.resolve_move(sh.view_for(sh.position(hands=["KC", "6C"]), 0), text)
    assert caught.value.reason is sh.Reason.NOT_HELD


@pytest.mark.parametrize(
    ("played", "seat", "text", "move"),
    [
        ("7C", 0, "Lower", sh.Call("lower")),
        ("7C", 0, "call higher", sh.Call("higher")),
        ("7C", 0, "2", sh.Play("2C")),
        ("9C", 0, "2", sh.Aim(2)),
        ("9C", 0, "2c", sh.Play("2C")),
        ("9C", 1, "2", sh.Play("2D")),
        ("9C", 1, "wait", sh.Wait()),
    ],
)
def test_an_owed_decision_needs_no_verb(played, seat, text, move):
    rules = sh.RuleSet(powers={7: sh.Power.CALL, 9: sh.Power.AIM})
    state = sh.apply_move(sh.position(hands=["2C 7C 9C", "2D", "5C"], rules=rules), sh.Play(played))
    assert sh.resolve_move(sh.view_for(state, seat), text) == move


def test_half_a_call_is_told_the_whole():
    state = sh.position(hands=["2C 7C", "2D"], rules=sh.RuleSet(powers={7: sh.Power.CALL}))
    with pytest.raises(sh.ParseError, match="or call lower"):
        sh.resolve_move(sh.view_for(sh.apply_move(state, sh.Play("7C")), 0), "low")


def test_a_bare_pickup_names_no_card_if_only_some_are_of_one_rank():
    state = sh.position(hands=["", "6C"], face_up=["4C 4D 9C", ""], pile="KD")
    assert sh.resolve_move(sh.view_for(state, 0), "pickup") == sh.PickUp()
