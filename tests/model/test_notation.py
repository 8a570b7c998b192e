import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import shithead as sh

DECK = sh.RuleSet(jokers=True).deck
SYMBOLS = {"C": "♣♧", "D": "♦♢", "H": "♥♡", "S": "♠♤"}


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("", ""),
        ("7h 7s", "7H 7S"),
        ("7S,7H", "7S 7H"),
        ("7h7s", "7H 7S"),
        (" 7h ,\t7s,\r\n", "7H 7S"),
        ("th Td 10s", "10H 10D 10S"),
        ("10♥", "10H"),
        ("♥10", "10H"),
        ("10 ♥️", "10H"),
        ("♡ t", "10H"),
        ("♥10 ♠7", "10H 7S"),
        ("10 ♥ 7 ♠", "10H 7S"),
        ("\ufeffjc\u00a0x2", "JC X2"),
        ("x110h", "X1 10H"),
    ],
)
def test_cards_as_people_type_them(text, codes):
    assert [str(card) for card in sh.parse_cards(text)] == codes.split()


@st.composite
def spelled(draw):
    card = draw(st.sampled_from(DECK))
    text = str(card)
    if card.suit:
        rank, letter = text[:-1], text[-1]
        rank = draw(st.sampled_from([rank, rank.replace("10", "T")]))
        symbol = draw(st.sampled_from(SYMBOLS[letter])) + draw(st.sampled_from(["", "\ufe0f"]))
        gap = draw(st.sampled_from(["", " "]))
        text = draw(st.sampled_from([rank + letter, rank + gap + symbol, symbol + gap + rank]))
    return card, draw(st.sampled_from([text, text.lower()]))


@given(st.lists(spelled()), st.sampled_from(["", " ", ",", ", "]))
def test_every_spelling_gives_the_same_cards(pairs, separator):
    text = separator.join(spelling for _, spelling in pairs)
    assert sh.parse_cards(text) == tuple(card for card, _ in pairs)


@pytest.mark.parametrize(
    "word", ["1h", "11h", "7", "7hh", "x3", "x", "♥", "2x7h", "7z", "\u212ah", "\u0667h"]
)
def test_the_word_that_is_not_a_card_is_named(word):
    with pytest.raises(sh.ParseError, match=f"^'{word}' is not a card"):
        sh.parse_cards(f"2c, 3c {word}, 9z")


def test_quoted_text_is_short_and_harmless():
    with pytest.raises(sh.ParseError, match=r"^'\\x1bz{23}\.\.\.' is not"):
        sh.parse_cards("\x1b" + "z" * 24)
    with pytest.raises(sh.ParseError, match=r"^'z{24}' is not"):
        sh.parse_cards("z" * 24)


@pytest.mark.parametrize("parse", [sh.parse_cards, sh.parse_move, sh.Play])
def test_text_past_the_limit_is_refused(parse):
    with pytest.raises(sh.ParseError, match="4,096 characters"):
        parse(" " * 4097)


def test_text_at_the_limit_is_read():
    assert len(sh.parse_cards("7h" * 2048)) == 2048


@given(st.text() | st.text("0123789tjqkaxcdhs\u017f\u212a♥♠ ,"))
def test_any_text_gives_cards_or_a_parse_error(text):
    with contextlib.suppress(sh.ParseError):
        assert set(sh.parse_cards(text)) <= set(DECK)


@pytest.mark.parametrize("mark", "\u200e\u200f\u061c\u202b\u2067\u2069\u200d\u2060\u00ad\ufe0f")
def test_marks_that_keyboards_add_unseen_are_dropped(mark):
    view = sh.view_for(sh.position(hands=["7H", "4C"]), 0)
    assert (
        sh.resolve_move(view, f"{mark}7") == sh.parse_move(f"pl{mark}ay 7{mark}♥") == sh.Play("7H")
    )
