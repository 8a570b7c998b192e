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
        ("flip", "flip 0 for the 1st"),
        ("flip one", "flip 0 for the 1st"),
        ("play 7", "'7' is not a card"),
        ("stack 4C 4D 1", "one card"),
        *[(text, "stack 7H 2") for text in ("stack", "stack 7H", "stack 7H two")],
        ("answer", "one of the options"),
        ("end stacking now", "is not a move"),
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


@pytest.mark.parametrize(
    ("move", "text", "printed"),
    [
        (sh.PickUp("4S", also="4H 4C"), "pickup 4C 4H 4S", "PickUp('4C', also='4H 4S')"),
        (sh.PickUp(also=["4S"]), "pickup 4S", "PickUp('4S')"),
        (sh.Stack("10h", 2), "stack 10H 2", "Stack('10H', 2)"),
        (sh.EndStacking(), "end stacking", "EndStacking()"),
        (sh.Answer("Clubs"), "answer Clubs", "Answer('Clubs')"),
    ],
)
def test_a_move_that_a_table_shows_as_a_button_reads_back_and_has_no_cards(move, text, printed):
    assert (str(move), repr(move), sh.parse_move(text)) == (text, printed, move)
    assert not hasattr(move, "cards")


def test_a_stack_is_read_as_people_type_it():
    assert sh.parse_move("Stack 7 ♥ ON 2") == sh.parse_move("stack 7h, 2") == sh.Stack("7H", 2)
