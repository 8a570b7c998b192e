import pytest

from shithead.bots import LEVELS, SearchBot, counting_bot, greedy_bot, with_mistakes


def test_the_levels_are_the_guides_four_bots_weakest_first():
    assert list(LEVELS.items()) == [
        ("easy", with_mistakes(greedy_bot, 0.3)),
        ("normal", greedy_bot),
        ("hard", counting_bot),
        ("expert", SearchBot()),
    ]


def test_they_cannot_be_changed():
    with pytest.raises(TypeError):
        LEVELS["easy"] = greedy_bot
