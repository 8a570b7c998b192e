import pytest

import shithead as sh
from shithead.text import describe
from tests.helpers import after, cards, table

KING = sh.Card.parse("KH")
SENTENCES = [
    (sh.ChooseFaceUp("2C KD AS"), "Lay the 2♣, K♦ and A♠ face-up."),
    (sh.Play("7H 7S"), "Play the 7♥ and 7♠."),
    (sh.Play("X1 X2"), "Play the two Jokers."),
    (sh.Play("7H 7H 7H 7S"), "Play the 7♠ and three 7♥s."),
    (sh.Play("7H " * 4 + "7S " * 5), "Play the four 7♥s and 5 7♠s."),
    (sh.Play(""), "Play no cards."),
    (sh.PickUp(), "Pick up the pile."),
    (sh.PickUp("4C"), "Pick up the pile and the 4♣."),
    (sh.Flip(1), "Flip the face-down card in the 2nd slot."),
    (sh.Gamble(), "Gamble on the stock's top card."),
    (sh.ChooseFaceUp(""), "Lay no cards face-up."),
    (sh.Call("higher"), "Call higher."),
    (sh.Call("lower"), "Call lower."),
    (sh.Call("same"), "Call the same rank."),
    (sh.Aim(1), "Aim at Bob."),
    (sh.Wait(), "Wait."),
    (sh.PickUp("4C", also="4D"), "Pick up the pile, and with it the 4♣ and 4♦."),
    (sh.Stack("7H", 1), "Stack the 7♥ on Bob's face-up card."),
    (sh.EndStacking(), "Finish stacking."),
    (sh.Answer("{king}"), 'Answer "{king}".'),
    (sh.CardStacked(0, KING, 0, 2), "Ann stacked the K♥ on their own face-up card."),
    (sh.CardStacked(0, KING, 1, 2), "Ann stacked the K♥ on Bob's face-up card."),
    (sh.CardTaken(1, 0), "Bob took a face-down card to look at it."),
    (sh.Asked(sh.Question(1, "Which {suit}?", ["clubs"])), "Question for Bob: Which {suit}?"),
    (sh.Answered(1, "clubs"), 'Bob answered "clubs".'),
    (
        sh.PilePickedUp(0, cards("2C KD KH"), 0, (0,)),
        "Ann picked up 3 cards, including the K♦ and K♥ from the table.",
    ),
    (
        sh.GameStopped(sh.Ending.DECLARED, (2, 3, 1)),
        "The game has been declared over. Places: 1st Player 3, 2nd Ann, 3rd Bob.",
    ),
    (sh.AttackBurned(cards("X1")), "The attack ended, and the Joker was burned."),
    (sh.PilePickedUp(0, (), None), "Ann had nothing left to pick up."),
    (sh.Called(0, sh.Way.LOWER), "Ann called lower."),
    (sh.Called(0, sh.Way.HIGHER), "Ann called higher."),
    (sh.Aimed(0, 1), "Ann aimed at Bob."),
    (sh.CustomRuleApplied("name", "One.\r\n    Two."), "House rule: One. Two."),
    (sh.CustomRuleApplied("name", "No {pairs}\x1b."), "House rule: No {pairs}\ufffd."),
    (
        sh.CardsMoved(
            (
                sh.Movement(KING, sh.Spot.face_up(1, 0), sh.Spot.pile()),
                *[sh.Movement(None, sh.Spot.stock(), sh.Spot.face_down(0, n)) for n in (0, 1)],
            )
        ),
        "The K♥ went from Bob's face-up cards to the pile. "
        "2 cards went from the stock to Ann's face-down cards.",
    ),
    (sh.FaceUpChosen(0, cards("2C X1")), "Ann laid the 2♣ and Joker face-up."),
    (sh.PlayerResigned(0, 12, ()), "Ann resigned and came 12th."),
    (sh.PlayBegan(), "Play begins."),
    (sh.CardsPlayed(1, cards("KH"), ()), "Bob played the K♥."),
    (sh.CardFlipped(0, KING, 0, True), "Ann flipped the K♥ and played it."),
    (
        sh.CardFlipped(0, KING, None, False),
        "Ann gambled, turned up the K♥ and could not play it.",
    ),
    (sh.PilePickedUp(0, cards("2C"), None), "Ann picked up 1 card."),
    (
        sh.PilePickedUp(0, cards("2C KH"), 0),
        "Ann picked up 2 cards, including the K♥ from the table.",
    ),
    (sh.CardsDrawn(0, 2), "Ann drew 2 cards."),
    (sh.DirectionReversed(-1), "Play now goes anticlockwise."),
    (sh.PileBurned(0, (), True), "Ann burned the pile with four of a kind."),
    (sh.PlayerOut(0, 1), "Ann went out first: the winner!"),
    (sh.PlayerOut(0, 2), "Ann went out 2nd."),
    (sh.PlayerSkipped(2), "Player 3 missed a turn."),
    (sh.TurnPassed(1), "Bob to move."),
    (sh.GameOver(1), "Game over. The loser: Bob."),
]


