import pytest
from hypothesis import given

import shithead as sh
from tests.helpers import attempts, cards


@pytest.mark.parametrize("kind", [sh.Play, sh.ChooseFaceUp])
def test_cards_may_be_given_in_any_form_and_are_sorted(kind):
    seven = sh.Card.parse("7H")
    forms = ["7S 7H", ["7s", seven], iter(cards("7H 7S")), {"7h7s"}]
    assert {kind(form).cards for form in forms} == {cards("7H 7S")}
    assert kind(seven).cards == (seven,)


@pytest.mark.parametrize(
    ("move", "text", "code"),
    [
        (sh.ChooseFaceUp("AS 2C KD"), "choose 2C KD AS", "ChooseFaceUp('2C KD AS')"),
        (sh.ChooseFaceUp(""), "choose", "ChooseFaceUp('')"),
        (sh.Play("7S 7H"), "play 7H 7S", "Play('7H 7S')"),
        (sh.Play(""), "play", "Play('')"),
        (sh.PickUp(), "pickup", "PickUp()"),
        (sh.PickUp("4c"), "pickup 4C", "PickUp('4C')"),
        (sh.Flip(0), "flip 0", "Flip(slot=0)"),
        (sh.Flip(-1), "flip -1", "Flip(slot=-1)"),
        (sh.Gamble(), "gamble", "Gamble()"),
        (sh.Call(" Lower"), "call lower", "Call('lower')"),
        (sh.Call(sh.Way.HIGHER), "call higher", "Call('higher')"),
        (sh.Aim(2), "aim 2", "Aim(target=2)"),
        (sh.Wait(), "wait", "Wait()"),
    ],
)
def test_a_move_prints_as_it_is_parsed(move, text, code):
    assert (str(move), repr(move)) == (text, code)
    assert sh.parse_move(text) == move


@given(attempts())
def test_parse_move_is_the_inverse_of_str(attempt):
    move = attempt[2]
    assert sh.parse_move(str(move)) == move


@pytest.mark.parametrize("text", ["pick up", "Pick-Up", " TAKE\n", "PICKUP"])
def test_other_words_for_pickup(text):
    assert sh.parse_move(text) == sh.PickUp()
    assert sh.parse_move(f"{text} 4♣") == sh.PickUp("4C")


def test_verbs_in_any_case():
    assert sh.parse_move("PLAY 7h,7s") == sh.Play("7H 7S")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is not a move"),
        ("7H", "'7H' is not a move"),
        ("choo\u017fe 7H", "is not a move"),
        ("gamble 7H", "is not a move"),
        ("flip", "Name the slot"),
        ("flip one", "Name the slot"),
        ("play 7", "'7' is not a card"),
        ("pickup 4C 4D", "one card"),
    ],
)
def test_text_that_is_not_a_move(text, message):
    with pytest.raises(sh.ParseError, match=message):
        sh.parse_move(text)


@pytest.mark.parametrize(
    ("kind", "argument", "message"),
    [
        (sh.Flip, True, "slot must be an int, not bool"),
        (sh.Flip, 1.0, "slot must be an int, not float"),
        (sh.Play, 7, "cards must be text, a Card or an iterable of them, not int"),
        (sh.Play, [7], "A card must be a Card or text, not int"),
    ],
)
def test_a_wrong_python_type_is_a_type_error(kind, argument, message):
    with pytest.raises(TypeError, match=message):
        kind(argument)


def test_any_integer_type_will_do_for_a_number():
    class Index:
        def __index__(self):
            return 2

    assert sh.Flip(Index()) == sh.Flip(2)
    assert type(sh.Flip(sh.Rank.TWO).slot) is int


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("call", "call higher, or call lower"),
        ("call up", "call higher, or call lower"),
        ("aim Bob", "such as: aim 2"),
        ("wait 2", "'wait 2' is not a move"),
    ],
)
def test_a_mistyped_call_aim_or_wait(text, words):
    with pytest.raises(sh.ParseError, match=words) as caught:
        sh.parse_move(text)
    assert caught.value.reason is None
