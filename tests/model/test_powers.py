import pytest

from shithead import Card, Power, Rank
from tests.helpers import ranks, table

EVERY = "2 3 4 5 6 7 8 9 10 J Q K A"
THREES = {"invisible_threes": True}


@pytest.mark.parametrize(
    ("pile", "options", "to_beat", "playable"),
    [
        ("", {}, None, EVERY),
        ("KC 2C", {}, "2C", EVERY),
        ("9C", {}, "9C", "2 9 10 J Q K A"),
        ("KD", {}, "KD", "2 10 K A"),
        ("AC", {}, "AC", "2 10 A"),
        ("7C", {}, "7C", "2 3 4 5 6 7 10"),
        ("7C", {"ten_must_beat": True}, "7C", "2 3 4 5 6 7"),
        ("JC", {"ten_must_beat": True}, "JC", "2 J Q K A"),
        ("9C", {"ten_must_beat": True}, "9C", "2 9 10 J Q K A"),
        ("7C", {"seven_blocks_ten": True}, "7C", "2 3 4 5 6 7"),
        ("AC", {"seven_blocks_ten": True}, "AC", "2 10 A"),
        ("KC X1", {"jokers": True}, "KC", "2 10 K A X"),
        ("7C X1 3C", {"jokers": True, **THREES}, "7C", "2 3 4 5 6 7 10 X"),
        ("KC 3C", THREES, "KC", "2 3 10 K A"),
        ("3C", THREES, None, EVERY),
        ("7C", {"powers": {Rank.SEVEN: Power.NONE}}, "7C", "2 7 8 9 10 J Q K A"),
        ("9C", {"powers": {Rank.NINE: Power.LOWER}}, "9C", "2 3 4 5 6 7 8 9 10"),
        ("JC", {"powers": {Rank.JACK: Power.RESET}}, "JC", EVERY),
        ("7C", {"powers": {Rank.ACE: Power.IGNORES_LOWER}}, "7C", "2 3 4 5 6 7 10 A"),
        ("AC", {"powers": {Rank.FIVE: Power.IGNORES_HIGHER}}, "AC", "2 5 10 A"),
    ],
)
def test_what_the_pile_asks(pile, options, to_beat, playable):
    state = table("4H", "4S", pile=pile, **options)
    assert state.to_beat == (to_beat and Card.parse(to_beat))
    assert ranks(state) == playable
    assert isinstance(state.playable_ranks, frozenset)
