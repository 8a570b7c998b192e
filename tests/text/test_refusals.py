import pickle

import pytest

import shithead as sh
from shithead.text import describe
from tests.helpers import after, table
from tests.text.helpers import asking, stacking_round

AIMING = after(table("9C 4C", "6H", "", "5H", powers={9: sh.Power.AIM}), "play 9C")
BLIND = table("", "6H", face_down=[["AS", None, "2S"], ""], pile="9D")
NAMES = ["You", "Bob", "Cy", "Di"]


@pytest.mark.parametrize(
    ("state", "typed", "names", "sentence"),
    [
        (AIMING, "pickup", NAMES, "You must first aim at who moves next: Bob or Di."),
        (
            AIMING,
            "aim 2",
            None,
            "You must first aim at who moves next: Player 2 (aim 1) or Player 4 (aim 3).",
        ),
        (BLIND, "pickup", NAMES, "You have only face-down cards: flip one of them."),
        (
            BLIND,
            "flip 1",
            NAMES,
            "That slot has no face-down card: choose the 1st (flip 0) or 3rd (flip 2).",
        ),
        (
            stacking_round(),
            "stack 9D 1",
            NAMES,
            "There is no face-up 9 in front of Bob to stack the 9♦ on.",
        ),
        (
            stacking_round(),
            "stack KD 0",
            NAMES,
            "There is no face-up king in front of you to stack the K♦ on.",
        ),
        (
            asking(table("5C", "6C"), 0, "Which?", ["red\x1b", "שרה"]),
            "pickup",
            NAMES,
            "You must first answer the question: red\ufffd or \u2068שרה\u2069.",
        ),
    ],
)
def test_a_refusal_names_players_and_slots_as_a_player_does(state, typed, names, sentence):
    move = sh.parse_move(typed)
    with pytest.raises(sh.IllegalMoveError) as caught:
        sh.apply_move(state, move)
    assert describe(sh.check_move(state, move), names) == sentence
    assert describe(pickle.loads(pickle.dumps(caught.value)), names) == sentence
