import pytest

import shithead as sh
from tests.helpers import cards, events_of, table

BLIND = table("", "6C", face_down=["KC 4C", ""], pile="9D")


def test_played_finds_the_play_among_the_events():
    events = events_of(table("", "6C", face_up=["4C 10C", ""]), "play 10C")
    assert sh.played(events) == sh.CardsPlayed(0, cards("10C"), (1,))


def test_a_playable_blind_card_is_a_play_with_no_slots():
    ban = sh.CustomRule("all", "Anything goes.", allows=lambda *_: True)
    allowed = table("", "6C", face_down=["4C 5C", ""], pile="9D", custom=[ban])
    assert sh.played(events_of(BLIND, "flip 0")) == sh.CardsPlayed(0, cards("KC"), ())
    assert sh.played(iter(events_of(allowed, "flip 0"))) == sh.CardsPlayed(0, cards("4C"), ())


def test_a_failed_blind_card_or_no_event_is_no_play():
    assert sh.played(events_of(BLIND, "flip 1")) is sh.played(()) is None


@pytest.mark.parametrize("events", [BLIND, [BLIND]])
def test_played_takes_events(events):
    with pytest.raises(
        TypeError, match=r"events must be (a list of events|an event), not GameState"
    ):
        sh.played(events)