@pytest.mark.parametrize(("value", "sentence"), SENTENCES)
def test_moves_and_events(value, sentence):
    assert describe(value, ["Ann", "Bob"]) == sentence
    assert describe(value, ["Ann", "Bob"], language="de") != sentence


def test_every_kind_of_move_and_event_has_a_sentence():
    assert {type(value) for value, _ in SENTENCES} == set((sh.Move | sh.Event).__args__)


def test_a_view():
    state = table(
        "5C KC", "6C 9D", "", known=["KC", "9D", ""], face_up=["AS", "", ""],
        face_down=["2C", "", ""], pile="4D 7D", stock="JD",
    )  # fmt: skip
    assert describe(sh.view_for(state, 0), ["Ann", "Bob", "Cy"]).splitlines() == [
        "Ann (to play): 2 in hand, face-up A♠, 1 face-down",
        "Bob: 2 in hand (seen: 9♦)",
        "Cy (winner): out",
        "Stock: 1. Burned: 43. Going clockwise.",
        "Pile: 4♦ 7♦ (2 cards). To play: 7 or lower.",
        "Your hand: 5♣ K♣",
    ]


def test_a_player_who_must_flip_is_told_the_slots():
    state = table("", "6C", face_down=[[None, "2C", "3C"], ""])
    told = "Your face-down cards: 2nd (flip 1), 3rd (flip 2)"
    assert describe(sh.view_for(state, 0)).endswith(told)
    assert "2nd slot" in describe(sh.resolve_move(sh.view_for(state, 0), "flip 1"))
    assert "flip" not in describe(sh.view_for(state, 1)) + describe(sh.view_for(state, None))


@pytest.mark.parametrize(("value", "names"), [(sh.deal(2), None), (sh.TurnPassed(0), "Ann")])
def test_a_wrong_python_type_is_a_type_error(value, names):
    with pytest.raises(TypeError):
        describe(value, names)


@pytest.mark.parametrize(
    ("moves", "standing", "demand"),
    [
        (["play 7C"], "(to call)", "higher or lower (not yet called)"),
        (["play 7C", "call lower"], "(to play)", "7 or lower"),
        (["play KC"], "(to aim)", "king only"),
        (["play 4C"], "(may add cards)", "4 or higher"),
    ],
)
def test_a_view_tells_what_is_owed_and_asked(moves, standing, demand):
    powers = {7: sh.Power.CALL, 13: sh.Power.ATTACK | sh.Power.AIM}
    state = after(table("4C 7C KC", "5C", "6C", powers=powers, follow_up=True), *moves)
    text = describe(sh.view_for(state, None))
    assert (standing in text, text.endswith(f"To play: {demand}.")) == (True, True)
