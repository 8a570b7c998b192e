import attrs
import pytest

import shithead as sh
from tests.helpers import cards


def test_ranks_run_from_two_to_joker():
    assert [int(rank) for rank in sh.Rank] == list(range(2, 16))
    assert " ".join(f"{rank}" for rank in sh.Rank) == "2 3 4 5 6 7 8 9 10 J Q K A X"
    assert [sh.Rank.TEN.label, sh.Rank.JACK.label] == ["10", "jack"]
    assert f"{sh.Rank.KING:>2} {sh.Rank.KING:d}" == " K 13"
    assert repr(sh.Rank.ACE) == "Rank.ACE"


@pytest.mark.parametrize("enum", [sh.Suit, sh.Phase, sh.Zone, sh.Reason])
def test_enum_values_are_their_names_in_lower_case(enum):
    assert [member.value for member in enum] == [member.name.lower() for member in enum]


def test_a_card_has_a_rank_a_suit_a_code_and_a_label():
    card = sh.Card(sh.Rank.TEN, sh.Suit.SPADES)
    assert (card.rank, card.suit, card.label) == (sh.Rank.TEN, sh.Suit.SPADES, "10♠")
    assert (str(card), f"{card:>4}", repr(card)) == ("10S", " 10S", "<Card 10S>")
    assert attrs.evolve(card, suit=sh.Suit.CLUBS) == sh.Card.parse("10C")


def test_the_jokers_have_no_suit_and_differ():
    first, second = sh.Card.joker(1), sh.Card.joker(2)
    assert (first.rank, first.suit, first.label) == (sh.Rank.JOKER, None, "Joker")
    assert (str(first), str(second)) == ("X1", "X2")
    assert first != second


def test_cards_sort_by_rank_then_suit():
    ordered = cards("2S 3C 3D 3H 3S 10C KS AC X1 X2")
    assert tuple(sorted(cards("X2 3S AC 3C 10C 2S X1 3H KS 3D"))) == ordered
    assert ordered[1] >= ordered[1] > ordered[0]
    assert not ordered[0] < ordered[0]
    with pytest.raises(TypeError):
        sorted([ordered[0], 3])


@pytest.mark.parametrize(
    ("make", "error", "message"),
    [
        (lambda: sh.Card(7, sh.Suit.CLUBS), TypeError, "rank must be a Rank, not int"),
        (lambda: sh.Card(sh.Rank.ACE, "S"), TypeError, "suit must be a Suit, not str"),
        (lambda: sh.Card(sh.Rank.JOKER, sh.Suit.CLUBS), sh.ParseError, "Card.joker"),
        (lambda: sh.Card.joker(3), sh.ParseError, "no joker 3"),
        (lambda: sh.Card.joker(True), TypeError, "number must be an int, not bool"),
        (lambda: sh.Card.parse("7H 8H"), sh.ParseError, "one card"),
        (lambda: sh.Card.parse(""), sh.ParseError, "one card"),
        (lambda: sh.Card.parse(7), TypeError, "text must be a str, not int"),
    ],
)
def test_a_card_that_does_not_exist_is_refused(make, error, message):
    with pytest.raises(error, match=message):
        make()
